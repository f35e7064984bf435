// The search for loops of cells that all hold two digits, with one odd and one even cell in every group they touch.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet, popcount } from '../../../src/grid/cell-set.ts';
import { countOf, type Digits, highestDigit, isSingle, lowestDigit } from '../../../src/grid/digits.ts';
import { type Group, type Layout, perLayout } from '../../../src/grid/layout.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { alternates, type Deadly, deadlyOn, isFree, MOST_ROOFS } from './deadly.ts';

const SHORTEST = 4;

/** The cells that a search from one start has to do with. */
interface Ground {
  readonly usable: CellSet;
  /** Those with two candidates. */
  readonly plain: CellSet;
  /** The earlier starts. */
  readonly searched: CellSet;
}

const exitsOf = perLayout(({ groupsOf }) =>
  groupsOf.map((groups) => groups.toSorted((a, b) => Number(b.kind === 'box') - Number(a.kind === 'box'))),
);

/**
 * Every loop of four or more cells with a two-candidate cell, depth first from the first such cell.
 * With `wary`, the extras of cells that were tried and left also count against a third roof, as in Sudoku Explainer.
 */
export function loopsOf(board: Board, budget: Budget, wary = false): Deadly[] {
  const loops = new Map<string, Deadly>();
  const usableWith = new Map<Digits, CellSet>();
  const starts = board.cellsOfCount(2);
  const plain = CellSet.of(starts);
  const nearlyPlain = plain.or(CellSet.of(board.cellsOfCount(3)));
  let searched = CellSet.EMPTY;
  for (const start of starts) {
    const pair = board.candidates(start);
    const both = board.cellsWith(lowestDigit(pair)).and(board.cellsWith(highestDigit(pair)));
    // With one plain cell a loop has three roofs or more, which must all have the same single extra.
    const usable =
      usableWith.get(pair) ?? partnered(board.layout, both.and(plain).size > 1 ? both : both.and(nearlyPlain));
    usableWith.set(pair, usable);
    if (!usable.has(start)) continue;
    for (const cells of loopsFrom(board, start, { usable, plain, searched }, budget, wary)) {
      const { lo, mid, hi } = CellSet.of(cells);
      const key = `${pair} ${lo} ${mid} ${hi}`;
      if (loops.has(key) || !isFree(board, cells, pair)) continue;
      loops.set(key, deadlyOn(board, cells.length === 4 ? 'rectangle' : 'loop', cells, pair));
    }
    searched = searched.with(start);
  }
  return [...loops.values()];
}

/** Those of these cells that could be on a loop: each has a partner in every one of its groups. */
function partnered({ groups }: Layout, cells: CellSet): CellSet {
  let { lo, mid, hi } = cells;
  for (let size = cells.size; size >= SHORTEST; ) {
    const before = size;
    for (let index = 0; index < groups.length; index++) {
      const { set } = groups[index];
      if (popcount(set.lo & lo) + popcount(set.mid & mid) + popcount(set.hi & hi) !== 1) continue;
      lo &= ~set.lo;
      mid &= ~set.mid;
      hi &= ~set.hi;
      size--;
    }
    if (size === before) return new CellSet(lo, mid, hi);
  }
  return CellSet.EMPTY;
}

/** Whether each cell of a path can still have a partner in all its groups. `next` is open to the next cell's parity. */
function canClose({ groupsOf }: Layout, path: readonly number[], next: CellSet, after: CellSet): boolean {
  for (let at = path.length - 1; at >= 0; at--) {
    const partners = (path.length - at) % 2 === 1 ? next : after;
    const groups = groupsOf[path[at]];
    for (let index = 0; index < groups.length; index++) if (!groups[index].set.meets(partners)) return false;
  }
  return true;
}

function loopsFrom(
  board: Board,
  start: number,
  { usable, plain, searched }: Ground,
  budget: Budget,
  wary: boolean,
): number[][] {
  const { layout } = board;
  const pair = board.candidates(start);
  const exits = exitsOf(layout);
  const found: number[][] = [];
  const path = [start];

  /** `open` holds the cells that have, or could have, the parity of the next; `openAfter` the other parity. */
  const extend = (entry: Group | undefined, roofs: number, seen: Digits, open: CellSet, openAfter: CellSet): void => {
    let tried = seen;
    let settled = CellSet.EMPTY;
    for (const group of exits[path[path.length - 1]]) {
      if (group === entry || !budget.spend()) continue;
      for (let at = 0; at < group.cells.length; at++) {
        const next = group.cells[at];
        if (pair & ~board.candidates(next)) continue;
        if (next === start && path.length >= SHORTEST && alternates(layout, path)) found.push(path.slice());
        if (path.includes(next)) continue;
        const own = board.candidates(next) & ~pair;
        tried = (wary ? tried : seen) | own;
        if ((own && roofs >= MOST_ROOFS && !isSingle(tried)) || !open.has(next)) continue;
        const withNext = own ? roofs + 1 : roofs;
        const isMixed = countOf(tried) > 1;
        // What has been tried decides nothing from here on, so a second way to the same loops would find no more.
        const isSettled = !wary || (isMixed && withNext <= MOST_ROOFS);
        if (settled.has(next)) continue;
        if (isSettled) settled = settled.with(next);
        path.push(next);
        let allowed = isSettled ? usable.minus(searched) : usable;
        if (isMixed && withNext >= MOST_ROOFS) allowed = allowed.and(plain.or(CellSet.of(path)));
        const first = openAfter.and(allowed);
        const second = open.minus(layout.peerSetOf[next]).and(allowed);
        if (canClose(layout, path, first, second)) extend(group, withNext, tried, first, second);
        path.pop();
      }
    }
  };
  extend(undefined, 0, 0, usable, usable.minus(layout.peerSetOf[start]));
  return found;
}
