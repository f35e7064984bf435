import { type Digits, isSingle, lowestDigit } from '../../grid/digits.ts';
import { createGrid, type Grid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { CageRule } from '../../grid/rules.ts';
import { checkDigit, readCells } from '../cells.ts';
import { quoted } from '../printable.ts';
import { damaged, type ReadOptions } from '../reading.ts';
import { areasOf, assumedRules, cagesOf, checkSize, type RuleParts, rulesOf, unsupportedRules } from '../rule-parts.ts';

interface Link {
  /** The last part of the path, which names the variant. */
  readonly page: string;
  readonly board: string;
  readonly shape?: string;
  readonly map?: string;
}

/** One cell: a given, an entry or candidates. */
interface Content {
  readonly given?: number;
  readonly entry?: number;
  readonly marks?: Digits;
}

const FORMAT = 'SudokuWiki link';
const SIZE = 9;
const CELLS = SIZE * SIZE;
/** Characters a cell, by type letter: classic, diagonal, jigsaw, killer and killer jigsaw. */
const WIDTHS: Readonly<Record<string, number>> = { S: 2, X: 2, J: 3, L: 4, M: 5 };
const OTHER_PAGES = /windoku|colou?r|kenken|kendoku|kakuro|str8ts/i;

export function fromSudokuWiki({ page, board, shape, map }: Link, options: ReadOptions): Grid {
  const other = OTHER_PAGES.exec(page)?.[0];
  if (other) throw unsupportedRules([other]);
  if (/^[A-Z]\d[A-Z]/.test(board)) return fromPacked(board, options);
  const isJigsaw = /jigsaw/i.test(page);
  if (isJigsaw && !map) {
    const named = shape ? `the site's stock shape ${quoted(shape)}` : 'a jigsaw';
    throw new PuzzleError('unreadable-link', `The link names ${named} but has no map of its regions (jigmap=).`);
  }
  const regions = isJigsaw && map ? [...map] : undefined;
  const diagonals = /sudoku_?x/i.test(page) ? 'both' : undefined;
  if (/killer/i.test(page)) return gridOf({ size: SIZE, regions, diagonals, cages: killerCages(board) }, []);
  const rules = regions || diagonals ? ({ size: SIZE, regions, diagonals } as const) : assumedRules(SIZE, options);
  if (board.length === 2 * CELLS) return gridOf(rules, numbersOf(board, 2, 32, CELLS).map(base32Content));
  return gridOf(
    rules,
    readCells(board, SIZE).map((given) => ({ given })),
  );
}

/** A type letter, the size and a version, then a base-36 number a cell. */
export function fromPacked(data: string, options: ReadOptions): Grid {
  const [type, side, version] = data;
  if (!WIDTHS[type] || version !== 'B') {
    throw new PuzzleError('unreadable-link', `SudokuWiki's packed form ${quoted(data.slice(0, 3))} is not supported.`);
  }
  const size = checkSize(Number(side));
  const values = numbersOf(data.slice(3), WIDTHS[type], 36, size * size);
  const bits = (shift: number, mask = -1): number[] => values.map((value) => (value >> shift) & mask);
  const contents = bits(0, 1023).map(packedContent);
  if (type === 'S') return gridOf(assumedRules(size, options), contents);
  if (type === 'X') return gridOf({ size, diagonals: 'both' }, contents);
  if (type === 'J') return gridOf({ size, regions: bits(10) }, contents);
  const cages = colouredCages(size, bits(16, 7), bits(10, 63));
  // The site's killers carry solved digits that no player entered, and not all of them are right.
  const givens = contents.map(({ given }) => ({ given }));
  return gridOf({ size, cages, regions: type === 'M' ? bits(19) : undefined }, givens);
}

function numbersOf(text: string, width: number, base: number, count: number): number[] {
  if (text.length !== width * count)
    throw damaged(FORMAT, `it has ${text.length} characters where ${width * count} are needed`);
  const stray = [...text].find((character) => Number.isNaN(Number.parseInt(character, base)));
  if (stray) throw damaged(FORMAT, `${quoted(stray)} is not in its alphabet`);
  return Array.from({ length: count }, (_, index) =>
    Number.parseInt(text.slice(index * width, (index + 1) * width), base),
  );
}

function packedContent(value: number): Content {
  if (value > 18 + 511) throw damaged(FORMAT, 'a cell is neither a digit nor a set of candidates');
  if (value > 18) return { marks: value - 18 };
  return value > 9 ? { entry: value - 9 } : { given: value };
}

function base32Content(value: number): Content {
  const marks = value >> 1;
  if (value % 2 === 0) return { marks };
  if (isSingle(marks)) return { given: lowestDigit(marks) };
  throw damaged(FORMAT, 'a clue is not one digit');
}

/** Colours and sums in decimal, or both together in base 32 before the cells. */
function killerCages(board: string): CageRule[] {
  const [first, second = ''] = board.split(',');
  if (first.length !== 2 * CELLS)
    return colouredCages(SIZE, numbersOf(first, 1, 10, CELLS), numbersOf(second, 2, 10, CELLS));
  const values = numbersOf(first, 2, 32, CELLS);
  return colouredCages(
    SIZE,
    values.map((value) => value % 8),
    values.map((value) => value >> 3),
  );
}

/** Cells of one colour that share an edge are a cage. */
function colouredCages(size: number, colours: readonly number[], sums: readonly number[]): CageRule[] {
  return cagesOf(
    areasOf(size, (cell, next) => colours[cell] === colours[next]),
    sums,
    FORMAT,
  );
}

function gridOf(parts: RuleParts, contents: readonly Content[]): Grid {
  const { size } = parts;
  const cells = Array.from({ length: size * size }, (_, cell) => contents[cell] ?? {});
  return createGrid({
    rules: rulesOf(parts),
    givens: cells.map(({ given = 0 }, cell) => checkDigit(given, cell, size)),
    entries: cells.map(({ entry = 0 }, cell) => checkDigit(entry, cell, size)),
    candidates: cells.map(({ marks }) => marks || (1 << size) - 1),
  });
}
