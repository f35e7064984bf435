import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { Pager } from '../board/pager.tsx';
import { useFilter } from '../board/tools.ts';
import { List } from '../frame/list.tsx';
import { useShell } from '../frame/shell.ts';
import { aboutTheHeader, headerPrimer, Report, Status, Title } from './header.tsx';
import { checkChain, clickOnBoard, pasteIntoStepper, STEPPER_KEYS, stepperActions } from './keys.ts';
import { Log } from './log.tsx';
import { noteOf, rowsOf, viewOf } from './pages.ts';
import { hasLog, lastPage, pageOf } from './state.ts';
import { useRating, useStepper } from './use-stepper.ts';

interface StepperProps {
  readonly grid: Grid;
  readonly label?: string;
  /** Text with a chain that is to be checked at once. */
  readonly chain?: string;
  /** Called once the puzzle is seen to have many solutions, or cannot be solved as it stands. */
  readonly onUnsound?: () => void;
}

/** The log and the report are pages of the stepper, and not screens over it, so that they follow the solver. */
type Shown = { readonly page: 'board' | 'report' } | { readonly page: 'log'; readonly sought: string };

export function Stepper({ grid: start, label, chain, onUnsound }: StepperProps): ReactNode {
  const shell = useShell();
  const { theme, ask } = shell;
  const [state, dispatch] = useStepper(start);
  const [shown, show] = useState<Shown>({ page: 'board' });
  const filtering = useFilter(start.rules.size);
  const isUnsound = state.isAmbiguous || state.log.failure !== undefined;
  useLayoutEffect(() => {
    if (isUnsound) onUnsound?.();
  }, [isUnsound, onUnsound]);
  useLayoutEffect(() => void (chain && checkChain(shell, state, dispatch, chain)), []);
  const rating = useRating(start, state.solving !== undefined);

  const go = (page: number): void => dispatch({ type: 'go', page });
  const close = (page?: number): void => {
    if (page !== undefined) go(page);
    show({ page: 'board' });
  };
  const find = (): void =>
    ask({ label: 'Find a technique in the log:', onAnswer: (text) => show({ page: 'log', sought: text.trim() }) });
  if (shown.page === 'log') return <Log state={state} sought={shown.sought} onFind={find} onClose={close} />;
  if (shown.page === 'report') return <Report rating={rating} onClose={() => close()} />;

  return (
    <Pager
      noun="step"
      at={pageOf(state)}
      last={lastPage(state)}
      onGo={go}
      filtering={filtering}
      title={<Title state={state} rating={rating} label={label} />}
      status={<Status state={state} />}
      bindings={STEPPER_KEYS}
      actions={{
        ...stepperActions(shell, state, dispatch, label),
        ...(hasLog(state) && {
          find,
          switch: () => show({ page: 'log', sought: '' }),
          report: () => show({ page: 'report' }),
        }),
      }}
      onOtherKey={(key) => pasteIntoStepper(shell, state, dispatch, key)}
      onPick={(click) => hasLog(state) && clickOnBoard(shell, state, filtering, click)}
      primer={headerPrimer(theme)}
      about={aboutTheHeader(theme, state.log.path)}
      view={viewOf(state)}
      note={noteOf(theme, state)}
      asideIs="list"
      aside={(room) => <List {...rowsOf(theme, state)} size={room} onSelect={go} />}
    />
  );
}
