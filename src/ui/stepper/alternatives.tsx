import { type ReactNode, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Grid } from '../../grid/grid.ts';
import { type Layout, layoutOf } from '../../grid/layout.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { noteEffects } from '../../step/notation.ts';
import { counted } from '../../step/wording.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { useJob } from '../engine/use-job.ts';
import type { Binding } from '../frame/bindings.ts';
import type { Rows } from '../frame/list.tsx';
import { List } from '../frame/list.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp } from '../frame/size.ts';
import type { Theme } from '../theme.ts';
import { WALK_KEY } from './keys.ts';
import { stepNote } from './step-text.ts';

interface AlternativesProps {
  readonly grid: Grid;
  readonly onTake: (step: ExplainedStep) => void;
}

export const ALTERNATIVE_KEYS = [
  { action: 'down', keys: ['down', 'j'], does: 'Next step', hint: ['↑↓', 'step'] },
  { action: 'up', keys: ['up', 'k'], does: 'Previous step' },
  { action: 'nextTechnique', keys: ['right', 'l', 'n'], does: 'Next technique', hint: ['←→', 'technique'] },
  { action: 'previousTechnique', keys: ['left', 'h', 'N'], does: 'Previous technique' },
  { action: 'first', keys: ['home', 'g'], does: 'To the first' },
  { action: 'last', keys: ['end', 'G'], does: 'To the last' },
  { action: 'take', keys: ['enter'], does: 'Take it, and solve on from there', hint: ['Enter', 'take it'] },
  WALK_KEY,
] as const satisfies readonly Binding[];

/** The index of each technique's first step. The steps come technique by technique. */
function startsOf(steps: readonly ExplainedStep[]): number[] {
  return steps.flatMap(({ technique }, index) => (technique === steps[index - 1]?.technique ? [] : index));
}

/** A row a technique, with only the selected one opened to show its steps. */
function outline(theme: Theme, layout: Layout, steps: readonly ExplainedStep[], selected: number): Rows {
  const starts = startsOf(steps);
  const opened = starts.findLastIndex((start) => start <= selected);
  const rows = starts.flatMap((start, at) => {
    const own = steps.slice(start, starts[at + 1]);
    const heading = `${theme[own[0].level](own[0].name)} ${theme.muted(`(${own.length})`)}`;
    return at === opened ? [theme.strong(heading), ...own.map((step) => `  ${noteEffects(layout, step)}`)] : heading;
  });
  return { count: rows.length, selected: opened + 1 + selected - (starts[opened] ?? 0), row: (index) => rows[index] };
}

/** Every step that is open at a position, to look at and to take. */
export function Alternatives({ grid, onTake }: AlternativesProps): ReactNode {
  const { theme, open, back } = useShell();
  const { steps, isRunning, result, failure } = useJob('allSteps', grid);
  const [selected, select] = useState(0);
  const step: ExplainedStep | undefined = steps[selected];
  const starts = startsOf(steps);
  const to = (index: number | undefined) => (): void => select(clamp(index ?? selected, 0, steps.length - 1));
  const take = (): void => {
    if (step) onTake(step);
    back();
  };
  const caveat = failure ? 'the search failed' : result?.truncated ? 'a search was cut short' : '';
  const found = `${counted(steps.length, 'step')}, ${counted(starts.length, 'technique')}`;
  const waiting = isRunning ? 'Searching…' : printable(failure?.message ?? 'No technique in use applies here.');
  return (
    <BoardScreen
      title="All steps here"
      status={`${theme.warning(isRunning ? 'searching…' : caveat)}  ${theme.muted(found)}`}
      bindings={ALTERNATIVE_KEYS}
      actions={{
        down: to(selected + 1),
        up: to(selected - 1),
        nextTechnique: to(starts.find((start) => start > selected)),
        previousTechnique: to(starts.findLast((start) => start < selected)),
        first: to(0),
        last: to(steps.length),
        take: step && take,
        walk: !!step?.picture.walk?.length && (() => open({ screen: 'walk', grid, step })),
      }}
      view={{ grid, picture: step?.picture, effects: step }}
      note={step ? stepNote(theme, step) : { title: 'All steps here', paragraphs: [waiting] }}
      aside={(room) => <List {...outline(theme, layoutOf(grid.rules), steps, selected)} size={room} />}
      needsAside
    />
  );
}
