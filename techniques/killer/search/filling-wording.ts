// Why a sum has no filling with a candidate, or none without a digit.
import { type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { countOf, type Digits, digitBit, digitSet, digitsOf, isSingle } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { sharedGroup } from '../../../src/grid/sight.ts';
import { sayCells, sayDigits, sayList } from '../../../src/step/wording.ts';
import { sayCombination } from '../../shared/sums/combinations.ts';
import { fill } from '../../shared/sums/fillings.ts';
import { cellsWithDigit, type Remainder, termsOf } from '../../shared/sums/sum.ts';
import { sayTerms } from '../../shared/sums/sum-wording.ts';

/** Up to this many fillings are quicker to read than a reason for each candidate. */
const MOST_LISTED = 5;
const MOST_LISTED_PAIRS = 9;
/** The obstacle that is told without an amount, which would be zero or less. */
const NOTHING_LEFT = 'nothing left';

/** "1+9, 2+8 or 3+7" */
export function sayCombinations(combinations: readonly Digits[]): string {
  return sayList(combinations.map(sayCombination), 'or');
}

/** Why some candidates of a sum's cells are in no filling. */
interface Account {
  readonly sentences: readonly string[];
  /** How many ways to fill the cells the sentences list. None if they go candidate by candidate. */
  readonly listed: number;
}

/** Accounts for every candidate of the remainder that is in no filling. */
export function sayUnusable(layout: Layout, remainder: Remainder): Account {
  const { cells, options, usable, combinations } = remainder;
  if (options.every((digits, at) => digits === usable[at])) return { sentences: [], listed: 0 };
  const allowing = (ways: string, listed: number): Account => ({
    sentences: [`The candidates allow only ${ways}.`],
    listed,
  });
  const combined = combinations.reduce((all, digits) => all | digits, 0);
  const isOrderFree = remainder.distinct && options.every((digits, at) => (digits & combined) === usable[at]);
  const isPair = cells.length === 2;
  const limit = isPair ? MOST_LISTED_PAIRS : MOST_LISTED;
  const fillings = firstFillings(remainder, options, limit + 1);
  const names = cells.map((cell) => layout.nameOf[cell]);
  if (fillings.length === 1) return allowing(sayList(names.map((name, at) => `${name} = ${fillings[0][at]}`)), 1);
  const isOneSided = isPair && combinations.length !== 1 && options.some((digits, at) => digits === usable[at]);
  if (!isOneSided && isOrderFree && combinations.length <= MOST_LISTED) {
    return allowing(sayCombinations(combinations), combinations.length);
  }
  if (isOneSided || fillings.length > limit) {
    return { sentences: cells.flatMap((_, at) => sayUnusableAt(layout, remainder, at)), listed: 0 };
  }
  const ways = fillings.map((digits) => `(${digits.join(', ')})`);
  return allowing(`(${names.join(', ')}) = ${sayList(ways, 'or')}`, fillings.length);
}

/** What a reader must know about repeats before filling cells that no drawn cage holds together. */
export function sayRepeats({ cells, distinct, sight, signs }: Remainder): string {
  if (distinct) return 'These cells see each other, so they work like a cage.';
  if (sight.every((seen) => !seen)) {
    return signs.includes(-1) ? '' : 'These cells do not see each other, so a digit may repeat.';
  }
  const isAllSeen = sight.every((seen) => countOf(seen) === cells.length - 1);
  return isAllSeen
    ? 'These cells see each other, so their digits differ.'
    : 'A digit may repeat, but only in cells that do not see each other.';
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
  const lost = digitsOf(options[at] & ~usable[at]);
  // Turned round if need be, so that the other cells read as an amount and not as a debt.
  const has = (side: number): boolean => signs.some((sign, term) => term !== at && sign === side);
  const turn = !has(1) || (has(-1) && lost.every((digit) => total < signs[at] * digit)) ? -1 : 1;
  const otherSigns = signs.toSpliced(at, 1).map((sign) => sign * turn);
  const needed = (digit: number): number => turn * (total - signs[at] * digit);
  const span = others.length * layout.size;
  const reachable = Array.from({ length: 2 * span + 1 }, (_, index) => index - span).filter((amount) =>
    fill(termsOf(layout, others, otherSigns, amount), options.toSpliced(at, 1), []),
  );
  const obstacle = (digit: number): string => {
    const amount = needed(digit);
    if (amount < 1 && !otherSigns.includes(-1)) return NOTHING_LEFT;
    if (amount > layout.size && others.length === 1) return 'which is too large';
    if (others.length === 1) return reachable.includes(amount) ? 'the same digit' : 'which is not among its candidates';
    if (reachable.includes(amount)) return 'which they cannot make without repeating that digit';
    if (amount < reachable[0]) return `but the least that they can make is ${reachable[0]}`;
    const most = reachable[reachable.length - 1];
    return amount > most ? `but the most that they can make is ${most}` : 'which their candidates cannot make';
  };
  return [...new Set(lost.map(obstacle))].map((why) => {
    const digits = lost.filter((digit) => obstacle(digit) === why);
    const trial = `If ${layout.nameOf[cells[at]]} were ${sayList(digits, 'or')}`;
    if (why === NOTHING_LEFT) return `${trial}, nothing would be left for ${sayCells(layout, others)}.`;
    const rest = `${sayTerms(layout, others, otherSigns)} would have to be ${sayList(digits.map(needed), 'or')}`;
    return `${trial}, then ${rest}, ${why}.`;
  });
}

/** Accounts for the eliminations outside the remainder, if any. `listed` ways to fill it have just been given. */
export function sayHeld(
  layout: Layout,
  remainder: Remainder,
  digitsAt: readonly Digits[],
  eliminations: readonly Candidate[],
  listed = 0,
): string {
  const outside = eliminations.filter((item) => !remainder.set.has(cellOf(item)));
  if (outside.length === 0) return '';
  const held = digitSet(outside.map(digitOf));
  const alike = new Map<string, { digits: Digits; places: number[]; losers: string }>();
  for (const digit of digitsOf(held)) {
    const places = cellsWithDigit(remainder, digitsAt, digit);
    const losers = sayLosers(layout, places, outside, digit);
    const key = `${places} ${losers}`;
    alike.set(key, { digits: (alike.get(key)?.digits ?? 0) | digitBit(digit), places, losers });
  }
  const sentences = [...alike.values()].map(({ digits, places, losers }) => {
    const where = isSingle(digits)
      ? `is in ${sayCells(layout, places, 'or')}`
      : `are ${countOf(digits) === places.length ? 'in' : 'among'} ${sayCells(layout, places)}`;
    return `The ${sayDigits(digits)} ${where}, so ${losers} can be ${sayDigits(digits, 'or')}.`;
  });
  return [sayNeeded(remainder, held, listed), ...sentences].join(' ').trim();
}

/** Why the cells must hold these digits, without listing again what has just been listed. */
function sayNeeded({ combinations }: Remainder, held: Digits, listed: number): string {
  if (listed > 0) return listed === 1 ? '' : `Each of these ways has ${sayDigits(held)}.`;
  if (combinations.length === 1) return `The only combination left is ${sayCombination(combinations[0])}.`;
  return `The combinations left are ${sayList(combinations.map(sayCombination))}, and each has ${sayDigits(held)}.`;
}

function sayLosers(layout: Layout, places: readonly number[], outside: readonly Candidate[], digit: number): string {
  const losers = outside.filter((item) => digitOf(item) === digit).map(cellOf);
  const group = sharedGroup(layout, [...places, ...losers]);
  if (group) return `no other cell of ${group.name}`;
  return `no cell that sees ${['it', 'both'][places.length - 1] ?? 'them all'}`;
}
