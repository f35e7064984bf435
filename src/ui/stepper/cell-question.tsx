import { type ReactNode, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { CURSOR_KEY, movedCursor } from '../board/selection.ts';
import type { Binding } from '../frame/keys.ts';
import type { Note } from '../frame/note.tsx';
import { useShell } from '../frame/shell.ts';

interface CellQuestionProps {
  readonly title: string;
  readonly grid: Grid;
  /** Where the cursor starts. */
  readonly cell: number;
  /** The keys that ask about the cell, and about a digit in it. */
  readonly bindings: readonly Binding<'cell' | 'digit'>[];
  readonly noteAt: (cell: number) => Note;
  readonly onAsk: (cell: number, digit?: number) => void;
}

/** A cursor to pick a cell or a candidate with. */
export function CellQuestion({ title, grid, cell: start, bindings, noteAt, onAsk }: CellQuestionProps): ReactNode {
  const { notify } = useShell();
  const [cell, setCell] = useState(start);
  const { size } = grid.rules;
  return (
    <BoardScreen<'move' | 'cell' | 'digit'>
      title={title}
      bindings={[CURSOR_KEY, ...bindings]}
      actions={{
        move: (key) => setCell(movedCursor(cell, key, size)),
        cell: () => onAsk(cell),
        digit: (key) =>
          key === '0' || Number(key) > size
            ? notify(`The digits here run from 1 to ${size}.`)
            : onAsk(cell, Number(key)),
      }}
      onPick={(click) => {
        setCell(click.cell);
        if (click.digit || click.cell === cell) onAsk(click.cell, click.digit);
      }}
      view={{ grid, cursor: cell }}
      note={noteAt(cell)}
    />
  );
}
