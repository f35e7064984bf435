import { type Layout, outlineOf } from '../../grid/layout.ts';
import type { Size } from '../frame/text.ts';
import type { Theme } from '../theme.ts';
import { holds } from './draw.ts';
import { type BoardForm, bareFormsOf, fitsIn, formsOf, isFixed, sizeOf } from './form.ts';
import type { BoardView } from './view.ts';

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
const LINES_BELOW = 8;
const FEWEST_LINES_BELOW = 2;

/** The best form that leaves room for text, or else the smallest, if that leaves any. `suits` may turn one down. */
export function arrange(
  layout: Layout,
  room: Size,
  forms: readonly BoardForm[] = formsOf(layout),
  suits: (form: BoardForm) => boolean = () => true,
): Arrangement | undefined {
  // Fixed places are worth a line of text. A line for the column numbers is not, while there are few.
  const wanted = (form: BoardForm): number => LINES_BELOW - (isFixed(form) ? 1 : 0) + (form.numberLine ? 3 : 0);
  const best = forms.map((form) => withText(layout, form, room, wanted(form))).find((each) => each && suits(each.form));
  if (best) return best;
  const smallest = forms.findLast(suits);
  return smallest && withText(layout, smallest, room, FEWEST_LINES_BELOW);
}

function withText(layout: Layout, form: BoardForm, room: Size, linesBelow: number): Arrangement | undefined {
  const board = sizeOf(layout, form);
  if (!fitsIn(board, room)) return undefined;
  const spare = { columns: room.columns - board.columns - GAP, rows: room.rows - board.rows };
  if (spare.columns >= NARROWEST_TEXT) {
    const margin = Math.min(spare.rows, 1);
    const text = { columns: Math.min(spare.columns, WIDEST_TEXT), rows: room.rows - margin };
    return { form, board, place: 'beside', text, margin };
  }
  if (spare.rows < linesBelow) return undefined;
  return { form, board, place: 'below', text: { ...room, rows: spare.rows }, margin: 0 };
}

/**
 * A view with its arrangement. From 80x24 up there is always a form that shows all of it. In a lower window, cells that
 * are too full for one line lose the fellows' emphasis, but never a candidate: then there is no arrangement.
 */
export function fitted(
  wanted: BoardView,
  room: Size,
  theme: Theme,
  isBare = false,
): { view: BoardView; arrangement?: Arrangement } {
  const layout = outlineOf(wanted.grid.rules);
  if (isBare) return { view: wanted, arrangement: arrange(layout, room, bareFormsOf(layout)) };
  for (const view of [wanted, { ...wanted, showsFellows: false }]) {
    const arrangement = arrange(layout, room, formsOf(layout), (form) => holds(view, form, theme));
    if (arrangement) return { view, arrangement };
  }
  return { view: wanted };
}
