import { type Grid, kindsOf } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { capitalised, counted } from '../step/wording.ts';

/** "Classic 9x9", "Diagonal killer 6x6". */
export function sayVariant(grid: Grid): string {
  const { size } = grid.rules;
  const words = kindsOf(grid).map((kind) => (kind === 'latin' || kind === 'sukaku' ? capitalised(kind) : kind));
  return `${capitalised(words.join(' ') || 'classic')} ${size}x${size}`;
}

/** "Classic 9x9, 24 givens, 3 entries". */
export function sayPuzzle(grid: Grid): string {
  const cages = grid.rules.cages?.length ?? 0;
  const [givens, entries] = [grid.givens, grid.entries].map((digits) => digits.filter(Boolean).length);
  const facts = [
    cages > 0 && counted(cages, 'cage'),
    (givens > 0 || cages === 0) && counted(givens, 'given'),
    entries > 0 && counted(entries, 'entry', 'entries'),
  ];
  return [sayVariant(grid), ...facts].filter(Boolean).join(', ');
}

/** The rules beyond those of rows and columns, and how the board shows them. */
export function sayRules({ rules }: Grid): string[] {
  const { boxes, cages, diagonals } = layoutOf(rules);
  const diagonal = diagonals.length > 1 ? 'Each marked diagonal' : 'The marked diagonal';
  return [
    boxes.length === 0 && 'There are no boxes: only rows and columns hold each digit once.',
    rules.regions && 'Each region, in a heavy outline, holds each digit once.',
    diagonals.length > 0 && `${diagonal} holds each digit once.`,
    cages.length > 0 &&
      'Solid lines outline the cages. The digits of a cage differ, and add up to the sum on its top edge.',
  ].filter((sentence) => typeof sentence === 'string');
}
