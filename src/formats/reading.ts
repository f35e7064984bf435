import type { Reading as PublicReading, ReadOptions } from '../../types/puzzle.d.ts';
import type { Grid } from '../grid/grid.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { printable } from './printable.ts';

export type { ReadOptions };

/** A reading before anyone has counted its solutions. */
export type Reading = PublicReading & {
  /**
   * A clause, with no capital and no full stop, that names what may be a rule of the puzzle and was not read, and says
   * how to state the rule or insist. Unless the puzzle as read has exactly one solution, it must be refused.
   */
  readonly doubt?: string;
  /**
   * Only for pencil marks that stand alone, which cannot show what was given: the same cells with more of them taken
   * for clues. While the puzzle has several solutions, the next of these is the puzzle.
   */
  readonly stricter?: readonly Grid[];
};

export const READ_VARIANTS = ['classic', 'diagonal', 'latin'] as const;

/** Where a puzzle stands in the input, and what the text around it calls it. */
export interface Place {
  readonly line: number;
  readonly label?: string;
}

export function readingOf({ line, label }: Place, result: Grid | PuzzleError): Reading {
  const reading = result instanceof PuzzleError ? { line, error: result } : { line, grid: result };
  const text = label && printable(label).trim();
  return text ? { ...reading, label: text } : reading;
}

export function attempt(place: Place, read: () => Grid): Reading {
  return readingOf(place, orFault(read));
}

/** The same reading, with a word on the line that has bytes which were not Unicode, if there is one. */
export function withBadBytes(reading: Reading, line: number | undefined): Reading {
  if (line === undefined) return reading;
  const message = `Line ${line} has bytes that are not UTF-8. Name the file's encoding, as in --encoding windows-1252.`;
  const { error, warning } = reading;
  if (!error) return { ...reading, warning: warning ? `${warning} ${message}` : message };
  return readingOf(reading, new PuzzleError('bad-encoding', `${message} As it stands: ${error.message}`, { line }));
}

/** The puzzle of a text that must hold just one. Throws a PuzzleError if it holds none, or more. */
export function onlyGrid(readings: Iterable<Reading>): Grid {
  let [first, count]: [Grid | undefined, number] = [undefined, 0];
  for (const { grid, error } of readings) {
    if (error && !first) throw error;
    first ??= grid;
    count++;
  }
  if (first && count === 1) return first;
  throw new PuzzleError('several-puzzles', `The text holds ${count} puzzles; parseAll reads them all.`);
}

/** Text that starts as a known format and then breaks its rules. */
export function damaged(format: string, fault: string): PuzzleError {
  return new PuzzleError('damaged-input', `The ${format} is damaged: ${fault}.`);
}
