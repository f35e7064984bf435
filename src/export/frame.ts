import type { Group, Layout } from '../grid/layout.ts';
import { DIAGONAL_TINT, INK } from './palette.ts';
import { CELL, type Point, rectangle, type Shape, segment } from './shapes.ts';

const CAGE_INSET = 4;
/** Up, right, down and left, as steps in x and y. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

function cornerOf(layout: Layout, cell: number): Point {
  return { x: (layout.columnOf[cell].number - 1) * CELL, y: (layout.rowOf[cell].number - 1) * CELL };
}

export function centreOf(layout: Layout, cell: number): Point {
  const { x, y } = cornerOf(layout, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

export function washOf(layout: Layout, cells: readonly number[], fill: string): Shape {
  return { path: cells.map((cell) => rectangle(cornerOf(layout, cell), CELL)).join(''), fill };
}

/** What lies under a step's washes: the paper, and the cells of the diagonals. */
export function groundShapes(layout: Layout): Shape[] {
  const paper = { path: rectangle({ x: 0, y: 0 }, layout.size * CELL), fill: INK.paper };
  return [paper, ...layout.diagonals.map(({ cells }) => washOf(layout, cells, DIAGONAL_TINT))];
}

/** The rules of the puzzle as lines: cells, diagonals, boxes or regions, and cages with their sums. */
export function frameShapes(layout: Layout, withMarks: boolean): Shape[] {
  const sumSize = withMarks ? 12 : 16;
  const side = layout.size * CELL;
  const rules = layout.rows
    .slice(1)
    .map(({ number }) => `M0 ${(number - 1) * CELL}h${side}M${(number - 1) * CELL} 0v${side}`);
  const diagonals = layout.diagonals.map(({ number }) =>
    number === 1 ? `M0 0L${side} ${side}` : `M${side} 0L0 ${side}`,
  );
  const shapes: Shape[] = [
    { path: diagonals.join(''), stroke: INK.rule, width: 0.8 },
    { path: rules.join(''), stroke: INK.rule, width: 1 },
    {
      path: layout.cages.map((cage) => outline(layout, cage, CAGE_INSET)).join(''),
      stroke: INK.cage,
      width: 1,
      dash: [3, 3],
    },
    { path: layout.boxes.map((box) => outline(layout, box, 0)).join(''), stroke: INK.given, width: 2.6 },
    { path: rectangle({ x: 0, y: 0 }, side), stroke: INK.given, width: 3.2 },
  ];
  for (const { sum, cells } of layout.cages) {
    if (sum === undefined) continue;
    const { x, y } = cornerOf(layout, cells[0]);
    const width = 2 + 0.58 * sumSize * String(sum).length;
    shapes.push({ path: rectangle({ x: x + 2, y: y + 2 }, width, sumSize), fill: INK.paper });
    shapes.push({
      text: String(sum),
      x: x + 2 + width / 2,
      y: y + 2.5 + sumSize / 2,
      size: sumSize,
      fill: INK.given,
      bold: true,
    });
  }
  return shapes.filter((shape) => !('path' in shape) || shape.path !== '');
}

/** The edge of a group, drawn `inset` inside it. */
function outline(layout: Layout, group: Group, inset: number): string {
  const half = CELL / 2;
  return group.cells
    .flatMap((cell) => {
      const { x, y } = centreOf(layout, cell);
      const holds = (right: number, down: number): boolean => {
        const other =
          layout.rows[layout.rowOf[cell].number - 1 + down]?.cells[layout.columnOf[cell].number - 1 + right];
        return other !== undefined && group.set.has(other);
      };
      return SIDES.filter(([outX, outY]) => !holds(outX, outY)).map(([outX, outY]) => {
        // An edge stops short at an outer corner, runs on along a straight side, and overshoots into an inner corner.
        const end = (alongX: number, alongY: number): Point => {
          const reach = half + (holds(alongX, alongY) ? (holds(alongX + outX, alongY + outY) ? inset : 0) : -inset);
          return { x: x + outX * (half - inset) + alongX * reach, y: y + outY * (half - inset) + alongY * reach };
        };
        return segment(end(-outY, outX), end(outY, -outX));
      });
    })
    .join('');
}

/** Row and column numbers, outside the top left of the board. A region's is set into the wall above its first cell. */
export function numberShapes(layout: Layout): Shape[] {
  const regions = (layout.rules.regions ? layout.boxes : []).flatMap(({ number, cells }): Shape[] => {
    const { x, y } = cornerOf(layout, cells[0]);
    return [
      { path: rectangle({ x: x + 39, y: y - 5.5 }, 18, 10), fill: INK.given },
      { text: `#${number}`, x: x + 48, y: y - 0.5, size: 9, fill: INK.paper, bold: true },
    ];
  });
  const lines = layout.rows.flatMap(({ number }) => {
    const along = (number - 0.5) * CELL;
    return [
      { text: `c${number}`, x: along, y: -12, size: 12, fill: INK.candidate },
      { text: `r${number}`, x: -14, y: along, size: 12, fill: INK.candidate },
    ];
  });
  return [...lines, ...regions];
}
