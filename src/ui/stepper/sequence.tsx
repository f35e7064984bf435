import { type ReactNode, useMemo, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { Pager } from '../board/pager.tsx';
import type { BoardView } from '../board/view.ts';
import type { Actions, Binding } from '../frame/keys.ts';
import { List } from '../frame/list.tsx';
import type { Note } from '../frame/note.tsx';
import { useShell } from '../frame/shell.ts';
import { positionsAlong } from './state.ts';
import { STEP_KEYS, stepActions, stepNote, stepRows } from './step.ts';

/** A page that is no step. */
export interface Page {
  readonly view: BoardView;
  readonly note: Note;
}

interface SequenceProps {
  readonly title: string;
  readonly status: (at: number) => ReactNode;
  readonly start: Grid;
  readonly steps: readonly ExplainedStep[];
  /** Pages before and after the steps. With no steps there must be one. */
  readonly opening?: Page;
  readonly ending?: (end: Grid) => Page;
  readonly hideMarks?: boolean;
  /** More keys, and what they do at the position on show. */
  readonly bindings?: readonly Binding[];
  readonly actionsAt?: (grid: Grid) => Actions<string>;
}

/** A few steps from a position, to go through one at a time. */
export function Sequence(props: SequenceProps): ReactNode {
  const { title, status, start, steps, opening, ending, hideMarks, bindings = [], actionsAt } = props;
  const shell = useShell();
  const { theme } = shell;
  const grids = useMemo(() => positionsAlong(start, steps), [start, steps]);
  const pages = [opening ?? [], steps, ending?.(grids[steps.length]) ?? []].flat();
  const [wanted, setAt] = useState(0);
  const at = Math.min(wanted, pages.length - 1);
  const first = opening ? 1 : 0;
  const page = pages[at];
  const step = 'view' in page ? undefined : page;
  const grid = grids[Math.max(0, at - first)];
  const { view, note } =
    'view' in page ? page : { view: { grid, picture: page.picture, effects: page }, note: stepNote(theme, page) };
  const stepRow = stepRows(theme, layoutOf(start.rules), steps);
  const row = (index: number, width: number): string => {
    const each = pages[index];
    return 'view' in each ? `    ${each.note.title}` : stepRow(each, String(index + 1 - first), width);
  };
  return (
    <Pager
      noun="step"
      at={at}
      last={pages.length - 1}
      onGo={setAt}
      title={title}
      status={status(at)}
      bindings={[...bindings, ...STEP_KEYS]}
      actions={{ ...actionsAt?.(grid), ...stepActions(shell, grid, step) }}
      view={{ ...view, hideMarks }}
      note={note}
      asideIs="list"
      aside={(room) =>
        steps.length > 0 && <List count={pages.length} selected={at} row={row} size={room} onSelect={setAt} />
      }
    />
  );
}
