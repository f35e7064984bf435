import { Board } from '../grid/board.ts';
import { sharedGroup } from '../grid/sight.ts';
import { counted } from '../step/wording.ts';
import type { Log } from './solve.ts';
import { decides, type Question } from './why.ts';

/** The answer to `why` in a sentence, given the log that it found. */
export function sayVerdict(log: Log, { cell, digit }: Question): string {
  const { steps } = log;
  const start = Board.of(log.start);
  const { layout } = start;
  const name = layout.nameOf[cell];
  const value = log.end.value(cell);
  if (!decides(log, cell, digit)) {
    return `The steps stop before they decide ${digit === undefined ? name : `whether ${name} is ${digit}`}.`;
  }
  if (start.value(cell)) return `${name} is ${value}: it is ${start.isGiven(cell) ? 'a given' : 'already entered'}.`;
  const fact = digit === undefined || digit === value ? `${name} is ${value}` : `${name} is not ${digit}`;
  if (steps.length > 0) return `${fact}. That rests on ${counted(steps.length, 'step')}.`;
  const holder = layout.peersOf[cell].find((peer) => start.value(peer) === digit);
  if (holder === undefined) return `${fact}: it was no candidate at the start.`;
  return `${fact}: ${sharedGroup(layout, [cell, holder])?.name} already has one, in ${layout.nameOf[holder]}.`;
}
