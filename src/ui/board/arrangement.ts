import type { Layout } from '../../grid/layout.ts';
import type { Size } from '../frame/size.ts';
import { type BoardForm, fitsIn, formsOf, sizeOf } from './form.ts';

/** How a board and the text about it share the screen. */
export interface Arrangement {
  readonly form: BoardForm;
  readonly board: Size;
  /** Where the text goes, and the room that it has. */
  readonly place: 'beside' | 'below';
  readonly text: Size;
  /** Blank lines under the header, where the board leaves some over. */
  readonly margin: number;
}

export const GAP = 1;
const NARROWEST_TEXT = 26;
const WIDEST_TEXT = 84;
/** The lines wanted under a board, and those that will do where no form leaves as many. */
const LINES_BELOW = [8, 2];

/** The best form that leaves room for text, if any does. */
export function arrange(layout: Layout, room: Size): Arrangement | undefined {
  for (const [attempt, lines] of LINES_BELOW.entries()) {
    const forms = attempt === 0 ? formsOf(layout) : formsOf(layout).reverse();
    for (const form of forms) {
      const board = sizeOf(layout, form);
      if (!fitsIn(board, room)) continue;
      const spare = { columns: room.columns - board.columns - GAP, rows: room.rows - board.rows };
      if (spare.columns >= NARROWEST_TEXT) {
        const margin = Math.min(spare.rows, 1);
        const text = { columns: Math.min(spare.columns, WIDEST_TEXT), rows: room.rows - margin };
        return { form, board, place: 'beside', text, margin };
      }
      // A line for the column numbers is not worth one of the few lines of text.
      if (spare.rows >= lines + (form.numberLine ? 3 : 0)) {
        return { form, board, place: 'below', text: { ...room, rows: spare.rows }, margin: 0 };
      }
    }
  }
  return undefined;
}
