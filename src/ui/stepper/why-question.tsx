import { type ReactNode, useState } from 'react';
import { cellOf } from '../../grid/candidate.ts';
import { layoutOf } from '../../grid/layout.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { CURSOR_KEY, movedCursor } from '../board/cursor.ts';
import { type Binding, DIGIT_KEYS } from '../frame/bindings.ts';
import { useShell } from '../frame/shell.ts';
import type { Path } from './state.ts';

interface WhyQuestionProps {
  readonly path: Path;
  /** How many of the path's steps lie behind the position shown. */
  readonly taken: number;
}

export const WHY_KEYS = [
  CURSOR_KEY,
  {
    action: 'cell',
    keys: ['enter', 'w', 'space'],
    does: 'Why the cell has its digit',
    hint: ['Enter', 'why this cell'],
  },
  {
    action: 'digit',
    keys: DIGIT_KEYS,
    shown: '1-9',
    does: 'Why a digit is ruled out',
    hint: ['1-9', 'why not'],
  },
] as const satisfies readonly Binding[];

/** A cursor to ask about any cell or candidate. It starts where the current step acts. */
export function WhyQuestion({ path: { steps, grids }, taken }: WhyQuestionProps): ReactNode {
  const { theme, open, notify } = useShell();
  const grid = grids[taken];
  const { size, nameOf } = layoutOf(grid.rules);
  const [cell, setCell] = useState(cellOf(steps[taken]?.placements[0] ?? steps[taken]?.eliminations[0] ?? 0));
  const name = theme.accent(nameOf[cell]);
  const askWhy = (digit?: number): void => {
    const moves = steps.map(({ technique, placements, eliminations }) => ({ technique, placements, eliminations }));
    if (digit && digit > size) notify(`The digits here run from 1 to ${size}.`);
    else open({ screen: 'because', question: { start: grids[0], moves, cell, digit } });
  };
  const paragraphs = grid.givens[cell]
    ? [`${name} is a given. Move to any other cell to see the steps that decide it.`]
    : [
        `${theme.strong('Enter')} shows only the steps that decide ${name}, in order.`,
        `${theme.strong('A digit')} shows only the steps that rule it out of ${name}.`,
      ];
  return (
    <BoardScreen
      title="Why?"
      bindings={WHY_KEYS}
      actions={{
        move: (key) => setCell(movedCursor(cell, key, size)),
        cell: () => askWhy(),
        digit: (key) => askWhy(Number(key)),
      }}
      view={{ grid, cursor: cell }}
      note={{ title: `Why ${nameOf[cell]}?`, paragraphs }}
    />
  );
}
