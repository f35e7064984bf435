import type { Reading } from '../../formats/read.ts';
import type { Place } from '../../formats/reading.ts';
import type { Grid } from '../../grid/grid.ts';
import { type ErrorDetails, PuzzleError } from '../../grid/puzzle-error.ts';
import { answerOrFail } from '../outcome.ts';

/** Says how far the work on a slow item has come. Only the main thread listens. */
export type Tell = (news: string) => void;

/** Work that can be spread over threads: from plain settings, a function from one plain item to its plain result. */
export type Task<Settings, Item, Result> = (settings: Settings) => Promise<(item: Item, tell?: Tell) => Result>;

/** A grid's three lists as one string, a character a number: threads copy that many times as fast as arrays. */
interface PackedGrid extends Pick<Grid, 'rules' | 'clues'> {
  readonly cells: string;
}

/** A reading as it is, or as `sent` to another thread, where an Error would lose its fields. */
export type SentReading =
  | Reading
  | (Place & { readonly packed: PackedGrid })
  | (Place & { readonly fault: { code: string; message: string; details: ErrorDetails } });

export function sent(item: SentReading): SentReading {
  const { line, label, grid, error } = received(item);
  if (error) return { line, label, fault: { code: error.code, message: error.message, details: error.details } };
  const { rules, clues, givens, entries, candidates } = grid;
  const cells = String.fromCharCode(...givens) + String.fromCharCode(...entries) + String.fromCharCode(...candidates);
  return { line, label, packed: { rules, clues, cells } };
}

export function received(item: SentReading): Reading {
  const { line, label } = item;
  if ('packed' in item) return { line, label, grid: unpacked(item.packed) };
  if (!('fault' in item)) return item;
  return { line, label, error: new PuzzleError(item.fault.code, item.fault.message, item.fault.details) };
}

function unpacked({ rules, clues, cells }: PackedGrid): Grid {
  const count = rules.size * rules.size;
  const list = (index: number): number[] => {
    const numbers: number[] = [];
    for (let at = index * count; numbers.length < count; at++) numbers.push(cells.charCodeAt(at));
    return numbers;
  };
  return { rules, givens: list(0), entries: list(1), candidates: list(2), ...(clues && { clues }) };
}

/** The work of a task on puzzles. One that fails goes to `fail`, and so never stops the run. */
export function onPuzzles<Result>(
  fail: (reading: Reading, error: PuzzleError) => Result,
  answer: (grid: Grid, reading: Reading, tell?: Tell) => Result,
): (item: SentReading, tell?: Tell) => Result {
  return (item, tell) => {
    const reading = received(item);
    return answerOrFail(
      reading,
      (grid) => answer(grid, reading, tell),
      (error) => fail(reading, error),
    );
  };
}
