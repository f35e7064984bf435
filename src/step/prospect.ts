// What a step asks of a person and what it gives, as plain data: enough to list, sort and filter the open steps.

import type { Unlocks } from '../../types/step.d.ts';
import { counted } from './wording.ts';

export type { Unlocks };

export interface Prospect {
  /** The truths in its proof. */
  readonly size: number;
  readonly effort: number;
  readonly unlocks: Unlocks;
  /** How many candidates it removes. */
  readonly removes: number;
  /** The cells that it places in or removes from. */
  readonly cells: readonly number[];
  /** Its technique's place in the pipeline, where the better-known patterns come first. */
  readonly rank: number;
  /** In a list, the variations of one net or forcing chain have the same number here. */
  readonly theme?: number;
}

export const SORTS = ['effort', 'progress'] as const;
export type Sort = (typeof SORTS)[number];

export interface Arrangement {
  readonly sort?: Sort;
  /** Only the steps that change this cell. */
  readonly cell?: number;
  /** Only the steps after which singles finish. */
  readonly stte?: boolean;
}

/** From the least that a step can lead to. */
export const FINISHES: readonly unknown[] = [null, 'basics', 'singles'];

/** Below zero if the first unlocks more. */
function byUnlocks({ unlocks: a }: Prospect, { unlocks: b }: Prospect): number {
  return FINISHES.indexOf(b.finish) - FINISHES.indexOf(a.finish) || (a.finish ? 0 : b.digits - a.digits);
}

const ORDERS: Record<Sort, (a: Prospect, b: Prospect) => number> = {
  effort: (a, b) =>
    a.effort - b.effort || a.rank - b.rank || b.unlocks.digits - a.unlocks.digits || b.removes - a.removes,
  progress: (a, b) =>
    byUnlocks(a, b) || (a.unlocks.finish ? 0 : b.removes - a.removes) || a.effort - b.effort || a.rank - b.rank,
};

/**
 * The rows that pass the filters. With no sort they keep their order. A variation of an earlier row is left out unless
 * it unlocks more. That is done last, so that no filter comes up empty for a step that was folded away.
 */
export function arranged<Row extends Prospect>(rows: readonly Row[], { sort, cell, stte }: Arrangement): Row[] {
  const kept = rows.filter(
    ({ cells, unlocks }) => (cell === undefined || cells.includes(cell)) && (!stte || unlocks.finish === 'singles'),
  );
  const leading = new Map<number, Row>();
  return (sort ? kept.sort(ORDERS[sort]) : kept).filter((row) => {
    if (row.theme === undefined) return true;
    const leader = leading.get(row.theme);
    if (leader && byUnlocks(row, leader) >= 0) return false;
    leading.set(row.theme, row);
    return true;
  });
}

/** For a column of a list: "stte", "btte", "3 digits", "no digit". */
export function noteUnlocks({ digits, finish }: Unlocks): string {
  if (finish) return finish === 'singles' ? 'stte' : 'btte';
  return digits === 0 ? 'no digit' : counted(digits, 'digit');
}

export function sayUnlocks({ digits, finish }: Unlocks): string {
  if (finish) return `After it, ${finish === 'singles' ? 'singles' : 'basic steps'} finish the puzzle.`;
  return digits === 0 ? 'It leads to no digit yet.' : `It leads to ${counted(digits, 'digit')}.`;
}

/** "size 3", and nothing for a guess. */
export function noteSize({ size }: Pick<Prospect, 'size'>): string {
  return size === 0 ? '' : `size ${size}`;
}

/**
 * How far the next digit is and what comes of it, without giving it away. `steps` counts the placement, and `unlocks`
 * is what that placement unlocks.
 */
export function sayRoute(steps: number, { digits, finish }: Unlocks): string {
  const distance =
    steps === 1 ? 'This step places a digit' : `The next digit is ${counted(steps, 'step')} away, counting this one`;
  if (digits === 1 && finish === 'singles') return `${distance}: the last one.`;
  if (finish) return `${distance}. After that, ${finish === 'singles' ? 'singles' : 'basic steps'} finish the puzzle.`;
  return digits > 1 ? `${distance}. After that, singles fill ${counted(digits - 1, 'more cell')}.` : `${distance}.`;
}

export const NO_ROUTE = 'The techniques in use lead to no digit from here.';
