// What lies behind each cell's digits.
import { countOf, hasDigit } from '../../grid/digits.ts';
import { valuesOf } from '../../grid/grid.ts';
import type { House, Layout } from '../../grid/layout.ts';
import type { Marking } from '../../step/marking.ts';
import type { Tint } from '../theme.ts';
import type { BoardView } from './view.ts';

/** The digit that the cursor rests on, while nothing else asks for the eye. */
export function restingDigit({ grid, cursor, showsFellows, picture, filter, selected = [] }: BoardView): number {
  const isCalm = showsFellows && !picture && !filter && selected.length === 0;
  return isCalm && cursor !== undefined ? grid.givens[cursor] || grid.entries[cursor] : 0;
}

export function restingHouses(view: BoardView, { housesOf }: Layout): readonly House[] {
  return restingDigit(view) ? housesOf[view.cursor ?? 0] : [];
}

/** A cell is filtered by its marks on show or, where it has none, by all that it may still take. */
export function passesFilter({ grid, pencilMarks, filter }: BoardView, cell: number): boolean {
  const digits = pencilMarks?.[cell] || grid.candidates[cell];
  return filter === 'pairs' ? countOf(digits) === 2 : filter !== undefined && hasDigit(digits, filter);
}

/** Each cell's tint, apart from the cursor's and the selection's. */
export function groundsOf(view: BoardView, layout: Layout, marking: Marking): (Tint | undefined)[] {
  const { doubtful, undecided, spare, drawings, picture } = view;
  const houses = restingHouses(view, layout);
  return valuesOf(view.grid).map((value, cell) => {
    const own = marking.cells.get(cell) ?? drawings?.cells?.get(cell);
    if (own) return own;
    if (doubtful?.includes(cell)) return 'doubtful';
    if (!value && !picture && passesFilter(view, cell)) return 'filter';
    if (undecided?.includes(cell)) return 'undecided';
    if (spare?.includes(cell)) return 'spare';
    return houses.some(({ set }) => set.has(cell)) ? 'house' : undefined;
  });
}
