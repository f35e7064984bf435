// Why a sum has no filling with a candidate, or none without a digit.
import { type Candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { type Digits, digitBit, digitSet, digitsOf, isSingle } from '../../src/grid/digits.ts';
import type { Layout } from '../../src/grid/layout.ts';
import { sharedGroup } from '../../src/grid/sight.ts';
import { sayCells, sayDigits, sayList } from '../../src/step/wording.ts';
import { sayCombination } from './combinations.ts';
import { fill } from './fillings.ts';
import { placesOf, type Remainder, termsOf } from './sum.ts';
import { sayTerms } from './sum-wording.ts';

/** Up to this many fillings are quicker to read than a reason for each candidate. */
const MOST_LISTED = 5;
const MOST_LISTED_PAIRS = 9;

/** "1+9, 2+8 or 3+7" */
export function sayCombinations(combinations: readonly Digits[]): string {
  return sayList(combinations.map(sayCombination), 'or');
}

/** Accounts for every candidate of the remainder that is in no filling. Empty if there is none. */
export function sayUnusable(layout: Layout, remainder: Remainder): string {
  const { cells, options, usable, signs } = remainder;
  if (options.every((digits, at) => digits === usable[at])) return '';
  const isPair = cells.length === 2;
  const limit = isPair ? MOST_LISTED_PAIRS : MOST_LISTED;
  const fillings = firstFillings(remainder, options, limit + 1);
  if (
    fillings.length > limit ||
    (isPair && fillings.length > 1 && options.some((digits, at) => digits === usable[at]))
  ) {
    return cells.flatMap((_, at) => sayUnusableAt(layout, remainder, at)).join(' ');
  }
  if (fillings.length === 1) {
    const digits = cells.map((cell, at) => `${layout.nameOf[cell]} = ${fillings[0][at]}`);
    return `With the candidates that they have, ${sayList(digits)} is the only way.`;
  }
  const ways = fillings.map((digits) => {
    const side = (sign: number): number[] => digits.filter((_, at) => signs[at] === sign);
    return [side(1).join(signs.includes(-1) ? ' + ' : '+'), ...side(-1)].join(' - ');
  });
  const seeing =
    remainder.distinct || remainder.sight.every((seen) => !seen)
      ? ''
      : ' and no repeat between cells that see each other';
  return `With the candidates that they have${seeing}, these cells in that order can only be ${sayList(ways, 'or')}.`;
}

function firstFillings(remainder: Remainder, options: readonly Digits[], limit: number, at = 0): number[][] {
  const usable: Digits[] = [];
  if (!fill(remainder, options, usable)) return [];
  if (at === options.length) return [usable.map((digits) => digitsOf(digits)[0])];
  const found: number[][] = [];
  for (const digit of digitsOf(usable[at])) {
    if (found.length < limit) found.push(...firstFillings(remainder, usable.with(at, digitBit(digit)), limit, at + 1));
  }
  return found;
}

/** What the other cells would have to make for each digit that one cell cannot take, and why they cannot. */
function sayUnusableAt(layout: Layout, { cells, signs, total, options, usable }: Remainder, at: number): string[] {
  const others = cells.toSpliced(at, 1);
  // Turned round if need be, so that the other cells read as an amount and not as a debt.
  const turn = signs.some((sign, term) => term !== at && sign > 0) ? 1 : -1;
  const otherSigns = signs.toSpliced(at, 1).map((sign) => sign * turn);
  const needed = (digit: number): number => turn * (total - signs[at] * digit);
  const span = others.length * layout.size;
  const reachable = Array.from({ length: 2 * span + 1 }, (_, index) => index - span).filter((amount) =>
    fill(termsOf(layout, others, otherSigns, amount), options.toSpliced(at, 1), []),
  );
  const obstacle = (digit: number): string => {
    const amount = needed(digit);
    if (reachable.includes(amount)) return 'which would repeat a digit';
    if (others.length === 1) return 'which it cannot be';
    if (amount < reachable[0]) return `but that is at least ${reachable[0]}`;
    const most = reachable[reachable.length - 1];
    return amount > most ? `but that is at most ${most}` : 'which their candidates cannot make';
  };
  const lost = digitsOf(options[at] & ~usable[at]);
  return [...new Set(lost.map(obstacle))].map((why) => {
    const digits = lost.filter((digit) => obstacle(digit) === why);
    const rest = `${sayTerms(layout, others, otherSigns)} would be ${sayList(digits.map(needed), 'or')}`;
    return `With ${sayList(digits, 'or')} in ${layout.nameOf[cells[at]]}, ${rest}, ${why}.`;
  });
}

/** Accounts for the eliminations that lie outside the remainder. Empty if there is none. */
export function sayHeld(
  layout: Layout,
  remainder: Remainder,
  digitsAt: readonly Digits[],
  eliminations: readonly Candidate[],
): string {
  const { combinations, set } = remainder;
  const outside = eliminations.filter((item) => !set.has(cellOf(item)));
  if (outside.length === 0) return '';
  const held = digitSet(outside.map(digitOf));
  const digitsByPlaces = new Map<string, Digits>();
  for (const digit of digitsOf(held)) {
    const places = placesOf(remainder, digitsAt, digit);
    const clause = `in ${sayCells(layout, places, 'or')}, so ${sayLosers(layout, places, outside, digit)}`;
    digitsByPlaces.set(clause, (digitsByPlaces.get(clause) ?? 0) | digitBit(digit));
  }
  // A step that also prunes its one filling has just spelt that filling out.
  const isSpeltOut = outside.length < eliminations.length && remainder.usable.every(isSingle);
  const only = isSpeltOut ? '' : `The only combination left is ${sayCombination(combinations[0])}.`;
  const opening =
    combinations.length === 1
      ? only
      : `The combinations left are ${sayList(combinations.map(sayCombination))}, and each has ${sayDigits(held)}.`;
  const sentences = [...digitsByPlaces].map(([clause, digits]) =>
    isSingle(digits)
      ? `The ${sayDigits(digits)} goes ${clause} can have it.`
      : `The ${sayDigits(digits)} go ${clause} can have them.`,
  );
  return [opening, ...sentences].join(' ').trim();
}

function sayLosers(layout: Layout, places: readonly number[], outside: readonly Candidate[], digit: number): string {
  const losers = outside.filter((item) => digitOf(item) === digit).map(cellOf);
  const group = sharedGroup(layout, [...places, ...losers]);
  if (group) return `no other cell of ${group.name}`;
  return `no cell that sees ${['it', 'both'][places.length - 1] ?? 'them all'}`;
}
