import { createGrid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { checkDigit } from '../cells.ts';
import type { Passage } from '../detect.ts';
import { damaged, type Reading, readingOf } from '../reading.ts';
import { boxMap, checkSize, rulesOf } from '../rule-parts.ts';
import { areasOf, cagesOf } from './areas.ts';

const FORMAT = 'Solo game id';
/** `z` is this many open edges and no wall: Solo writes it for 25, but reads it as 26. */
const LONG_RUNS = [25, 26];

/** A game id of Simon Tatham's Solo: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`. */
export function readSolo(passage: Passage): Reading[] {
  const [parameters, description] = passage.text.split(':');
  if (description === undefined) {
    throw new PuzzleError(
      'no-puzzle',
      "This is a random seed of Solo's, not a puzzle. Copy the game id, which has a colon.",
    );
  }
  const [, first, second = '1', letters] = /^(\d+)(?:x(\d+))?(.*)$/.exec(parameters) ?? [];
  const [height, width] = [Number(first), Number(second)];
  const size = checkSize(height * width);
  // `dk` and `dx` would be grades.
  const flags = letters.replace(/d[a-z]/g, '');
  const isJigsaw = flags.includes('j') || width === 1;
  const isKiller = flags.includes('k');
  const parts = description.split(',');
  const needed = 1 + (isJigsaw ? 1 : 0) + (isKiller ? 2 : 0);
  if (parts.length !== needed) throw damaged(FORMAT, `it has ${parts.length} parts where ${needed} are needed`);
  const rules = rulesOf({
    size,
    regions: isJigsaw ? areasOfWalls(parts[1], size) : boxMap(size, { height, width }),
    diagonals: flags.includes('x') ? 'both' : undefined,
    cages: isKiller
      ? cagesOf(areasOfWalls(parts[needed - 2], size), numbersOf(parts[needed - 1], size), FORMAT)
      : undefined,
  });
  const givens = numbersOf(parts[0], size).map((digit, cell) => checkDigit(digit, cell, size));
  return [readingOf(passage, createGrid({ rules, givens }))];
}

function runOf(letter: string): number {
  return letter === '_' ? 0 : letter.charCodeAt(0) - 'a'.charCodeAt(0) + 1;
}

/** A number fills a cell, and a letter skips some. */
function numbersOf(text: string, size: number): number[] {
  const items = text.match(/\d+|[a-z]/g) ?? [];
  const numbers = [...items].flatMap((item): number[] =>
    /\d/.test(item) ? [Number(item)] : Array(runOf(item)).fill(0),
  );
  if (numbers.length === size * size) return numbers;
  throw damaged(FORMAT, `it has ${numbers.length} cells where ${size * size} are needed`);
}

/** The edges between left and right neighbours row by row, then those between upper and lower ones column by column. */
function areasOfWalls(text: string, size: number): number[] {
  const half = size * (size - 1);
  const edgesOf = (long: number): string =>
    text.replace(/./g, (letter) => (letter === 'z' ? ' '.repeat(long) : `${' '.repeat(Math.max(0, runOf(letter)))}|`));
  const edges = /\d/.test(text) ? undefined : LONG_RUNS.map(edgesOf).find(({ length }) => length === 2 * half + 1);
  if (!edges) throw damaged(FORMAT, `its walls do not fit a ${size}x${size} grid`);
  return areasOf(size, (cell, next) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return edges[next === cell + 1 ? row * (size - 1) + column : half + column * (size - 1) + row] === ' ';
  });
}
