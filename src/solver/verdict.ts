import { Board } from '../grid/board.ts';
import { sayHolder } from '../step/holder.ts';
import { counted } from '../step/wording.ts';
import type { Log } from './position.ts';
import { decides, type Question } from './why.ts';

/** What the steps of `why` show, with no full stop. */
function sayFact({ end }: Pick<Log, 'end'>, { cell, digit }: Question): string {
  const [name, value] = [end.layout.nameOf[cell], end.value(cell)];
  if (!decides(end, { cell, digit })) {
    return `The steps stop before they decide ${digit === undefined ? name : `whether ${name} is ${digit}`}`;
  }
  return digit === undefined || digit === value ? `${name} is ${value}` : `${name} is not ${digit}`;
}

/** The answer to `why` in a sentence, given the log that it found. */
export function sayVerdict(log: Log, { cell, digit }: Question): string {
  const { steps } = log;
  const start = Board.of(log.start);
  const fact = sayFact(log, { cell, digit });
  if (!decides(log.end, { cell, digit })) return `${fact}.`;
  if (start.value(cell)) {
    return `${sayFact(log, { cell })}: it is ${start.isGiven(cell) ? 'a given' : 'already entered'}.`;
  }
  if (steps.length > 0) return `${fact}. That rests on ${counted(steps.length, 'step')}.`;
  return `${fact}: ${sayHolder(log.start, cell, digit ?? 0) ?? 'it was no candidate at the start'}.`;
}
