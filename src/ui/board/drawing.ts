import { digitOf } from '../../grid/candidate.ts';
import { digitsOf } from '../../grid/digits.ts';
import type { Theme } from '../theme.ts';
import { Canvas, type Point } from './canvas.ts';
import { drawCell, placeOf } from './cell.ts';
import { type BoardContent, contentOf } from './content.ts';
import { type BoardForm, isFixed, sizeOf } from './form.ts';
import { boundsOf, drawLines, type Lattice, latticeOf } from './lattice.ts';
import { columnWidths } from './spelling.ts';
import type { BoardView } from './view.ts';

/** A board on its way to the screen. */
export interface Drawing {
  readonly canvas: Canvas;
  readonly lattice: Lattice;
  readonly view: BoardView;
  readonly content: BoardContent;
  readonly theme: Theme;
}

/** With no line to spare under a cell, a full one takes room from other columns. */
function isTight(form: BoardForm): boolean {
  return !form.ruled && !isFixed(form);
}

function widthsOf({ layout, cells }: BoardContent, form: BoardForm, theme: Theme): number[] {
  const columns = layout.columns.map((column) => column.cells.map((cell) => cells[cell]));
  return isTight(form) ? columnWidths(columns, form.cellWidth, theme) : columns.map(() => form.cellWidth);
}

/** Whether a form has room for all that the view shows. */
export function holds(view: BoardView, form: BoardForm, theme: Theme): boolean {
  if (!isTight(form)) return true;
  return widthsOf(contentOf(view, theme), form, theme).reduce((over, width) => over + width - form.cellWidth, 0) === 0;
}

/** The grid's lines, and its digits and candidates in their places. */
export function startDrawing(view: BoardView, form: BoardForm, theme: Theme): Drawing {
  const content = contentOf(view, theme);
  const { layout } = content;
  const lattice = latticeOf(layout, form, widthsOf(content, form, theme));
  const canvas = new Canvas(lattice.lefts[layout.size] + 1, sizeOf(layout, form).rows);
  drawLines(canvas, lattice, theme);
  for (const [cell, own] of content.cells.entries()) drawCell(canvas, lattice, cell, own, theme);
  return { canvas, lattice, view, content, theme };
}

/** What the mouse points at. */
export interface Target {
  readonly cell: number;
  /** The candidate that is shown there. */
  readonly digit?: number;
  /** The digit whose fixed place it is, whether shown or not. */
  readonly place?: number;
}

/** A border counts for the cell to its left, or above it. */
export function targetAt(view: BoardView, form: BoardForm, theme: Theme, { x, y }: Point): Target | undefined {
  const { canvas, lattice } = startDrawing(view, form, theme);
  const { layout, lefts, tops } = lattice;
  const cell = layout.rows[tops.findLastIndex((top) => top <= y)]?.cells[lefts.findLastIndex((left) => left < x)];
  if (cell === undefined) return undefined;
  if (view.grid.givens[cell] || view.grid.entries[cell]) return { cell };
  const { candidate } = canvas.at(x, y);
  const place = digitsOf(isFixed(form) ? layout.allDigits : 0).find((digit) => {
    const spot = placeOf(boundsOf(lattice, cell), layout.size, digit);
    return spot.x === x && spot.y === y;
  });
  return { cell, ...(candidate !== undefined && { digit: digitOf(candidate) }), ...(place && { place }) };
}
