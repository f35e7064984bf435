import type { House } from '../../grid/layout.ts';
import type { Style, Theme } from '../theme.ts';
import { glyphs } from './canvas.ts';
import { drawLetters } from './cell.ts';
import { type Drawing, startDrawing } from './drawing.ts';
import { type BoardForm, isFixed, linksDrawn } from './form.ts';
import { drawHatching } from './hatching.ts';
import { boundsOf } from './lattice.ts';
import { drawLinks } from './lines.ts';
import { markGround, tintCell } from './shading.ts';
import type { BoardView } from './view.ts';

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
