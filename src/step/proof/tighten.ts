// The checker's own arithmetic. It shares no code with the killer techniques, so that a fault of theirs shows.
import { CellSet } from '../../grid/cell-set.ts';
import { countOf, type Digits, digitBit, digitsOf, highestDigit, lowestDigit } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import type { Equation } from './truth.ts';

/** Beyond this many ways to fill cells that may repeat, a sum is left alone until the search has narrowed it. */
const MAX_FILLINGS = 200_000;

/** Returns a function that drops the digits which no filling of the sum uses, and says whether it dropped any. */
export function tightenerOf(layout: Layout, equation: Equation): (possible: Digits[]) => boolean {
  const { cells } = equation;
  let settled: readonly Digits[] | undefined;
  return (possible) => {
    if (settled?.every((digits, at) => digits === possible[cells[at]])) return false;
    const kept = usedDigits(
      layout,
      equation,
      cells.map((cell) => possible[cell]),
    );
    const dropped = kept.some((digits, at) => digits !== possible[cells[at]]);
    for (const [at, cell] of cells.entries()) possible[cell] = kept[at];
    settled = kept;
    return dropped;
  };
}

function usedDigits(
  layout: Layout,
  { cells, weights, total }: Equation,
  options: readonly Digits[],
): readonly Digits[] {
  const set = CellSet.of(cells);
  const isCage = cells.every(
    (cell, at) => weights[at] === weights[0] && set.without(cell).isWithin(layout.peerSetOf[cell]),
  );
  if (!isCage && options.reduce((ways, digits) => ways * countOf(digits), 1) > MAX_FILLINGS) return options;
  const ends = options.map((digits, at) => [lowestDigit(digits) * weights[at], highestDigit(digits) * weights[at]]);
  const boundsBy = (pick: typeof Math.min): number[] =>
    [...ends, []].map((_, from) => ends.slice(from).reduce((sum, pair) => sum + pick(...pair), 0));
  const least = boundsBy(Math.min);
  const most = boundsBy(Math.max);
  const used = cells.map(() => 0);
  const chosen: number[] = [];
  // In a cage the order of the digits so far makes no difference to the rest.
  const known = new Map<Digits, boolean>();
  const completes = (at: number, left: number, held: Digits): boolean => {
    if (left < least[at] || left > most[at]) return false;
    if (at === cells.length) return true;
    const verdict = known.get(held);
    if (verdict !== undefined) return verdict;
    let free = options[at];
    for (let earlier = 0; earlier < at; earlier++) {
      if (layout.peerSetOf[cells[at]].has(cells[earlier])) free &= ~digitBit(chosen[earlier]);
    }
    let works = 0;
    for (const digit of digitsOf(free)) {
      chosen[at] = digit;
      if (completes(at + 1, left - weights[at] * digit, held | digitBit(digit))) works |= digitBit(digit);
    }
    used[at] |= works;
    if (isCage) known.set(held, works !== 0);
    return works !== 0;
  };
  completes(0, total, 0);
  return used;
}
