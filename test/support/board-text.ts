import { stripVTControlCharacters } from 'node:util';
import { digitsOf } from '../../src/grid/digits.ts';
import { valuesOf } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { arrange } from '../../src/ui/board/arrangement.ts';
import { drawBoard, holds, startDrawing } from '../../src/ui/board/draw.ts';
import { formsOf } from '../../src/ui/board/form.ts';
import { boundsOf } from '../../src/ui/board/lattice.ts';
import { createTheme } from '../../src/ui/theme.ts';

const THEMES = [createTheme({ scheme: 'dark' }), createTheme({ scheme: 'plain' })];
const TERMINALS = [
  [80, 24],
  [120, 30],
  [140, 48],
];

const drawn = (view, form, theme) => drawBoard(view, form, theme).map(stripVTControlCharacters);

/** The digits that a person reads in each cell, from the characters alone. */
function digitsOnScreen(view, form, theme) {
  const lines = drawn(view, form, theme);
  const { lattice } = startDrawing(view, form, theme);
  const bare = drawn({ grid: view.grid, hideMarks: true }, form, theme);
  return view.grid.givens.map((_, cell) => {
    const { x, y, width, height } = boundsOf(lattice, cell);
    const within = (line) => line.slice(x, x + width);
    // A full cell goes on in the line under it, which may also hold a sum or a number.
    const below = [...within(lines[y + 1].replace(/#\d/g, '  '))].filter((char, at) => char !== bare[y + 1][x + at]);
    const text = [...lines.slice(y, y + height).map(within), ...(height === 1 && form.ruled ? below : [])].join('');
    const spelt = text.replace(/[^\d…]/g, '').replace(/(\d)…(?=(\d))/g, (_, a, b) => '123456789'.slice(a - 1, b - 1));
    return [...spelt].sort().join('');
  });
}

/** The cells that do not read as they should when this step is drawn, in three sizes, with colour and without. */
export function lossesOnScreen(grid, step): string[] {
  const view = { grid, picture: step.picture, effects: step };
  const layout = layoutOf(grid.rules);
  const expected = valuesOf(grid).map((value, cell) => String(value || digitsOf(grid.candidates[cell]).join('')));
  return THEMES.flatMap((theme) => {
    const forms = formsOf(layout).filter((form) => holds(view, form, theme));
    return TERMINALS.flatMap(([columns, rows]) => {
      const { form, board } = arrange(layout, { columns: columns - 2, rows: rows - 2 }, forms);
      if (startDrawing(view, form, theme).canvas.width > board.columns) return `too wide at ${columns}x${rows}`;
      return digitsOnScreen(view, form, theme).flatMap((digits, cell) =>
        digits === expected[cell] ? [] : `${layout.nameOf[cell]} reads ${digits} at ${columns}x${rows}`,
      );
    });
  });
}
