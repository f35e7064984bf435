// The rule of 45 worked out in words: the total of some houses set against that of the cages over them.
import type { Board } from '../../../src/grid/board.ts';
import type { Cage, House } from '../../../src/grid/layout.ts';
import { capitalised, sayCells, sayCount, sayHouses } from '../../../src/step/wording.ts';
import { isOutieSum, remainderOf, type Sum } from './sum.ts';

/** With more cages than this, only their total is given. */
const MOST_ADDED = 8;
const MOST_NAMED = 4;

interface Area {
  readonly houses: readonly House[];
  readonly cages: readonly Cage[];
}

export function inniesAndOuties(
  houses: readonly House[],
  cells: readonly number[],
): { innies: number[]; outies: number[] } {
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
export function sayArea(board: Board, sum: Sum, { houses, cages }: Area, terms: string): string {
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
