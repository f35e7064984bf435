import { type ReactNode, useMemo, useState } from 'react';
import { counted } from '../../step/wording.ts';
import { boardHelp } from '../board/legend.ts';
import { isCalled } from '../engine/technique-card.ts';
import { useJob } from '../engine/use-job.ts';
import { Busy } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import { LIST_KEYS, List, listActions } from '../frame/list.tsx';
import { insideOf, Panel } from '../frame/panel.tsx';
import { Prose } from '../frame/prose.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { Status } from './header.tsx';
import { FIND_KEY } from './keys.ts';
import { rowsOf } from './pages.ts';
import type { StepperState } from './state.ts';
import { STEP_KEYS, stepActions } from './step.ts';

interface LogProps {
  readonly state: StepperState;
  /** Only the steps of the techniques that have this in a name are listed. */
  readonly sought: string;
  readonly onFind: () => void;
  /** With the page that was picked, if any. */
  readonly onClose: (page?: number) => void;
}

export const LOG_KEYS = [
  bind('accept', 'Go to this step', 'go there'),
  { ...bind('switch'), action: 'accept' },
  FIND_KEY,
  ...STEP_KEYS,
  bind('close', 'Back to the board', 'back'),
];

/** The step log on a full page, where it has room for each step's notation and can be searched. */
export function Log({ state, sought, onFind, onClose }: LogProps): ReactNode {
  const shell = useShell();
  const { theme, body } = shell;
  const { steps, grids } = state.log;
  const rows = rowsOf(theme, state);
  const { result: cards, isRunning } = useJob('catalogue', sought ? {} : undefined);
  const pages = useMemo(() => {
    if (!sought) return Array.from({ length: rows.count }, (_, page) => page);
    const called = new Set(cards?.filter((card) => isCalled(card, sought)).map(({ id }) => id));
    return steps.flatMap(({ technique, name, title }, index) =>
      called.has(technique) || isCalled({ name, otherNames: [title] }, sought) ? index + 1 : [],
    );
  }, [sought, cards, steps, rows.count]);
  const [wanted, setPage] = useState(rows.selected);
  const selected = Math.max(
    0,
    pages.findIndex((page) => page >= wanted),
  );
  const page: number | undefined = pages[selected];
  const select = (index: number): void => setPage(pages[index]);
  const room = insideOf(body);
  return (
    <Screen
      title="Log"
      status={<Status state={state} />}
      bindings={[...LIST_KEYS, ...LOG_KEYS]}
      actions={{
        ...listActions(selected, pages.length, room.rows, select),
        accept: () => onClose(page),
        find: onFind,
        ...(page !== undefined && stepActions(shell, grids[Math.max(0, page - 1)], steps[page - 1])),
        close: () => onClose(),
      }}
      {...boardHelp(theme)}
    >
      <Panel title={sought ? `${counted(pages.length, 'step')} for “${sought}”` : 'Steps'} height={body.rows}>
        {pages.length === 0 && isRunning && <Busy>searching</Busy>}
        {pages.length === 0 && !isRunning && (
          <Prose
            paragraphs={[
              'No step of this log uses a technique of that name.',
              theme.muted(`It has: ${[...new Set(steps.map(({ name }) => name))].join(', ')}.`),
            ]}
            width={room.columns}
          />
        )}
        <List
          count={pages.length}
          selected={selected}
          row={(index, width) => rows.row(pages[index], width)}
          size={room}
          onSelect={select}
          onChoose={() => onClose(page)}
        />
      </Panel>
    </Screen>
  );
}
