import type { ReadOptions } from '../../formats/read.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import { layoutOf } from '../../grid/layout.ts';
import { MIN_SIZE, type Rules } from '../../grid/rules.ts';
import { movedCursor } from '../board/cursor.ts';

type Variant = NonNullable<ReadOptions['variant']>;

/** A puzzle as it is being typed in. */
export interface Draft {
  readonly size: number;
  readonly variant: Variant;
  /** By row and column, always of the largest size, so that a change of size loses nothing. */
  readonly rows: readonly (readonly number[])[];
  readonly cursor: number;
}

type DraftEvent =
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'move'; readonly key: string }
  | { readonly type: 'erase' | 'clear' | 'nextSize' | 'nextVariant' };

const VARIANTS: readonly Variant[] = ['classic', 'diagonal', 'latin'];

export function startDraft(variant: Variant = 'classic'): Draft {
  return { size: MAX_SIZE, variant, rows: new Array(MAX_SIZE).fill(new Array(MAX_SIZE).fill(0)), cursor: 0 };
}

export function rulesOf({ size, variant }: Pick<Draft, 'size' | 'variant'>): Rules {
  return { size, boxes: variant !== 'latin', ...(variant === 'diagonal' && { diagonals: 'both' }) };
}

export function givensOf({ rows, size }: Draft): number[] {
  return rows.slice(0, size).flatMap((row) => row.slice(0, size).map((digit) => (digit <= size ? digit : 0)));
}

/** The cells whose digit is repeated in a house or cage. */
export function clashesIn(rules: Rules, values: readonly number[]): number[] {
  return layoutOf(rules).peersOf.flatMap((peers, cell) =>
    values[cell] && peers.some((peer) => values[peer] === values[cell]) ? cell : [],
  );
}

function withDigit(draft: Draft, cell: number, digit: number): Draft {
  const row = Math.floor(cell / draft.size);
  return { ...draft, rows: draft.rows.with(row, draft.rows[row].with(cell % draft.size, digit)) };
}

/** Anything but a digit leaves the cell blank. The cursor stays on the last cell, so that nothing is typed over. */
function typeOne(draft: Draft, character: string): Draft {
  const digit = Number(character) || 0;
  if (digit > draft.size) return draft;
  return { ...withDigit(draft, draft.cursor, digit), cursor: Math.min(draft.cursor + 1, draft.size ** 2 - 1) };
}

export function reduceDraft(draft: Draft, event: DraftEvent): Draft {
  const { size, cursor } = draft;
  switch (event.type) {
    case 'type':
      return [...event.text].reduce(typeOne, draft);
    case 'move':
      return { ...draft, cursor: movedCursor(cursor, event.key, size) };
    case 'clear':
      return withDigit(draft, cursor, 0);
    case 'erase': {
      const cell = givensOf(draft)[cursor] ? cursor : Math.max(0, cursor - 1);
      return { ...withDigit(draft, cell, 0), cursor: cell };
    }
    case 'nextSize':
      return { ...draft, size: size > MIN_SIZE ? size - 1 : MAX_SIZE, cursor: 0 };
    case 'nextVariant':
      return { ...draft, variant: VARIANTS[(VARIANTS.indexOf(draft.variant) + 1) % VARIANTS.length] };
  }
}
