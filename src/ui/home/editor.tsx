import { type ReactNode, useReducer } from 'react';
import { readText } from '../../formats/read.ts';
import { createGrid, type Grid } from '../../grid/grid.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { CURSOR_KEY } from '../board/cursor.ts';
import { type Binding, DIGIT_KEYS } from '../frame/bindings.ts';
import { useShell } from '../frame/shell.ts';
import { sayPuzzle } from '../puzzle-text.ts';
import { reportError } from '../sharing.ts';
import type { Key } from '../terminal/input.ts';
import { clashesIn, givensOf, reduceDraft, rulesOf, startDraft } from './draft.ts';
import { openPaste } from './opening.ts';

export const EDITOR_KEYS = [
  { action: 'digit', keys: DIGIT_KEYS, shown: '1-9', does: 'Write a given, and move on', hint: ['1-9', 'given'] },
  { action: 'blank', keys: ['space', '.', '0'], does: 'Leave a blank, and move on', hint: ['Space', 'blank'] },
  { action: 'solve', keys: ['enter'], does: 'Step through the puzzle', hint: ['Enter', 'solve'] },
  CURSOR_KEY,
  { action: 'erase', keys: ['backspace'], does: 'Rub out the last digit' },
  { action: 'clear', keys: ['delete', 'x'], does: 'Clear this cell' },
  { action: 'size', keys: ['s'], does: 'Change the size', hint: ['s', 'size'] },
  { action: 'variant', keys: ['v'], does: 'Classic, diagonal or Latin', hint: ['v', 'variant'] },
] as const satisfies readonly Binding[];

const GUIDE = [
  'Type the puzzle row by row: a digit for each given, and a space, a dot or 0 for each blank. Stuck halfway? Type your own digits too. Then press Enter.',
  'Or paste it in any format: a line, a grid, pencil marks, a link. Jigsaws and killers come in that way, or from a file.',
];

/** A grid to type a puzzle into, empty but for what has been `typed` already. */
export function Editor({ typed = '' }: { readonly typed?: string }): ReactNode {
  const shell = useShell();
  const { theme, open, readOptions } = shell;
  const [draft, dispatch] = useReducer(reduceDraft, readOptions.variant, (variant) =>
    reduceDraft(startDraft(variant), { type: 'type', text: typed }),
  );
  const rules = rulesOf(draft);
  const givens = givensOf(draft);
  const blanks = givens.map(() => 0);
  const grid: Grid = { rules, givens, entries: blanks, candidates: blanks };
  const solve = (): void => {
    try {
      open({ screen: 'step', grid: createGrid({ rules, givens }) });
    } catch (error) {
      reportError(shell, error);
    }
  };
  // A few rows of digits are no puzzle, but they can be the next part of this one.
  const paste = (key: Key): void => {
    const options = { variant: draft.variant };
    const cells = key.pasted?.replace(/\s/g, '') ?? '';
    const isPart = /^[\d.]+$/.test(cells) && cells.length < givens.length && !readText(cells, options)[0].grid;
    if (isPart) dispatch({ type: 'type', text: cells.slice(0, givens.length - draft.cursor) });
    else openPaste({ ...shell, readOptions: options }, key);
  };
  return (
    <BoardScreen
      title="Type or paste a puzzle"
      bindings={EDITOR_KEYS}
      actions={{
        digit: (text) => dispatch({ type: 'type', text }),
        blank: () => dispatch({ type: 'type', text: '.' }),
        solve,
        move: (key) => dispatch({ type: 'move', key }),
        erase: () => dispatch({ type: 'erase' }),
        clear: () => dispatch({ type: 'clear' }),
        size: () => dispatch({ type: 'nextSize' }),
        variant: () => dispatch({ type: 'nextVariant' }),
      }}
      onOtherKey={paste}
      view={{ grid, cursor: draft.cursor, clashes: clashesIn(rules, givens) }}
      note={{ title: sayPuzzle(grid), paragraphs: [GUIDE[0], theme.muted(GUIDE[1])] }}
    />
  );
}
