import { type House, type Layout, layoutOf } from '../../grid/layout.ts';
import type { Style, Theme } from '../theme.ts';
import { BLANK, Canvas, type Glyph, glyphs } from './canvas.ts';
import { type CellContent, contentOf, drawCell, SHORTENINGS, widthNeeded } from './cell.ts';
import { type BoardForm, hasRuleAbove, sizeOf } from './form.ts';
import { drawLines, type Lattice, latticeOf } from './lattice.ts';
import { type Marking, markingOf, SHADE } from './marks.ts';
import type { BoardView } from './view.ts';

interface Drawing {
  readonly canvas: Canvas;
  readonly lattice: Lattice;
  readonly view: BoardView;
  readonly marking: Marking;
  readonly theme: Theme;
}

/** A board as one styled string a line, always of the size that `sizeOf` gives. */
export function drawBoard(view: BoardView, form: BoardForm, theme: Theme): string[] {
  const layout = layoutOf(view.grid.rules);
  const marking = markingOf(view);
  const contents = layout.nameOf.map((_, cell) => contentOf(view, marking, theme, cell));
  const lattice = latticeOf(layout, form, columnWidths(layout, form, contents));
  const { columns, rows } = sizeOf(layout, form);
  const drawing = { canvas: new Canvas(columns, rows), lattice, view, marking, theme };
  drawLines(drawing.canvas, lattice, theme);
  for (const [cell, content] of contents.entries()) placeCell(drawing, cell, content);
  drawNumbers(drawing);
  drawSums(drawing);
  for (const cell of contents.keys()) tintCell(drawing, cell);
  if (view.cursor !== undefined) drawCursor(drawing, view.cursor);
  return drawing.canvas.toStrings();
}

/** Columns are equal until a cell on one line needs more, which it takes from the columns with most to spare. */
function columnWidths(layout: Layout, form: BoardForm, contents: readonly CellContent[]): number[] {
  const widths = layout.columns.map(() => form.cellWidth);
  if (form.cellHeight > 1) return widths;
  for (const shortening of SHORTENINGS.toReversed()) {
    const needs = layout.columns.map(({ cells }) =>
      Math.max(3, ...cells.map((cell) => widthNeeded(contents[cell], shortening) + diagonalsAt(layout, cell).length)),
    );
    for (;;) {
      const spare = widths.map((width, column) => width - needs[column]);
      const [least, most] = [Math.min(...spare), Math.max(...spare)];
      if (least >= 0 || most <= 0) break;
      widths[spare.indexOf(least)]++;
      widths[spare.indexOf(most)]--;
    }
  }
  return widths;
}

function diagonalsAt(layout: Layout, cell: number): House[] {
  return layout.housesOf[cell].filter(({ kind }) => kind === 'diagonal');
}

function boundsOf({ layout, lefts, tops }: Lattice, cell: number): { x: number; y: number; width: number } {
  const column = layout.columnOf[cell].number - 1;
  return { x: lefts[column] + 1, y: tops[layout.rowOf[cell].number - 1], width: lefts[column + 1] - lefts[column] - 1 };
}

function tintOf({ lattice, view, marking, theme }: Drawing, cell: number): Style | undefined {
  const mark = marking.cells.get(cell);
  if (cell === view.cursor) return theme.tints?.cursor;
  if (mark) return theme.tints?.[mark];
  return diagonalsAt(lattice.layout, cell).length > 0 ? theme.tints?.diagonal : undefined;
}

function placeCell(drawing: Drawing, cell: number, content: CellContent): void {
  const { canvas, lattice, view, marking, theme } = drawing;
  const { layout, form } = lattice;
  const { x, y, width } = boundsOf(lattice, cell);
  const lines = drawCell(content, form, width, layout.size);
  // With no lines between the cells, an empty one would not show at all. A cage has none, which matters in play.
  const isUnlined = (!form.ruled && form.cellHeight === 1) || (layout.cages.length > 0 && view.cursor !== undefined);
  if (content.figures.length === 0 && isUnlined) {
    lines[(form.cellHeight - 1) >> 1][(width - 1) >> 1] = { char: '·', style: theme.styles.muted };
  }
  for (const { number } of diagonalsAt(layout, cell)) slash(lines, number === 1, theme.styles.muted);
  if (!theme.tints && marking.cells.has(cell)) {
    for (const line of lines)
      for (const end of [0, width - 1]) fill(line, end, { char: SHADE, style: theme.styles.faint });
  }
  // With no line to spare between tall cells, an underline parts them.
  if (form.cellHeight > 1 && !hasRuleAbove(layout, form, layout.rowOf[cell].number)) {
    lines[form.cellHeight - 1] = lines[form.cellHeight - 1].map((glyph) => ({
      ...glyph,
      style: { ...(glyph === BLANK ? theme.styles.rule : glyph.style), underline: true },
    }));
  }
  for (const [down, line] of lines.entries()) canvas.write(x, y + down, line);
}

/** Tints a cell, and the lines between it and shaded neighbours, so that a house reads as one band. */
function tintCell(drawing: Drawing, cell: number): void {
  const { canvas, lattice, marking, theme } = drawing;
  const { layout, form } = lattice;
  const tint = tintOf(drawing, cell);
  if (!tint) return;
  const { x, y, width } = boundsOf(lattice, cell);
  const shaded = layout.housesOf[cell].filter(({ index }) => marking.houses.has(index));
  // The line takes the tint of the house that runs across it, whatever else marks the cell.
  const tintJoining = (...others: number[]): Style | undefined => {
    const house = shaded.findLast(({ set }) => others.every((other) => set.has(other)));
    const mark = house && marking.houses.get(house.index);
    return mark && theme.tints?.[mark];
  };
  const [row, column] = [layout.rowOf[cell].number - 1, layout.columnOf[cell].number - 1];
  const left = column > 0 && tintJoining(cell - 1);
  for (let down = 0; down < form.cellHeight; down++) {
    canvas.underlay(x, y + down, width, tint);
    if (left) canvas.underlay(x - 1, y + down, 1, left);
  }
  const above = row > 0 && hasRuleAbove(layout, form, row) && tintJoining(cell - layout.size);
  if (!above) return;
  const corner = left && tintJoining(cell - 1, cell - layout.size, cell - layout.size - 1);
  canvas.underlay(x, y - 1, width, above);
  if (corner) canvas.underlay(x - 1, y - 1, 1, corner);
}

function fill(line: Glyph[], x: number, glyph: Glyph): void {
  if (line[x] === BLANK) line[x] = glyph;
}

/** Runs a diagonal through the free corners of a cell. On one line, a second slash would only crowd the digits. */
function slash(lines: Glyph[][], isMain: boolean, style: Style): void {
  const glyph = { char: isMain ? '╲' : '╱', style };
  const last = lines[0].length - 1;
  const [near, far] = isMain ? [0, last] : [last, 0];
  const isNearFree = lines[0][near] === BLANK;
  fill(lines[0], near, glyph);
  if (lines.length > 1 || !isNearFree) fill(lines[lines.length - 1], far, glyph);
}

function drawNumbers({ canvas, lattice, view, marking, theme }: Drawing): void {
  const { layout, form, tops } = lattice;
  const styleOf = (house: House): Style => {
    const mark = marking.houses.get(house.index);
    if (view.cursor !== undefined && house.set.has(view.cursor)) return theme.styles.selected;
    return mark ? theme.chips[mark] : theme.styles.muted;
  };
  for (const row of layout.rows) {
    canvas.write(0, tops[row.number - 1] + ((form.cellHeight - 1) >> 1), glyphs(String(row.number), styleOf(row)));
  }
  // Cage sums have the top border.
  const y = form.numberLine || layout.cages.length === 0 ? 0 : tops[layout.size] - 1;
  for (const column of layout.columns) {
    const { x, width } = boundsOf(lattice, column.cells[0]);
    canvas.write(x + ((width - 1) >> 1) - 1, y, glyphs(` ${column.number} `, styleOf(column)));
  }
}

/** A sum is set into the outline above its cage's first cell. */
function drawSums({ canvas, lattice, theme }: Drawing): void {
  for (const { cells, sum } of lattice.layout.cages) {
    const { x, y } = boundsOf(lattice, cells[0]);
    if (sum !== undefined) canvas.write(x, y - 1, glyphs(String(sum), { ...theme.styles.warning, bold: true }));
  }
}

function drawCursor({ canvas, lattice, theme }: Drawing, cell: number): void {
  const { x, y, width } = boundsOf(lattice, cell);
  const middle = y + ((lattice.form.cellHeight - 1) >> 1);
  const style = { ...theme.styles.accent, bold: true };
  canvas.write(x - 1, middle, glyphs('▸', style));
  canvas.write(x + width, middle, glyphs('◂', style));
}
