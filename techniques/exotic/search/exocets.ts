// The search behind the Junior Exocet. A band is three boxes in a line, across or down.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { countOf, type Digits, digitBit, digitsOf } from '../../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../../src/grid/layout.ts';
import { smallestCover } from './smallest-cover.ts';

const MOST_BASE_DIGITS = 5;

/** A cell of the band that sees neither base cell. */
interface Target {
  readonly cell: number;
  /** The line across the band through it. */
  readonly crossLine: House;
  /** The other cell of the band in the cross-line that does not see the base. */
  readonly companion: number;
}

/** Two cells in one box and one line of a band. */
interface Base {
  readonly cells: readonly number[];
  readonly line: House;
  /** The line across the band through the third cell that the box has in `line`. */
  readonly crossLine: House;
  readonly band: CellSet;
  /** The possible targets in each of the band's other two boxes. */
  readonly targets: readonly (readonly Target[])[];
}

export interface Exocet {
  readonly base: Base;
  readonly digits: Digits;
  readonly targets: readonly Target[];
  /** For each base digit, the one or two houses that hold all its places in the cross-lines outside the band. */
  readonly covers: readonly (readonly House[])[];
}

function basesIn(layout: Layout, line: House, acrossOf: readonly House[]): Base[] {
  const boxes = layout.boxes.filter(({ set }) => set.meets(line.set));
  const band = CellSet.ofAll(boxes);
  const targetsIn = ({ set }: House): Target[] => {
    const free = set.minus(line.set);
    return free.cells().map((cell) => {
      const crossLine = acrossOf[cell];
      return { cell, crossLine, companion: free.and(crossLine.set).without(cell).first };
    });
  };
  return boxes.flatMap((box) => {
    const shared = box.set.and(line.set);
    const targets = boxes.filter((other) => other !== box).map(targetsIn);
    return shared
      .cells()
      .map((third) => ({ cells: shared.without(third).cells(), line, crossLine: acrossOf[third], band, targets }));
  });
}

const basesOf = perLayout((layout) => [
  ...layout.rows.flatMap((row) => basesIn(layout, row, layout.columnOf)),
  ...layout.columns.flatMap((column) => basesIn(layout, column, layout.rowOf)),
]);

/** What a cell holds or may hold. */
export function digitsAt(board: Board, cell: number): Digits {
  return board.value(cell) ? digitBit(board.value(cell)) : board.candidates(cell);
}

export function crossLinesOf({ base, targets }: Pick<Exocet, 'base' | 'targets'>): House[] {
  return [base.crossLine, ...targets.map(({ crossLine }) => crossLine)].sort((a, b) => a.index - b.index);
}

export function targetCells({ targets }: Exocet): number[] {
  return targets.map(({ cell }) => cell);
}

/** Where these cells hold a digit, or may hold it. */
function placesAmong(board: Board, digit: number, cells: CellSet): CellSet {
  let places = board.cellsWith(digit).and(cells);
  for (const cell of cells.cells()) if (board.value(cell) === digit) places = places.with(cell);
  return places;
}

/** The house that covers a base digit together with one of the cross-lines, if there is one. */
export function coverBeside(board: Board, exocet: Exocet, digit: number, crossLine: House): House | undefined {
  const others = CellSet.ofAll(crossLinesOf(exocet)).minus(crossLine.set).minus(exocet.base.band);
  return smallestCover(board.layout, placesAmong(board, digit, others), 1)?.[0];
}

function coversOf(board: Board, base: Base, targets: readonly Target[], digits: Digits): House[][] | undefined {
  const outside = base.crossLine.set.or(targets[0].crossLine.set).or(targets[1].crossLine.set).minus(base.band);
  const covers: House[][] = [];
  for (const digit of digitsOf(digits)) {
    const cover = smallestCover(board.layout, placesAmong(board, digit, outside), 2);
    if (!cover) return undefined;
    covers.push(cover);
  }
  return covers;
}

function isTarget(board: Board, { cell, companion }: Target, digits: Digits): boolean {
  return (board.candidates(cell) & digits) !== 0 && (digitsAt(board, companion) & digits) === 0;
}

export function exocetsIn(board: Board): Exocet[] {
  const found: Exocet[] = [];
  for (const base of basesOf(board.layout)) {
    const a = board.candidates(base.cells[0]);
    const b = board.candidates(base.cells[1]);
    const digits = a | b;
    if (!a || !b || countOf(digits) > MOST_BASE_DIGITS) continue;
    for (const first of base.targets[0]) {
      if (!isTarget(board, first, digits)) continue;
      for (const second of base.targets[1]) {
        const covers = isTarget(board, second, digits) && coversOf(board, base, [first, second], digits);
        if (covers) found.push({ base, digits, targets: [first, second], covers });
      }
    }
  }
  return found;
}
