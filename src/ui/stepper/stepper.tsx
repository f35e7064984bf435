import { type ReactNode, useLayoutEffect, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Grid } from '../../grid/grid.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { aboutTheBoard } from '../board/marks.ts';
import type { Actions } from '../frame/bindings.ts';
import { List } from '../frame/list.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp } from '../frame/size.ts';
import { openPaste } from '../home/opening.ts';
import { copyPosition, savePosition } from '../sharing.ts';
import { STEPPER_KEYS, type StepperAction } from './keys.ts';
import { canMend, logOf, noteOf, statusOf, viewOf } from './pages.ts';
import { openReport, ratingTitle, useRating } from './rating.tsx';
import { hardPage, pageOf, stepsTaken } from './state.ts';
import { useStepper } from './use-stepper.ts';

interface StepperProps {
  readonly grid: Grid;
  readonly label?: string;
  /** Called once the puzzle is seen to have many solutions, or cannot be solved as it stands. */
  readonly onUnsound?: () => void;
}

/** How long autoplay shows a single, in milliseconds, from slowest to fastest. */
const PAUSES = [2400, 1400, 800, 400, 150];

export function Stepper({ grid: start, label, onUnsound }: StepperProps): ReactNode {
  const shell = useShell();
  const { theme, body, engine, open, replace, notify, ask } = shell;
  const [pace, setPace] = useState(PAUSES.length >> 1);
  const [state, dispatch] = useStepper(start, PAUSES[pace]);
  const { path, solving } = state;
  const isUnsound = state.isAmbiguous || path.failure !== undefined;
  useLayoutEffect(() => {
    if (isUnsound) onUnsound?.();
  }, [isUnsound, onUnsound]);
  const rating = useRating(start, !solving || state.earlier.length > 0);
  const view = viewOf(state);
  const { grid } = view;
  const step = path.steps[pageOf(state) - 1];
  const log = logOf(theme, state);
  const go = (page: number): void => dispatch({ type: 'go', page });

  const jump = (text: string): void => {
    const page = /^\s*\d+\s*$/.test(text) ? Number(text) : -1;
    if (page >= 0 && (solving || page <= path.steps.length)) go(page);
    else if (text.trim()) notify(`There is no step ${text}: the steps run from 1 to ${path.steps.length}.`);
  };
  const changePace = (key: string): void => {
    const next = clamp(pace + (key === '-' ? -1 : 1), 0, PAUSES.length - 1);
    setPace(next);
    notify(`Autoplay speed ${next + 1} of ${PAUSES.length}.`, 'good');
  };
  const mend = (): void =>
    void engine.run('mend', start, {
      onResult: (mended) => replace({ screen: 'step', grid: mended, label }),
      onFailure: ({ message }) => notify(message, 'bad'),
    });

  const stepping: Actions<StepperAction> = {
    forward: () => dispatch({ type: 'forward' }),
    backward: () => dispatch({ type: 'backward' }),
    nextHard: () =>
      solving || hardPage(state, 1) ? dispatch({ type: 'nextHard' }) : notify('Only singles are left from here on.'),
    previousHard: () =>
      hardPage(state, -1) ? dispatch({ type: 'previousHard' }) : notify('There are only singles before this step.'),
    first: () => go(0),
    last: () => go(Number.POSITIVE_INFINITY),
    jump: () => ask({ label: 'Go to step:', onAnswer: jump }),
    play: () => dispatch({ type: 'togglePlay' }),
    pace: changePace,
    walk: !!step?.picture.walk?.length && (() => open({ screen: 'walk', grid, step })),
    alternatives: () => open({ screen: 'alternatives', grid, onTake: (step) => dispatch({ type: 'take', step }) }),
    undo: state.earlier.length > 0 && (() => dispatch({ type: 'undo' })),
    why: () => open({ screen: 'why', path, taken: stepsTaken(state) }),
    lesson: step && (() => open({ screen: 'lesson', id: step.technique, example: { grid, step } })),
    report: () => openReport(shell, rating),
    playHere: () => open({ screen: 'play', grid, label }),
    log: () => open({ screen: 'log', log, onPick: go }),
  };
  const actions: Actions<StepperAction> = {
    ...(!(path.failure && path.steps.length === 0) && stepping),
    mend: canMend(path) && mend,
    highlight: (key) => Number(key) <= grid.rules.size && dispatch({ type: 'highlight', digit: Number(key) }),
    marks: () => dispatch({ type: 'toggleMarks' }),
    copy: () => copyPosition(shell, grid),
    save: () => savePosition(shell, grid),
  };
  return (
    <BoardScreen
      title={[ratingTitle(theme, rating), theme.muted(printable(label ?? ''))].filter(Boolean).join('  ')}
      status={statusOf(theme, state, body.columns)}
      bindings={STEPPER_KEYS}
      actions={actions}
      onOtherKey={(key) => openPaste(shell, key)}
      about={aboutTheBoard(theme)}
      view={view}
      note={noteOf(theme, state)}
      aside={(room) => <List {...log} size={room} onSelect={go} />}
    />
  );
}
