import { type Candidate, candidate } from '../grid/candidate.ts';
import type { Step, Technique } from '../step/technique.ts';
import { stepsBehind } from './dependencies.ts';
import { replay } from './replay.ts';
import type { Log } from './solve.ts';

/** Whether a log gets as far as deciding the cell, or the digit in it. */
export function decides({ end }: Pick<Log, 'end'>, cell: number, digit?: number): boolean {
  return digit === undefined ? end.value(cell) !== 0 : !end.has(cell, digit);
}

/**
 * Only the steps of a log that decide a cell, or that rule a digit out of it, in order.
 * There are none if the start already shows it, or if the log never gets that far.
 */
export function why(log: Log, techniques: readonly Technique[], cell: number, digit?: number): Step[] {
  if (!decides(log, cell, digit)) return [];
  const goal: Candidate = candidate(cell, digit ?? log.end.value(cell));
  return replay(log.start, stepsBehind(log.steps, [goal]), techniques);
}
