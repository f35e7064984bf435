import { ascending, type Candidate, cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { type Digits, digitBit, digitsOf } from '../grid/digits.ts';
import type { Group, House, Layout } from '../grid/layout.ts';

type Conjunction = 'and' | 'or';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "a", "a and b", "a, b and c". */
export function sayList(items: readonly (string | number)[], conjunction: Conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A count in words, so that it cannot be taken for a digit of the puzzle. */
export function sayCount(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** "1 step", "2,000 steps". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** Thousands set apart by commas; `toLocaleString` would load the locale data at every start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sayCells(layout: Layout, cells: readonly number[], conjunction: Conjunction = 'and'): string {
  const names = cells.map((cell) => layout.nameOf[cell]);
  return sayList(names, conjunction);
}

/** "r1c2 sees", "r1c2 and r1c3 see". */
export function saySeeing(layout: Layout, cells: readonly number[]): string {
  return `${sayCells(layout, cells)} ${cells.length > 1 ? 'see' : 'sees'}`;
}

export function sayDigits(digits: Digits, conjunction: Conjunction = 'and'): string {
  return sayList(digitsOf(digits), conjunction);
}

/** "5 in r4c3" */
export function sayCandidate(layout: Layout, item: Candidate): string {
  return `${digitOf(item)} in ${layout.nameOf[cellOf(item)]}`;
}

/** "a 5", "an 8". */
export function sayOne(digit: number): string {
  return `${digit === 8 ? 'an' : 'a'} ${digit}`;
}

/** From this many houses in a row, only the first and the last are named. */
const SHORTEST_RUN = 5;

/** "rows 2 and 7", "rows 1 to 5", "column 3 or 8", "rows 1 and 4 and box 9", "row 1, row 4 or box 9". */
export function sayHouses(groups: readonly Group[], conjunction: Conjunction = 'and'): string {
  // A cage or a diagonal has a name of its own, where the others have a number.
  const isNumbered = (group: Group): group is House => group.kind !== 'cage' && group.kind !== 'diagonal';
  const nounOf = (group: Group): string => (isNumbered(group) ? group.noun : group.name);
  const nouns = [...new Set(groups.map(nounOf))];
  // "Row 1 or 4 or box 9" is harder to read than the names in full.
  if (conjunction === 'or' && nouns.length > 1)
    return sayList(
      groups.map(({ name }) => name),
      'or',
    );
  const phrases = nouns.map((noun) => {
    const own = groups.filter((group) => nounOf(group) === noun);
    if (!own.every(isNumbered) || own.length === 1) return own[0].name;
    const numbers = own.map(({ number }) => number).sort((a, b) => a - b);
    if (conjunction === 'or') return `${noun} ${sayList(numbers, 'or')}`;
    const isRun = numbers.length >= SHORTEST_RUN && numbers.every((number, at) => number === numbers[0] + at);
    return `${noun === 'box' ? 'boxes' : `${noun}s`} ${isRun ? `${numbers[0]} to ${numbers.at(-1)}` : sayList(numbers)}`;
  });
  return sayList(phrases);
}

export interface DigitsInCells {
  readonly digits: Digits;
  readonly cells: readonly number[];
}

/** Candidates gathered by digit, with digits that have the same cells put together. */
export function gathered(candidates: readonly Candidate[]): DigitsInCells[] {
  const byCells = new Map<string, DigitsInCells>();
  const sorted = ascending(candidates);
  for (const digit of [...new Set(sorted.map(digitOf))].sort()) {
    const cells = sorted.filter((item) => digitOf(item) === digit).map(cellOf);
    const key = cells.join();
    byCells.set(key, { digits: (byCells.get(key)?.digits ?? 0) | digitBit(digit), cells });
  }
  return [...byCells.values()];
}

/** "5 from r4c3 and r9c8; 7 from r1c1" */
export function sayRemoved(layout: Layout, eliminations: readonly Candidate[]): string {
  return gathered(eliminations)
    .map(({ digits, cells }) => `${sayDigits(digits)} from ${sayCells(layout, cells)}`)
    .join('; ');
}

/** "Remove 5 from r4c3 and r9c8." */
export function sayEffects(layout: Layout, { placements, eliminations }: Effects): string {
  const placed = sayList(placements.map((item) => sayCandidate(layout, item)));
  const removed = sayRemoved(layout, eliminations);
  return [placed && `Place ${placed}.`, removed && `Remove ${removed}.`].filter(Boolean).join(' ');
}
