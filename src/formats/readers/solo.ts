import { createGrid, type Grid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { checkDigit } from '../cells.ts';
import type { Passage } from '../detect.ts';
import { checkLimit } from '../limits.ts';
import { quoted } from '../printable.ts';
import { damaged, type Reading, readingOf } from '../reading.ts';
import { areasOf, boxMap, cagesOf, checkSize, rulesOf } from '../rule-parts.ts';

const FORMAT = 'Solo game id';
const SAVE = 'Solo save';
/** `z` is this many open edges and no wall: Solo writes it for 25, but reads it as 26. */
const LONG_RUNS = [25, 26];

/** A game id of Simon Tatham's Solo: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`. */
export function readSolo(passage: Passage): Reading[] {
  return [readingOf(passage, gridOfId(passage.text))];
}

/** A saved game: lines of `KEY:length:value`, with the game id and then a line for each move. */
export function readSoloSave(passage: Passage): Reading[] {
  checkLimit('unpacked', passage.text.length);
  const lines = [...passage.text.matchAll(/^ *([A-Z]+) *:(\d+):(.*)$/gm)];
  const field = (key: string): string => {
    const [, , length, value] = lines.find((line) => line[1] === key) ?? [];
    if (value === undefined) throw damaged(SAVE, `it has no ${key} line`);
    if (value.length < Number(length)) throw damaged(SAVE, `its ${key} line is cut short`);
    return value.trim();
  };
  if (field('GAME') !== 'Solo') {
    throw new PuzzleError('no-puzzle', `This is a saved game of ${quoted(field('GAME'))}, not of Solo.`);
  }
  const start = gridOfId(`${field('PARAMS')}:${field('DESC')}`);
  const states = lines.filter(([, key]) => /^(MOVE|SOLVE|RESTART)$/.test(key));
  // The states after the current one are moves that were undone.
  const moves = states.length > 0 ? states.slice(0, Number(field('STATEPOS')) - 1) : [];
  const entries = entriesAfter(moves, start.rules.size);
  return [readingOf(passage, createGrid({ ...start, entries, candidates: undefined }))];
}

/** `Rx,y,n` enters a digit or 0, and a pencil mark, `Px,y,n`, clears the entry of its cell. */
function entriesAfter(moves: readonly RegExpMatchArray[], size: number): number[] {
  const entries = Array<number>(size * size).fill(0);
  for (const [, key, , move] of moves) {
    const [, kind, column, row, digit] = /^([RP])(\d),(\d),(\d)\s*$/.exec(move) ?? [];
    const cell = Number(row) * size + Number(column);
    if (key === 'RESTART') entries.fill(0);
    else if (cell in entries) entries[cell] = kind === 'R' ? checkDigit(Number(digit), cell, size) : 0;
  }
  return entries;
}

function gridOfId(id: string): Grid {
  const [parameters, description] = id.split(':');
  if (description === undefined) {
    throw new PuzzleError(
      'no-puzzle',
      "This is a random seed of Solo's, not a puzzle. Copy the game id, which has a colon.",
    );
  }
  const [, first, second = '1', letters] = /^(\d+)(?:x(\d+))?(.*)$/.exec(parameters) ?? [];
  if (!first) throw damaged(FORMAT, 'it does not start with a size');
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
  return createGrid({ rules, givens });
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
