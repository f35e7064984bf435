// The search for loops of cells that all hold two digits, with one odd and one even cell in every group they touch.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { type Digits, highestDigit, isSingle, lowestDigit } from '../../../src/grid/digits.ts';
import { type Group, perLayout } from '../../../src/grid/layout.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { alternates, type Deadly, deadlyOn, isFree, MOST_ROOFS } from './deadly.ts';

const exitsOf = perLayout(({ groupsOf }) =>
  groupsOf.map((groups) => groups.toSorted((a, b) => Number(b.kind === 'box') - Number(a.kind === 'box'))),
);

/**
 * Every loop of four or more cells with a two-candidate cell, depth first from the first such cell.
 * With `wary`, the extras of cells that were tried and left also count against a third roof, as in Sudoku Explainer.
 */
export function loopsOf(board: Board, budget: Budget, wary = false): Deadly[] {
  const loops = new Map<string, Deadly>();
  const ground = new Map<Digits, CellSet>();
  for (const start of board.cellsOfCount(2)) {
    const pair = board.candidates(start);
    const usable = ground.get(pair) ?? partnered(board, pair);
    ground.set(pair, usable);
    if (!usable.has(start)) continue;
    for (const cells of loopsFrom(board, start, usable, budget, wary)) {
      const key = `${pair} ${CellSet.of(cells).cells()}`;
      if (loops.has(key) || !isFree(board, cells, pair)) continue;
      loops.set(key, deadlyOn(board, cells.length === 4 ? 'rectangle' : 'loop', cells, pair));
    }
  }
  return [...loops.values()];
}

/** The cells with both digits that could be on a loop: each has a partner in every one of its groups. */
function partnered(board: Board, pair: Digits): CellSet {
  const { groups } = board.layout;
  let cells = board.cellsWith(lowestDigit(pair)).and(board.cellsWith(highestDigit(pair)));
  for (let before = CellSet.EMPTY; !cells.equals(before); ) {
    before = cells;
    for (let index = 0; index < groups.length; index++) {
      const { set } = groups[index];
      if (set.meets(cells) && set.and(cells).size === 1) cells = cells.minus(set);
    }
  }
  return cells;
}

function loopsFrom(board: Board, start: number, usable: CellSet, budget: Budget, wary: boolean): number[][] {
  const { layout } = board;
  const pair = board.candidates(start);
  const exits = exitsOf(layout);
  const found: number[][] = [];
  const path = [start];

  /** `barred` holds the cells that see one with the parity of the next; `barredAfter` the same for the one after. */
  const extend = (
    entry: Group | undefined,
    roofs: number,
    seen: Digits,
    barred: CellSet,
    barredAfter: CellSet,
  ): void => {
    let tried = seen;
    for (const group of exits[path[path.length - 1]]) {
      if (group === entry || !budget.spend()) continue;
      for (let at = 0; at < group.cells.length; at++) {
        const next = group.cells[at];
        if (pair & ~board.candidates(next)) continue;
        if (next === start && path.length >= 4 && alternates(layout, path)) found.push(path.slice());
        if (path.includes(next)) continue;
        const own = board.candidates(next) & ~pair;
        tried = (wary ? tried : seen) | own;
        if ((own && roofs >= MOST_ROOFS && !isSingle(tried)) || barred.has(next) || !usable.has(next)) continue;
        path.push(next);
        extend(group, own ? roofs + 1 : roofs, tried, barredAfter, barred.or(layout.peerSetOf[next]));
        path.pop();
      }
    }
  };
  extend(undefined, 0, 0, CellSet.EMPTY, layout.peerSetOf[start]);
  return found;
}
