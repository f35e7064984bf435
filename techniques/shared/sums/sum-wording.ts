// A sum in words, in notation and as a picture: where its total comes from, and what is left for its open cells.
import type { Board } from '../../../src/grid/board.ts';
import type { Cage, House, Layout } from '../../../src/grid/layout.ts';
import { noteHouses, notePacked } from '../../../src/step/notation.ts';
import { indexes, type Part } from '../../../src/step/picture.ts';
import { capitalised, sayCells, sayCount, sayHouses, sayList } from '../../../src/step/wording.ts';
import { isOutieSum, remainderOf, type Sum } from './sum.ts';

// The rule of 45 worked out in words: the total of some houses set against that of the cages over them.

/** With more cages than this, only their total is given. */
const MOST_ADDED = 8;
const MOST_NAMED = 4;

interface Area {
  readonly houses: readonly House[];
  readonly cages: readonly Cage[];
}

function inniesAndOuties(houses: readonly House[], cells: readonly number[]): { innies: number[]; outies: number[] } {
  const isInside = (cell: number): boolean => houses.some(({ set }) => set.has(cell));
  return { innies: cells.filter(isInside), outies: cells.filter((cell) => !isInside(cell)) };
}

function totalOf(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/**
 * Sentences that end with what the open cells, written as `terms`, must make. Filled innies and outies come off the
 * two totals first, so that no equation is longer than the one that is wanted.
 */
function sayArea(board: Board, sum: Sum, { houses, cages }: Area, terms: string): string {
  const { layout } = board;
  const { cells, total } = remainderOf(board, sum);
  const open = inniesAndOuties(houses, cells);
  const filled = inniesAndOuties(
    houses,
    sum.cells.filter((cell) => board.value(cell)),
  );
  const [inside, outside] = [filled.innies, filled.outies].map((side) => side.map((cell) => board.value(cell)));
  const sums = cages.map((cage) => cage.sum ?? 0);
  const whole = houses.length * layout.houseSum;
  const amounts = [whole - totalOf(inside), totalOf(sums) - totalOf(outside)];

  const them = houses.length === 1 ? 'it' : 'them';
  const area = `${capitalised(sayHouses(houses))} ${houses.length === 1 ? 'totals' : 'total'} ${whole}`;
  const lessened =
    inside.length > 0 ? `${area}, or ${amounts[0]} without ${sayFilled(board, filled.innies, 'inside')}` : area;
  if (cages.length === 0) return `${lessened}, so ${terms} = ${total}.`;

  const one = cages.length === 1;
  const s = one ? 's' : '';
  const isAdded = !one && cages.length <= MOST_ADDED;
  const sticksOut = open.outies.length + outside.length > 0;
  const subject = `The ${isAdded ? `${sayCount(cages.length)} ` : ''}cage${one ? '' : 's'}`;
  const amount = `${totalOf(sums)}${isAdded ? ` (${sums.join(' + ')})` : ''}`;
  const innies = sayCells(layout, open.innies);
  const [all, allBut] = inside.length > 0 ? ['the rest', `all the rest but ${innies}`] : [them, `all but ${innies}`];
  const covered = innies ? allBut : all;
  const place = sticksOut ? `that cover${s} ${covered}` : `inside ${them}`;
  const less = outside.length > 0 ? `, or ${amounts[1]} without ${sayFilled(board, filled.outies, 'outside')}` : '';
  const edge =
    open.outies.length > 0
      ? `${outside.length > 0 ? 'also ' : ''}stick${s} out at ${sayCells(layout, open.outies)}`
      : !sticksOut && `leave${s} out ${innies}`;
  const working = (isOutieSum(sum) ? amounts.toReversed() : amounts).join(' - ');
  const so = edge ? `${one ? 'It' : 'They'} ${edge}, so` : 'So';
  return `${lessened}. ${subject} ${place} total${s} ${amount}${less}. ${so} ${terms} = ${working} = ${total}.`;
}

/** "the 4 in r2c7", "r6c1 and r6c2 (8 + 2)". Outside the area every filled cell counts, so many need no names. */
function sayFilled(board: Board, cells: readonly number[], side: 'inside' | 'outside'): string {
  const names = sayCells(board.layout, cells);
  const digits = cells.map((cell) => board.value(cell)).join(' + ');
  if (cells.length === 1) return `the ${digits} ${side === 'outside' ? 'outside ' : ''}in ${names}`;
  if (side === 'inside') return `${names} (${digits})`;
  return `${cells.length > MOST_NAMED ? 'the filled cells' : names} outside (${digits})`;
}

/** The most characters that read well as one paragraph. */
const MOST_RUN_ON = 200;

/** Cells with their signs: `r1c1 + r1c2 - r2c5`. At least one is added. */
export function sayTerms(layout: Layout, cells: readonly number[], signs: readonly number[]): string {
  const side = (sign: number): string[] =>
    cells.filter((_, at) => signs[at] === sign).map((cell) => layout.nameOf[cell]);
  return [side(1).join(' + '), ...side(-1)].join(' - ');
}

function housesOf({ source }: Sum): string {
  if (source.kind === 'overlap') return `${housesOf(source.first)} and on ${housesOf(source.second)}`;
  return source.kind === 'area' ? sayHouses(source.houses) : source.cage.name;
}

/** What the open cells must make, with its source in brief, to follow a colon. */
export function sayBriefly(board: Board, sum: Sum): string {
  const { layout } = board;
  const { source } = sum;
  const { cells, signs, total } = remainderOf(board, sum);
  const equation = `${sayTerms(layout, cells, signs)} = ${total}`;
  if (source.kind !== 'cage') return `the rule of ${layout.houseSum} on ${housesOf(sum)} gives ${equation}`;
  return `${source.cage.name} ${cells.length < sum.cells.length ? 'still ' : ''}needs ${equation}`;
}

/** What follows a sum's equation where it must hold a digit. */
export function sayNeeds(digit: number | undefined): string {
  return digit ? `, which cannot be made without ${digit}` : '';
}

/** Paragraphs that work out what the open cells must make, and end with it. */
export function sayDerivation(board: Board, sum: Sum): string[] {
  const { source } = sum;
  const { cells, signs, total } = remainderOf(board, sum);
  const terms = sayTerms(board.layout, cells, signs);
  if (source.kind === 'area') return [sayArea(board, sum, source, terms)];
  if (source.kind === 'overlap') {
    const both = [source.first, source.second];
    const working = both.map((each) => remainderOf(board, each).total).join(' - ');
    return [
      ...both.flatMap((each) => sayDerivation(board, each)),
      `Take the second sum from the first, and the cells that they share drop out: ${terms} = ${working} = ${total}.`,
    ];
  }
  const name = capitalised(source.cage.name);
  const digits = sum.cells.map((cell) => board.value(cell)).filter(Boolean);
  if (digits.length === 0) return [`${name} needs ${terms} = ${total}.`];
  return [`${name} already has ${sayList(digits)}, so ${terms} = ${[sum.total, ...digits].join(' - ')} = ${total}.`];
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
  const { layout } = board;
  const { source } = sum;
  const { cells, signs } = remainderOf(board, sum);
  const marked = (role: Part['role'], label: string, own: readonly number[], lead: string): Part[] =>
    own.length > 0
      ? [
          {
            role,
            label,
            sentence: `${lead} ${sayCells(layout, own)}.`,
            cells: own,
            candidates: board.candidatesIn(own),
          },
        ]
      : [];
  if (source.kind === 'cage')
    return marked('pattern', 'cage', sum.cells, `A cage with the sum ${sum.total} is made of`);
  if (source.kind === 'overlap') {
    const [first, second] = [1, -1].map((sign) => cells.filter((_, at) => signs[at] === sign));
    const sentence = 'The cells that are in both sums drop out when one is taken from the other.';
    return [
      { role: 'cover', label: 'shared', sentence, cells: remainderOf(board, source.second).cells },
      ...marked('pattern', 'first sum only', first, 'Two known sums overlap. Only the first takes in'),
      ...marked('pivot', 'second sum only', second, 'Only the second sum takes in'),
    ];
  }
  const { innies, outies } = inniesAndOuties(source.houses, sum.cells);
  const area = sayHouses(source.houses);
  const sentence = `The digits of ${area} total ${layout.houseSum * source.houses.length}, and the cages give their own sums. The difference tells what the cells left over come to.`;
  return [
    { role: 'cover', label: area, sentence, houses: indexes(source.houses) },
    ...marked(
      'pattern',
      innies.length > 1 ? 'innies' : 'innie',
      innies,
      `Inside ${area}, the cages that are counted leave over`,
    ),
    ...marked(
      'pivot',
      outies.length > 1 ? 'outies' : 'outie',
      outies,
      `The cages that are counted stick out of ${area} at`,
    ),
  ];
}

/** Runs the stages of an argument together if they are short, and otherwise gives each a line. */
export function setOut(stages: readonly string[]): string {
  const said = stages.filter(Boolean);
  return said.join(said.join(' ').length > MOST_RUN_ON ? '\n' : ' ');
}
