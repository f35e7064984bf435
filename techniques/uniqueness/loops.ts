// The search for loops of cells that all hold two digits, with one odd and one even cell in every group they touch.
import type { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { countOf, type Digits, highestDigit, isSingle, lowestDigit } from '../../src/grid/digits.ts';
import { type Group, perLayout } from '../../src/grid/layout.ts';
import type { Budget } from '../../src/step/budget.ts';
import { alternates, type Deadly, deadlyOn, isFree } from './deadly.ts';

/** More roofs than this are of use only if they share one extra digit. */
const FREE_ROOFS = 2;

const exitsOf = perLayout(({ groupsOf }) =>
  groupsOf.map((groups) => groups.toSorted((a, b) => Number(b.kind === 'box') - Number(a.kind === 'box'))),
);

/**
 * Every loop of four or more cells with a two-candidate cell, depth first from the first such cell.
 * With `wary`, the extras of cells that were tried and left also count against a third roof, as in Sudoku Explainer.
 */
export function loopsOf(board: Board, budget: Budget, wary = false): Deadly[] {
  const loops = new Map<string, Deadly>();
  for (const start of board.cellsOfCount(2)) {
    const pair = board.candidates(start);
    for (const cells of loopsFrom(board, start, budget, wary)) {
      const key = `${pair} ${CellSet.of(cells).cells()}`;
      if (!loops.has(key) && isFree(board, cells, pair)) loops.set(key, deadlyOn(board, 'loop', cells, pair));
    }
  }
  return [...loops.values()].map((loop) => (loop.cells.length === 4 ? { ...loop, shape: 'rectangle' } : loop));
}

function loopsFrom(board: Board, start: number, budget: Budget, wary: boolean): number[][] {
  const { layout } = board;
  const pair = board.candidates(start);
  const holders = board.cellsWith(lowestDigit(pair)).and(board.cellsWith(highestDigit(pair)));
  const exits = exitsOf(layout);
  const found: number[][] = [];
  // A cell is of no use unless each of its groups has a partner for it.
  const isPartnered = (cell: number): boolean => exits[cell].every(({ set }) => set.and(holders).size > 1);
  const path = [start];

  /** `barred` holds the cells that see one with the parity of the next; `barredAfter` the same for the one after. */
  const extend = (
    entry: Group | undefined,
    roofs: number,
    seen: Digits,
    barred: CellSet,
    barredAfter: CellSet,
  ): void => {
    const cell = path[path.length - 1];
    let tried = seen;
    for (const group of exits[cell]) {
      if (group === entry || !budget.spend()) continue;
      for (const next of group.set.and(holders).cells()) {
        if (next === start && path.length >= 4 && alternates(layout, path)) found.push(path.slice());
        if (path.includes(next)) continue;
        const own = board.candidates(next) & ~pair;
        tried = (wary ? tried : seen) | own;
        if ((own && roofs >= FREE_ROOFS && !isSingle(tried)) || barred.has(next) || !isPartnered(next)) continue;
        path.push(next);
        extend(group, roofs + Math.min(1, countOf(own)), tried, barredAfter, barred.or(layout.peerSetOf[next]));
        path.pop();
      }
    }
  };
  if (isPartnered(start)) extend(undefined, 0, 0, CellSet.EMPTY, layout.peerSetOf[start]);
  return found;
}
