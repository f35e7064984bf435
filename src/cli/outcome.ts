import { toPuzzleObject } from '../formats/puzzle-object.ts';
import type { Reading } from '../formats/read.ts';
import type { Place } from '../formats/reading.ts';
import { writeLabelled } from '../formats/write.ts';
import { MAX_SIZE } from '../grid/digits.ts';
import { digitLine, type Grid } from '../grid/grid.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import type { Source } from '../system/source.ts';
import { complain, write } from './output.ts';

/** What a command has to say about one puzzle. Plain data, so that a worker can send it. */
export interface Outcome {
  /** For standard output, without its last line feed. */
  readonly text?: string;
  /** For standard error, ahead of the text. */
  readonly warning?: string;
  /** The run must end with exit code 1. */
  readonly failed?: boolean;
}

const MENDABLE = ['wrong-entry', 'true-candidate-missing'];

/** One line of `--json`: the puzzle, its label, and the command's own fields. */
export function jsonLine(grid: Grid, { label }: Place, fields: object): string {
  return JSON.stringify({ puzzle: digitLine(grid.givens), label, ...fields });
}

function failureRecord(
  { line, label, grid }: Place & { grid?: Grid },
  { code, message, details }: PuzzleError,
): string {
  return JSON.stringify({ puzzle: grid && digitLine(grid.givens), label, line, error: { code, message, ...details } });
}

export function sayPlace({ line, seen }: Place & { seen?: string }, file: string | undefined): string {
  if (file) return seen === undefined ? `${file}, line ${line}: ` : `${file}: `;
  return line > 1 ? `line ${line}: ` : '';
}

/** For a puzzle with no solution or many: a 9x9 line that is cut short can pass for a smaller puzzle. */
export function saySize(grid: Grid | undefined): string {
  if (!grid || grid.rules.size === MAX_SIZE || grid.rules.regions || grid.rules.cages) return '';
  const { size } = grid.rules;
  return ` It has ${size * size} cells, so it was read as ${size}x${size}; a 9x9 needs 81.`;
}

/** A puzzle with so many digits and no solution may be one half solved, typed with nothing to tell the two kinds apart. */
export function sayHowToMarkEntries(grid: Grid | undefined): string {
  const isCrowded =
    grid && !grid.entries.some(Boolean) && grid.givens.filter(Boolean).length > 0.4 * grid.givens.length;
  return isCrowded ? ' If some digits are your own, write each as +5, and the wrong ones will be named.' : '';
}

function sayFailure({ code, message, details }: PuzzleError, grid: Grid | undefined, file = 'PICTURE'): string {
  if (details.holds === 'after-basics') return `${message} Add --after-basics to check it there.`;
  if (code === 'unsure-picture')
    return `${message} \`stepdoku ${/[^\w./:\\-]/.test(file) ? `"${file}"` : file}\` opens it for you to correct.`;
  if (MENDABLE.includes(code)) return `${message} Add --full-candidates to drop the mistake and go on.`;
  if (code === 'no-solution') return `${message}${saySize(grid)}${sayHowToMarkEntries(grid)}`;
  return code === 'multiple-solutions' ? `${message}${saySize(grid)}` : message;
}

/** Answers for one reading. A puzzle that fails goes to `fail`, and so never stops the run. */
export function answerOrFail<T>(reading: Reading, answer: (grid: Grid) => T, fail: (error: PuzzleError) => T): T {
  if (reading.error) return fail(reading.error);
  const result = orFault(() => answer(reading.grid));
  return result instanceof PuzzleError ? fail(result) : result;
}

export function failure(
  reading: Place & { grid?: Grid },
  error: PuzzleError,
  json: boolean | undefined,
  file?: string,
): Outcome {
  if (json) return { text: failureRecord(reading, error), failed: true };
  return { warning: `${sayPlace(reading, file)}${sayFailure(error, reading.grid, file)}`, failed: true };
}

export function emit(outcomes: readonly Outcome[]): void {
  let pending = '';
  for (const { text, warning, failed } of outcomes) {
    if (failed) process.exitCode = 1;
    if (warning) {
      write(pending);
      pending = '';
      complain(warning);
    }
    if (text !== undefined) pending += `${text}\n`;
  }
  write(pending);
}

/** Runs a command on each puzzle in turn, on this thread. Text results are set apart by an empty line. */
export async function answerEach(
  source: Source,
  json: boolean | undefined,
  answer: (grid: Grid, reading: Reading) => Outcome,
): Promise<void> {
  let gap = '';
  for await (const batch of source.batches) {
    for (const reading of batch) {
      const outcome = answerOrFail(
        reading,
        (grid) => answer(grid, reading),
        (error) => failure(reading, error, json, source.name),
      );
      emit([{ ...outcome, text: outcome.text && `${gap}${outcome.text}` }]);
      if (outcome.text && !json) gap = '\n';
    }
  }
}

/** A failure in a listing of a line a puzzle: it takes that puzzle's line, so that the listing stays in step. */
export function failureLine({ line, label, grid }: Place & { grid?: Grid }, error: PuzzleError): Outcome {
  return { text: `error on line ${line}: ${sayFailure(error, grid)}${label ? `  ${label}` : ''}`, failed: true };
}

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
