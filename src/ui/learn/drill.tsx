import { type ReactNode, useEffect, useRef, useState } from 'react';
import { candidate } from '../../grid/candidate.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Drill } from '../../learn/deal.ts';
import { needsNoMarks, soleDigit } from '../../learn/example.ts';
import type { Topic } from '../../learn/outline.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { movedCursor } from '../board/cursor.ts';
import { useShell } from '../frame/shell.ts';
import { ABOUT_PROGRESS, dotsOf } from './course-text.ts';
import { drillNote, drillView, usualMark, whyNotMarkable } from './drill-pages.ts';
import { answerOf, type DrillEvent, drillAfter, MOST_HINTS, NEW_DRILL } from './drill-state.ts';
import { DRILL_KEYS } from './keys.ts';
import { useProgress } from './use-progress.ts';

export interface DrillBoardProps {
  readonly title: string;
  readonly topic: Topic;
  readonly drill: Drill;
  readonly onNext: () => void;
  /** Leads on once the technique is passed. */
  readonly onPassed?: () => void;
  /** Set on the last drill of a review. */
  readonly onFinish?: () => void;
}

/** One drill: the learner marks what the technique places or removes. */
export function DrillBoard({ title, topic, drill, onNext, onPassed, onFinish }: DrillBoardProps): ReactNode {
  const { theme, engine, open, notify, ask } = useShell();
  const { progress, recordDrill } = useProgress();
  const { grid, step } = drill;
  const { size, cellCount } = layoutOf(grid.rules);
  const [state, setState] = useState(NEW_DRILL);
  const [cursor, setCursor] = useState(cellCount >> 1);
  const [digit, setDigit] = useState(0);
  const [hideMarks, setHideMarks] = useState(needsNoMarks(drill));
  const [isChecking, setChecking] = useState(false);
  const cancel = useRef<() => void>(undefined);
  useEffect(() => () => cancel.current?.(), []);
  const { ending, hints } = state;
  const isPassed = !!ending?.isFound && progress.isDone(topic);

  const apply = (event: DrillEvent): void => {
    const next = drillAfter(state, event);
    if (next.outcome && !state.outcome) recordDrill(topic.id, next.outcome);
    setState(next);
    setChecking(false);
  };
  const mark = (key: string): void => {
    const refusal = whyNotMarkable(grid, cursor, Number(key));
    if (refusal) notify(refusal);
    else apply({ type: 'mark', item: candidate(cursor, Number(key)), usual: usualMark(drill) });
  };
  const check = (): void => {
    setChecking(true);
    cancel.current = engine.run(
      'judge',
      { id: topic.id, grid, answer: answerOf(state) },
      {
        onResult: (verdict) => apply({ type: 'verdict', verdict }),
        onFailure: ({ message }) => {
          setChecking(false);
          notify(message, 'bad');
        },
      },
    );
  };
  const hint = (): void => {
    setDigit(soleDigit(step) ?? digit);
    if (hints === MOST_HINTS) notify('There are no more hints. Press s to see the answer.');
    apply({ type: 'hint' });
  };
  const answering = {
    mark,
    check: state.marks.size > 0 ? check : () => notify('Mark a candidate first: move to its cell and press its digit.'),
    hint,
    show: () => apply({ type: 'show', step }),
    clear: () => apply({ type: 'clear', cell: cursor }),
  };
  return (
    <BoardScreen
      title={title}
      status={`${theme.muted(isChecking ? 'checking…' : progress.isDone(topic) ? 'passed' : 'to pass')} ${dotsOf(theme, progress, topic.id)}`}
      bindings={DRILL_KEYS}
      about={ABOUT_PROGRESS}
      actions={{
        ...(ending
          ? { goOn: isPassed && onPassed, finish: onFinish, next: !onFinish && !(isPassed && onPassed) && onNext }
          : !isChecking && answering),
        move: !ending && ((key) => setCursor(movedCursor(cursor, key, size))),
        highlight:
          !ending &&
          (() =>
            ask({
              label: `Highlight which digit? (1-${size}, or 0 for none)`,
              oneKey: true,
              onAnswer: (key) => setDigit(Number(key)),
            })),
        marks: () => setHideMarks(!hideMarks),
        walk: !!ending?.step.picture.walk?.length && (() => open({ screen: 'walk', grid, step: ending.step })),
        another: !onFinish && onNext,
        lesson: () => open({ screen: 'lesson', id: topic.id }),
      }}
      view={{ ...drillView(drill, state, cursor, digit || undefined), hideMarks }}
      note={drillNote(theme, drill, state, isPassed)}
    />
  );
}
