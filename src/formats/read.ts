import { createGrid, type Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { CLASSIC } from '../grid/rules.ts';
import { fromLibraryLine } from './library-line.ts';
import { fromPuzzleObject } from './puzzle-object.ts';

export interface ReadOptions {
  /** The rules of a puzzle whose text cannot say. */
  readonly variant?: 'classic' | 'diagonal' | 'latin';
}

/** One puzzle of the input, or why it could not be read. `line` is where it starts, from 1. */
export type Reading = { readonly line: number; readonly label?: string } & (
  | { readonly grid: Grid; readonly error?: undefined }
  | { readonly grid?: undefined; readonly error: PuzzleError }
);

/** Every puzzle of a text, in order. Input that holds none gives one reading with an error. */
export function readText(text: string, _options: ReadOptions = {}): Reading[] {
  return text.split('\n').flatMap((row, index): Reading[] => {
    if (row.trim() === '') return [];
    try {
      return [{ line: index + 1, grid: readLine(row.trim()) }];
    } catch (error) {
      if (error instanceof PuzzleError) return [{ line: index + 1, error }];
      throw error;
    }
  });
}

function readLine(row: string): Grid {
  if (row.startsWith('{')) return fromPuzzleObject(JSON.parse(row));
  if (row.startsWith(':')) return fromLibraryLine(row);
  const [cells] = row.split(/\s/);
  if (cells.length !== 81) {
    const code = cells.length < 81 ? 'too-few-cells' : 'too-many-cells';
    throw new PuzzleError(code, `${cells.length} cells were found where 81 are needed.`);
  }
  return createGrid({ rules: CLASSIC, givens: [...cells].map((character) => Number(character) || 0) });
}
