// A sum in words, in notation and as a picture: where its total comes from, and what is left for its open cells.
import type { Board } from '../../src/grid/board.ts';
import type { Cage, House, Layout } from '../../src/grid/layout.ts';
import { noteHouses, notePacked } from '../../src/step/notation.ts';
import { indexes, type Part } from '../../src/step/picture.ts';
import { capitalised, sayCells, sayCount, sayHouses, sayList } from '../../src/step/wording.ts';
import { isOutieSum, remainderOf, type Sum } from './sum.ts';

/** With more cages than this, only their total is given. */
const MOST_ADDED = 8;
/** The most characters that read well as one paragraph. */
const MOST_RUN_ON = 240;

/** Cells with their signs: `r1c1 + r1c2 - r2c5`. At least one is added. */
export function sayTerms(layout: Layout, cells: readonly number[], signs: readonly number[]): string {
  const side = (sign: number): string[] =>
    cells.filter((_, at) => signs[at] === sign).map((cell) => layout.nameOf[cell]);
  return [side(1).join(' + '), ...side(-1)].join(' - ');
}

/** What the open cells must make: `r1c1 + r1c2 = 9`. */
function sayEquation(board: Board, sum: Sum): string {
  const { cells, signs, total } = remainderOf(board, sum);
  return `${sayTerms(board.layout, cells, signs)} = ${total}`;
}

/** "the 12 cage at r1c1", "the innies of rows 1 and 2". */
function saySumName(sum: Sum): string {
  const { source } = sum;
  if (source.kind === 'cage') return source.cage.name;
  if (source.kind === 'overlap') return `${saySumName(source.first)} less ${saySumName(source.second)}`;
  return `the ${isOutieSum(sum) ? 'outies' : 'innies'} of ${sayHouses(source.houses)}`;
}

/** The equation with its source in brief, to follow a colon. */
export function sayBriefly(board: Board, sum: Sum): string {
  const { source } = sum;
  const equation = sayEquation(board, sum);
  if (source.kind !== 'area') return `${saySumName(sum)} ${source.kind === 'cage' ? 'needs' : 'give'} ${equation}`;
  const { houses, cages } = source;
  const so = sum.cells.some((cell) => board.value(cell)) ? 'so with the digits placed' : 'so';
  const matched =
    cages.length > 0 ? ` and the cages that nearly match ${houses.length > 1 ? 'them' : 'it'} ${totalOf(cages)}` : '';
  return `${sayAreaTotal(board.layout, houses)}${matched}, ${so} ${equation}`;
}

/** Sentences that work out the equation of the open cells, and end with it. */
export function sayDerivation(board: Board, sum: Sum): string {
  const { source } = sum;
  const equation = sayEquation(board, sum);
  if (source.kind === 'overlap') {
    const both = `${sayDerivation(board, source.first)} ${sayDerivation(board, source.second)}`;
    return `${both} Take the second sum from the first, and the cells that they share drop out: ${equation}.`;
  }
  const filled = sum.cells.filter((cell) => board.value(cell));
  if (source.kind === 'cage') {
    const name = capitalised(source.cage.name);
    if (filled.length === 0) return `${name} needs ${equation}.`;
    const digits = filled.map((cell) => board.value(cell));
    const { cells, signs, total } = remainderOf(board, sum);
    const working = `${[sum.total, ...digits].join(' - ')} = ${total}`;
    return `${name} already has ${sayList(digits)}, so ${sayTerms(board.layout, cells, signs)} = ${working}.`;
  }
  const opening = sayArea(board.layout, sum, source.houses, source.cages);
  if (filled.length === 0) return opening;
  const known = sayList(filled.map((cell) => `${board.layout.nameOf[cell]} = ${board.value(cell)}`));
  return `${opening} With ${known} filled in, ${equation}.`;
}

function totalOf(cages: readonly Cage[]): number {
  return cages.reduce((total, { sum = 0 }) => total + sum, 0);
}

function sayAreaTotal(layout: Layout, houses: readonly House[]): string {
  return `${sayHouses(houses)} ${houses.length === 1 ? 'totals' : 'total'} ${houses.length * layout.houseSum}`;
}

function sayArea(layout: Layout, sum: Sum, houses: readonly House[], cages: readonly Cage[]): string {
  const them = houses.length === 1 ? 'it' : 'them';
  const opening = capitalised(sayAreaTotal(layout, houses));
  const equation = `${sayTerms(layout, sum.cells, sum.weights)} = ${sum.total}`;
  if (cages.length === 0) return `${opening}, so ${equation}.`;
  const one = cages.length === 1;
  const subject = one ? 'the cage' : `the ${sayCount(cages.length)} cages`;
  const working = one || cages.length > MOST_ADDED ? '' : ` (${cages.map((cage) => cage.sum).join(' + ')})`;
  const amount = `${totalOf(cages)}${working}`;
  const { innies, outies } = sidesOf(houses, sum.cells);
  const s = one ? 's' : '';
  if (outies.length === 0) return `${opening} and ${subject} inside ${them} ${amount}, so ${equation}.`;
  const sticks = `stick${s} out at ${sayCells(layout, outies)}`;
  if (innies.length === 0)
    return `${opening} and ${subject} that cover${s} ${them} ${amount}. ${one ? 'It' : 'They'} ${sticks}, so ${equation}.`;
  const covers = `cover${s} ${them} but for ${sayCells(layout, innies)}`;
  return `${opening}. ${one ? 'One cage' : capitalised(`${sayCount(cages.length)} cages`)} with a total of ${amount} ${covers}, and ${sticks}. So ${equation}.`;
}

function sidesOf(houses: readonly House[], cells: readonly number[]): { innies: number[]; outies: number[] } {
  const isInside = (cell: number): boolean => houses.some(({ set }) => set.has(cell));
  return { innies: cells.filter(isInside), outies: cells.filter((cell) => !isInside(cell)) };
}

/** `12(3) r1c12,r2c1` for a cage, and for a derived sum `45 r1,r2: r2c89 = 7`. */
export function noteSum(board: Board, sum: Sum): string {
  const { layout } = board;
  const { source } = sum;
  if (source.kind === 'cage') return `${sum.total}(${sum.cells.length}) ${notePacked(layout, sum.cells)}`;
  const { cells, signs, total } = remainderOf(board, sum);
  const sides = [1, -1].map((sign) =>
    notePacked(
      layout,
      cells.filter((_, at) => signs[at] === sign),
    ),
  );
  return `${layout.houseSum} ${noteAreas(sum)}: ${sides.filter(Boolean).join(' - ')} = ${total}`;
}

function noteAreas({ source }: Sum): string {
  if (source.kind === 'overlap') return `${noteAreas(source.first)} / ${noteAreas(source.second)}`;
  return source.kind === 'area' ? noteHouses(source.houses) : source.cage.id;
}

export function drawSum(board: Board, sum: Sum): Part[] {
  const { source } = sum;
  const { cells, signs } = remainderOf(board, sum);
  const marked = (role: Part['role'], label: string, own: readonly number[]): Part[] =>
    own.length > 0 ? [{ role, label, cells: own, candidates: board.candidatesIn(own) }] : [];
  if (source.kind === 'cage') return marked('pattern', 'cage', sum.cells);
  if (source.kind === 'overlap') {
    return [
      { role: 'cover', label: 'shared', cells: remainderOf(board, source.second).cells },
      ...marked(
        'pattern',
        'first sum only',
        cells.filter((_, at) => signs[at] > 0),
      ),
      ...marked(
        'pivot',
        'second sum only',
        cells.filter((_, at) => signs[at] < 0),
      ),
    ];
  }
  const { innies, outies } = sidesOf(source.houses, sum.cells);
  return [
    { role: 'cover', label: sayHouses(source.houses), houses: indexes(source.houses) },
    ...marked('pattern', innies.length > 1 ? 'innies' : 'innie', innies),
    ...marked('pivot', outies.length > 1 ? 'outies' : 'outie', outies),
  ];
}

/** Joins sentences into a paragraph, or a line each if the arithmetic is long. */
export function setOut(sentences: readonly string[]): string {
  const text = sentences.filter(Boolean).join(' ');
  return text.length > MOST_RUN_ON ? text.replaceAll('. ', '.\n') : text;
}
