import { Board } from '../grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../grid/candidate.ts';
import type { Grid } from '../grid/grid.ts';
import type { Layout } from '../grid/layout.ts';
import { centreOf, frameShapes, groundShapes } from './frame.ts';
import { INK } from './palette.ts';
import type { Point, Shape, TextShape } from './shapes.ts';

/** Where a pencil mark stands: three to a row, and in a killer a little lower, clear of the sums. */
export function spotOf(layout: Layout, item: Candidate): Point {
  const { x, y } = centreOf(layout, cellOf(item));
  const index = digitOf(item) - 1;
  const [pitchX, pitchY, drop] = layout.cages.length > 0 ? [16, 14, 5] : [18, 18, 0];
  const middleRow = (Math.ceil(layout.size / 3) - 1) / 2;
  return { x: x + ((index % 3) - 1) * pitchX, y: y + drop + (Math.floor(index / 3) - middleRow) * pitchY };
}

export function pencilShape(layout: Layout, item: Candidate): TextShape {
  return {
    text: String(digitOf(item)),
    ...spotOf(layout, item),
    size: layout.cages.length > 0 ? 12 : 15,
    fill: INK.candidate,
  };
}

/** Givens in bold black, entries in blue, and the pencil marks if wanted. */
export function digitShapes(board: Board, withMarks: boolean): Shape[] {
  const { layout } = board;
  const cells = layout.allCells.cells();
  const digits = cells
    .filter((cell) => board.value(cell))
    .map((cell): Shape => {
      const ink = board.isGiven(cell) ? { fill: INK.given, bold: true } : { fill: INK.entry };
      return { text: String(board.value(cell)), ...centreOf(layout, cell), size: 35, ...ink };
    });
  return withMarks ? [...digits, ...board.candidatesIn(cells).map((item) => pencilShape(layout, item))] : digits;
}

export function positionShapes(grid: Grid, withMarks: boolean): Shape[] {
  const board = Board.of(grid);
  return [...groundShapes(board.layout), ...frameShapes(board.layout, withMarks), ...digitShapes(board, withMarks)];
}
