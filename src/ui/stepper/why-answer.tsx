import { type ReactNode, useMemo, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import { layoutOf } from '../../grid/layout.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import type { Question } from '../engine/jobs.ts';
import { useJob } from '../engine/use-job.ts';
import type { Binding } from '../frame/bindings.ts';
import { List } from '../frame/list.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp } from '../frame/size.ts';
import { WALK_KEY } from './keys.ts';
import { positionsAlong } from './state.ts';
import { stepNote, stepRows, withCellsLit } from './step-text.ts';

const ANSWER_KEYS = [
  { action: 'forward', keys: ['right', 'down', 'j', 'l', 'space'], does: 'Next step', hint: ['←→', 'step'] },
  { action: 'backward', keys: ['left', 'up', 'k', 'h'], does: 'Previous step' },
  { action: 'first', keys: ['home', 'g'], does: 'To the first step' },
  { action: 'last', keys: ['end', 'G'], does: 'To the step that settles it', hint: ['G', 'last'] },
  WALK_KEY,
] as const satisfies readonly Binding[];

/** Only the steps that one fact rests on, in order. */
export function WhyAnswer({ question }: { readonly question: Question }): ReactNode {
  const { theme, open } = useShell();
  const { steps, result: verdict, failure } = useJob('why', question);
  const grids = useMemo(() => positionsAlong(question.start, steps), [question, steps]);
  const [at, setAt] = useState(0);
  const [grid, step] = [grids[at], steps.at(at)];
  const to = (index: number) => (): void => setAt(clamp(index, 0, steps.length - 1));
  const stepRow = stepRows(theme, layoutOf(grid.rules), steps);
  const row = (index: number, width: number): string => stepRow(steps[index], String(index + 1), width);
  const answer = printable(verdict ?? failure?.message ?? 'Tracing the steps…');
  const place = `step ${at + 1} of the ${steps.length} that it rests on`;
  return (
    <BoardScreen
      title={step && verdict ? theme.strong(`Why ${verdict.split('.')[0]}`) : 'Why?'}
      status={step && theme.muted(place)}
      bindings={ANSWER_KEYS}
      actions={
        step
          ? {
              forward: to(at + 1),
              backward: to(at - 1),
              first: to(0),
              last: to(steps.length),
              walk: !!step.picture.walk?.length && (() => open({ screen: 'walk', grid, step })),
            }
          : {}
      }
      view={{ grid, picture: step?.picture, effects: step, cursor: step ? undefined : question.cell }}
      note={step ? stepNote(theme, step) : { title: 'Why?', paragraphs: [withCellsLit(theme, answer)] }}
      aside={(room) => <List {...{ count: steps.length, selected: at, row }} size={room} />}
    />
  );
}
