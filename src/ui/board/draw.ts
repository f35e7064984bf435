import { digitOf } from '../../grid/candidate.ts';
import { digitsOf } from '../../grid/digits.ts';
import type { House } from '../../grid/layout.ts';
import type { Style, Theme } from '../theme.ts';
import { Canvas, glyphs, type Point } from './canvas.ts';
import { columnWidths, drawCell, drawLetters, placeOf } from './cell.ts';
import { type BoardContent, contentOf } from './content.ts';
import { type BoardForm, isFixed, linksDrawn, sizeOf } from './form.ts';
import { boundsOf, drawLines, type Lattice, latticeOf } from './lattice.ts';
import { drawHatching, drawLinks } from './lines.ts';
import { markGround, tintCell } from './shading.ts';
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

interface Strip {
  readonly width: number;
  readonly lines: readonly string[];
}

/** A board as one styled string a line. In a form that `holds` the view, it has the size that `sizeOf` gives. */
export function drawBoard(view: BoardView, form: BoardForm, theme: Theme): string[] {
  return drawingOf(view, form, theme).canvas.toStrings();
}

/** The same as upright strips, from left to right: each line between two columns, and each column. */
export function drawStrips(view: BoardView, form: BoardForm, theme: Theme): Strip[] {
  const { canvas, lattice } = drawingOf(view, form, theme);
  const cuts = [0, ...lattice.lefts.flatMap((left) => [left, left + 1])];
  return cuts.slice(1).map((right, at) => ({ width: right - cuts[at], lines: canvas.toStrings(cuts[at], right) }));
}

function drawingOf(view: BoardView, form: BoardForm, theme: Theme): Drawing {
  const drawing = startDrawing(view, form, theme);
  const { canvas, lattice, content } = drawing;
  drawNumbers(drawing);
  drawLabels(drawing);
  drawHatching(drawing);
  drawLinks(canvas, lattice, linksDrawn(content.layout, form, content.links), theme);
  for (const [cell, own] of content.cells.entries()) {
    if (isFixed(form)) drawLetters(canvas, boundsOf(lattice, cell), own);
    markGround(drawing, cell);
  }
  for (const cell of content.cells.keys()) tintCell(drawing, cell);
  if (view.cursor !== undefined) drawCursor(drawing, view.cursor);
  return drawing;
}

function drawNumbers({ canvas, lattice, view, content, theme }: Drawing): void {
  const { layout, form, tops } = lattice;
  const styleOf = (house: House): Style => {
    const mark = content.marking.houses.get(house.index);
    if (view.cursor !== undefined && house.set.has(view.cursor)) return theme.styles.selected;
    return mark ? theme.chips[mark] : theme.styles.muted;
  };
  for (const row of layout.rows) {
    canvas.write(0, boundsOf(lattice, row.cells[0]).middle.y, glyphs(String(row.number), styleOf(row)));
  }
  // Cage sums and the numbers of regions have the top border.
  const isTopTaken = layout.rules.cages || layout.rules.regions;
  const y = form.numberLine || !isTopTaken ? 0 : tops[layout.size] - 1;
  for (const column of layout.columns) {
    const { x } = boundsOf(lattice, column.cells[0]).middle;
    const padding = glyphs(' ', {});
    for (const [at, glyph] of [...padding, ...glyphs(String(column.number), styleOf(column)), ...padding].entries()) {
      canvas.draw(x - 1 + at, y, glyph);
    }
  }
}

/** A cage's sum, and a region's number, are set into the line above its first cell. */
function drawLabels({ canvas, lattice, content, theme }: Drawing): void {
  const { layout, form } = lattice;
  for (const { cells, sum } of layout.cages) {
    const { x, y } = boundsOf(lattice, cells[0]);
    if (sum !== undefined) canvas.write(x, y - 1, glyphs(String(sum), { ...theme.styles.warning, bold: true }));
  }
  for (const { cells, number, index } of layout.rules.regions && form.cellWidth > 3 ? layout.boxes : []) {
    const mark = content.marking.houses.get(index);
    const label = glyphs(`#${number}`, mark ? theme.chips[mark] : theme.styles.accent);
    // The end of a full cell above may stand in that line, and then the next cell's will do.
    const places = cells
      .map((cell) => boundsOf(lattice, cell).middle)
      .map(({ x, y }) => ({ x, y: y - 1 - (form.cellHeight >> 1) }));
    const { x, y } = places.find(({ x, y }) => canvas.at(x + 1, y).kind !== 'text') ?? places[0];
    canvas.write(x, y, label);
  }
}

function drawCursor({ canvas, lattice, theme }: Drawing, cell: number): void {
  const { x, width, middle } = boundsOf(lattice, cell);
  const style = { ...theme.styles.accent, bold: true };
  canvas.write(x - 1, middle.y, glyphs('▸', style));
  canvas.write(x + width, middle.y, glyphs('◂', style));
}
