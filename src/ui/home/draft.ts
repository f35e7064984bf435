import type { ReadOptions } from '../../formats/read.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import { MIN_SIZE, type Rules } from '../../grid/rules.ts';
import { movedCursor } from '../board/cursor.ts';

type Variant = NonNullable<ReadOptions['variant']>;

/** Whose a digit is: the puzzle's, or the solver's own. */
export type Kind = 'printed' | 'own';

interface Square {
  readonly digit: number;
  readonly kind: Kind;
}

/** A puzzle as it is being copied from paper. */
export interface Draft {
  readonly rules: Rules;
  /** By row and column of the largest grid, so that a change of size loses nothing. */
  readonly squares: readonly Square[];
  readonly cursor: number;
  /** The kind of digit that is being typed. */
  readonly kind: Kind;
  /** The cursor had no next cell to move on to. More typing would only write over the last. */
  readonly isAtEnd: boolean;
  readonly hasJustTyped?: boolean;
  /** As it was before the last change to its digits or rules. */
  readonly before?: Draft;
}

type Sheet = Pick<Draft, 'rules' | 'squares'>;

export type DraftEvent =
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'move'; readonly key: string }
  | { readonly type: 'point'; readonly cell: number }
  | { readonly type: 'rubOut'; readonly cells: readonly number[] }
  | { readonly type: 'load'; readonly grid: Grid }
  | { readonly type: 'erase' | 'insert' | 'closeUp' | 'nextRow' | 'undo' }
  | { readonly type: 'otherKind' | 'convert' | 'nextSize' | 'nextVariant' };

const BLANK: Square = { digit: 0, kind: 'printed' };
const NO_SQUARES: readonly Square[] = new Array(MAX_SIZE ** 2).fill(BLANK);
const OTHER = { printed: 'own', own: 'printed' } as const;
const NEXT_VARIANT = { classic: 'diagonal', diagonal: 'latin', latin: 'classic' } as const;

export function variantOf({ diagonals, boxes }: Rules): Variant {
  return diagonals ? 'diagonal' : boxes === false ? 'latin' : 'classic';
}

function rulesFor(size: number, variant?: Variant): Rules {
  return { size, boxes: variant !== 'latin', ...(variant === 'diagonal' && { diagonals: 'both' }) };
}

export function startDraft(variant?: Variant): Draft {
  return { rules: rulesFor(MAX_SIZE, variant), squares: NO_SQUARES, cursor: 0, kind: 'printed', isAtEnd: false };
}

function placeOf({ size }: Rules, cell: number): number {
  return Math.floor(cell / size) * MAX_SIZE + (cell % size);
}

/** The squares in view, by cell. */
function squaresOf({ rules, squares }: Sheet): Square[] {
  const inView = Array.from({ length: rules.size ** 2 }, (_, cell) => squares[placeOf(rules, cell)]);
  return inView.map((square) => (square.digit > rules.size ? BLANK : square));
}

/** It has no candidates, and its digits may clash. */
export function gridOf(sheet: Sheet): Grid {
  const squares = squaresOf(sheet);
  const digitsOf = (kind: Kind): number[] => squares.map((square) => (square.kind === kind ? square.digit : 0));
  return {
    rules: sheet.rules,
    givens: digitsOf('printed'),
    entries: digitsOf('own'),
    candidates: squares.map(() => 0),
  };
}

/** Writes squares from a cell on. */
function written(draft: Draft, from: number, changed: readonly Square[]): Draft {
  const squares = [...draft.squares];
  for (const [at, square] of changed.entries()) squares[placeOf(draft.rules, from + at)] = square;
  return { ...draft, squares };
}

/** The cells that typing visits. One's own digits go between the printed ones. */
export function openCells(draft: Draft): number[] {
  return squaresOf(draft).flatMap(({ digit, kind }, cell) =>
    draft.kind === 'own' && kind === 'printed' && digit ? [] : cell,
  );
}

/** Anything but a digit leaves the cell blank. */
function typeOne(draft: Draft, character: string): Draft {
  const { cursor, kind, isAtEnd, rules } = draft;
  const digit = Number(character) || 0;
  const open = openCells(draft);
  if (isAtEnd || digit > rules.size) return draft;
  const next = open.find((cell) => cell > cursor);
  const typed = open.includes(cursor) ? written(draft, cursor, [{ digit, kind }]) : draft;
  return { ...typed, cursor: next ?? cursor, isAtEnd: next === undefined };
}

function pointed(draft: Draft, cursor: number): Draft {
  return { ...draft, cursor, isAtEnd: false };
}

function changed(draft: Draft, event: DraftEvent): Draft {
  const { rules, cursor, isAtEnd } = draft;
  const squares = squaresOf(draft);
  const open = openCells(draft);
  const here = pointed(draft, cursor);
  switch (event.type) {
    case 'type':
      return [...event.text].reduce(typeOne, draft);
    case 'move':
      return pointed(draft, movedCursor(cursor, event.key, rules.size));
    case 'point':
      return pointed(draft, event.cell);
    case 'nextRow':
      return pointed(draft, Math.ceil(cursor / rules.size) * rules.size);
    case 'rubOut':
      return event.cells.reduce((rest, cell) => written(rest, cell, [BLANK]), here);
    case 'erase': {
      const staysHere = isAtEnd || (squares[cursor].digit && open.includes(cursor));
      const cell = staysHere ? cursor : open.findLast((each) => each < cursor);
      return cell === undefined ? draft : written(pointed(draft, cell), cell, [BLANK]);
    }
    case 'insert':
      return written(here, cursor, [BLANK, ...squares.slice(cursor, -1)]);
    case 'closeUp':
      return written(here, cursor, [...squares.slice(cursor + 1), BLANK]);
    case 'otherKind': {
      const other = { ...draft, kind: OTHER[draft.kind] };
      // Someone who has just typed the last cell goes over the grid again, from the top.
      return pointed(other, isAtEnd ? (openCells(other)[0] ?? cursor) : cursor);
    }
    case 'convert':
      return written(here, cursor, [{ ...squares[cursor], kind: OTHER[squares[cursor].kind] }]);
    case 'nextSize': {
      const size = rules.size > MIN_SIZE ? rules.size - 1 : MAX_SIZE;
      return { ...pointed(draft, 0), rules: rulesFor(size, variantOf(rules)) };
    }
    case 'nextVariant':
      return { ...draft, rules: rulesFor(rules.size, NEXT_VARIANT[variantOf(rules)]) };
    case 'load': {
      const { rules, givens, entries } = event.grid;
      const loaded = givens.map(
        (given, cell): Square => ({ digit: given || entries[cell], kind: given ? 'printed' : 'own' }),
      );
      const whole = written({ ...draft, rules, squares: NO_SQUARES, kind: 'own' }, 0, loaded);
      return pointed(whole, Math.max(0, givens.indexOf(0)));
    }
    case 'undo':
      return draft.before ?? draft;
  }
}

export function reduceDraft(draft: Draft, event: DraftEvent): Draft {
  const next = { ...changed(draft, event), hasJustTyped: event.type === 'type' };
  const isEdit = event.type !== 'undo' && (next.squares !== draft.squares || next.rules !== draft.rules);
  return isEdit ? { ...next, before: draft } : next;
}
