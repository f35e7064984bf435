// Cross-hatching: a line from each blocking digit, with a cross in each cell that it rules out.
import { valuesOf } from '../../grid/grid.ts';
import type { Hatch } from '../../step/picture.ts';
import { glyphs, type Point } from './canvas.ts';
import { placeOf } from './cell.ts';
import type { Drawing } from './drawing.ts';
import { isFixed } from './form.ts';
import { boundsOf } from './lattice.ts';
import { cornerOf, HATCH_PEN, trace } from './lines.ts';
import { route } from './route.ts';
import { CROSS } from './signs.ts';

/**
 * Where a digit's line passes through a cell. Among pencil marks that is the digit's own place, or the left edge
 * where they have no fixed places.
 */
function passage({ lattice, content }: Drawing, cell: number, digit: number): Point {
  const bounds = boundsOf(lattice, cell);
  if (content.cells.every(({ figures }) => figures.length === 0)) return bounds.middle;
  return isFixed(lattice.form) ? placeOf(bounds, lattice.layout.size, digit) : bounds;
}

/** Every point from each corner to the next, and one more, since a line is drawn only between its ends. */
function wayThrough(corners: readonly Point[]): Point[] {
  const way = [corners[0]];
  for (const corner of corners) {
    for (let last = way[way.length - 1]; last.x !== corner.x || last.y !== corner.y; way.push(last)) {
      last = { x: last.x + Math.sign(corner.x - last.x), y: last.y + Math.sign(corner.y - last.y) };
    }
  }
  const [before, last] = way.slice(-2);
  return [...way, { x: 2 * last.x - before.x, y: 2 * last.y - before.y }];
}

/** A line runs straight along a row or column. To any other cell, as within a box, it goes on from cross to cross. */
function drawHatch(drawing: Drawing, { from, cells }: Hatch, digit: number): void {
  const { canvas, lattice, theme } = drawing;
  const start = boundsOf(lattice, from).middle;
  const own = passage(drawing, from, digit);
  const distance = ({ x, y }: Point): number => Math.abs(x - start.x) + 2 * Math.abs(y - start.y);
  const ends = cells.map((cell) => passage(drawing, cell, digit)).sort((a, b) => distance(a) - distance(b));
  for (const { x, y } of ends) {
    canvas.write(canvas.at(x, y).candidate === undefined ? x : x - 1, y, glyphs(CROSS, theme.styles.hatch));
  }
  const straight = ends.filter(({ x, y }) => x === own.x || y === own.y);
  for (const end of straight) {
    const turn = own.x === end.x ? { x: end.x, y: start.y } : { x: start.x, y: end.y };
    trace(canvas, wayThrough([start, turn, end]), HATCH_PEN, theme.styles.hatch);
  }
  const sides = [-1, 0, 1].map((aside) => ({ x: start.x + aside, y: start.y }));
  const reached = [...straight];
  for (const end of ends.filter((each) => !straight.includes(each))) {
    const inLine = reached.findLast(({ x, y }) => x === end.x || y === end.y);
    const way = inLine ? wayThrough([inLine, end]) : route(canvas, cornerOf(lattice), [...sides, ...reached], [end]);
    trace(canvas, way, HATCH_PEN, theme.styles.hatch);
    reached.push(end);
  }
}

export function drawHatching(drawing: Drawing): void {
  const { grid, picture } = drawing.view;
  for (const hatch of picture?.hatching ?? []) drawHatch(drawing, hatch, valuesOf(grid)[hatch.from]);
}
