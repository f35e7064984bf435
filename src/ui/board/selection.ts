import { type Actions, bind } from '../frame/keys.ts';
import type { BoardClick } from './board.tsx';
import type { BoardView } from './view.ts';

export const CURSOR_KEY = bind('move', 'Move the cursor', 'move');

const MOVES = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
] as const;

/** The cell that one of `CURSOR_KEY`'s keys leads to. The cursor wraps round at the edges. */
export function movedCursor(cell: number, key: string, size: number): number {
  const [down, right] = MOVES[CURSOR_KEY.keys.indexOf(key) % MOVES.length];
  return ((Math.floor(cell / size) + down + size) % size) * size + ((cell + right + size) % size);
}

/** The cursor, and the cells that it has gathered. */
export interface Selection {
  readonly cursor: number;
  /** In the order in which they were taken. Empty while the cursor stands alone. */
  readonly cells: readonly number[];
  /** Plain moves gather cells too. */
  readonly isSweeping: boolean;
}

export const SELECTION_KEYS = [
  { ...CURSOR_KEY, hint: undefined },
  bind('extend', 'Select more cells'),
  bind('select', 'Select as you move, or stop'),
];

export function selectionAt(cursor: number): Selection {
  return { cursor, cells: [], isSweeping: false };
}

/** What a key acts on. */
export function selectedCells({ cursor, cells }: Selection): readonly number[] {
  return cells.length > 0 ? cells : [cursor];
}

/** Going back over a cell keeps it, so that a shape may branch. */
function extendedTo(selection: Selection, cursor: number): Selection {
  return { ...selection, cursor, cells: [...new Set([...selectedCells(selection), cursor])] };
}

export function selectionActions(
  selection: Selection,
  size: number,
  select: (selection: Selection) => void,
): Actions<'move' | 'extend' | 'select'> {
  const { cursor, isSweeping } = selection;
  const next = (key: string): number => movedCursor(cursor, key, size);
  return {
    move: (key) => select(isSweeping ? extendedTo(selection, next(key)) : selectionAt(next(key))),
    extend: (key) => select(extendedTo(selection, next(key.replace('shift-', '')))),
    select: () => select(isSweeping ? selectionAt(cursor) : { ...extendedTo(selection, cursor), isSweeping: true }),
  };
}

/** A click moves the cursor, a drag gathers cells, and a click with a key held adds or drops one. */
export function afterClick(selection: Selection, { cell, adds }: BoardClick): Selection {
  if (!adds) return selectionAt(cell);
  // A hand that slips within the cell has not dragged.
  if (adds === 'drag') return cell === selection.cursor ? selection : extendedTo(selection, cell);
  const rest = selection.cells.filter((other) => other !== cell);
  const isDropped = rest.length > 0 && rest.length < selection.cells.length;
  return isDropped ? { ...selection, cursor: rest[rest.length - 1], cells: rest } : extendedTo(selection, cell);
}

export function viewOfSelection({ cursor, cells }: Selection): Pick<BoardView, 'cursor' | 'selected'> {
  return { cursor, selected: cells };
}
