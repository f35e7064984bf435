import { toPuzzleObject } from '../formats/puzzle-object.ts';
import { writeLabelled } from '../formats/write.ts';
import { digitLine, type Grid } from '../grid/grid.ts';
import { jsonLine } from './outcome.ts';

/** How `generate` and `select` print a puzzle: the digits alone where they say it all, and otherwise its object. */
export function puzzleLine(puzzle: Grid, label?: string): string {
  const { boxes, diagonals, regions, cages } = puzzle.rules;
  const isPlain = boxes && !diagonals && !regions && !cages && !puzzle.clues;
  return writeLabelled(puzzle, isPlain ? 'line' : 'json', label);
}

/** The same under `--json`. */
export function puzzleRecord(puzzle: Grid, solution: readonly number[], label?: string, more?: object): string {
  return jsonLine(puzzle, { line: 1, label }, { ...toPuzzleObject(puzzle), solution: digitLine(solution), ...more });
}
