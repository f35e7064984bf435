import { Box } from 'ink';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { candidate } from '../../grid/candidate.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Drill } from '../../learn/deal.ts';
import { needsNoMarks, soleDigit } from '../../learn/example.ts';
import type { Topic } from '../../learn/outline.ts';
import type { BoardClick } from '../board/board.tsx';
import { BoardScreen } from '../board/board-screen.tsx';
import { movedCursor } from '../board/cursor.ts';
import { whichDigit } from '../board/highlight.ts';
import { DIGIT_KEYS } from '../frame/bindings.ts';
import { Busy } from '../frame/busy.tsx';
import { Clickable } from '../frame/mouse.tsx';
import { useShell } from '../frame/shell.ts';
import { Tone } from '../frame/tone.tsx';
import { aboutNotation, cellPrimer } from '../stepper/about.ts';
import { drillNote, drillView, markTurns, whyNotMarkable } from './drill-pages.ts';
import { answerOf, type DrillEvent, drillAfter, MOST_HINTS, NEW_DRILL } from './drill-state.ts';
import { DRILL_KEYS } from './keys.ts';
import { ABOUT_PROGRESS, Dots } from './standing.tsx';
import { useProgress } from './use-progress.ts';

export interface DrillBoardProps {
  readonly title: ReactNode;
  readonly topic: Topic;
  readonly drill: Drill;
  readonly onNext: () => void;
  /** Leads on once the technique is passed. */
  readonly onPassed?: () => void;
  /** Set on the last drill of a review. */
  readonly onFinish?: () => void;
}

/** Digits to click, for a board that shows no pencil marks. */
function Keypad({ size, onDigit }: { readonly size: number; readonly onDigit: (digit: number) => void }): ReactNode {
  return (
    <Box paddingLeft={2}>
      <Tone tone="muted">Or click </Tone>
      {DIGIT_KEYS.slice(0, size).map((key) => (
        <Clickable key={key} onClick={() => onDigit(Number(key))}>
          <Tone tone="accent">{` ${key} `}</Tone>
        </Clickable>
      ))}
    </Box>
  );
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
  const mark = (cell: number, digit: number, turns = markTurns(drill)): void => {
    const refusal = whyNotMarkable(grid, cell, digit);
    if (refusal) notify(refusal);
    else apply({ type: 'mark', item: candidate(cell, digit), turns });
  };
  /** A click on a pencil mark marks it, and with the right button marks it the other way. */
  const pick = ({ cell, digit, button }: BoardClick): void => {
    setCursor(cell);
    if (digit) mark(cell, digit, button === 'right' ? markTurns(drill).toReversed() : undefined);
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
    mark: (key: string) => mark(cursor, Number(key)),
    check: state.marks.size > 0 ? check : () => notify('Nothing is marked yet. Move to a cell and press a digit.'),
    hint,
    show: () => apply({ type: 'show', step }),
    clear: () => apply({ type: 'clear', cell: cursor }),
  };
  return (
    <BoardScreen
      title={title}
      status={
        isChecking ? (
          <Busy>Checking</Busy>
        ) : (
          <>
            <Tone tone="muted">{progress.isDone(topic) ? 'passed' : 'to pass'}</Tone>{' '}
            <Dots points={progress.of(topic.id).points} />
          </>
        )
      }
      bindings={DRILL_KEYS}
      primer={cellPrimer(theme)}
      about={[...ABOUT_PROGRESS, ...aboutNotation(theme)]}
      actions={{
        ...(ending
          ? { goOn: isPassed && onPassed, finish: onFinish, next: !onFinish && !(isPassed && onPassed) && onNext }
          : !isChecking && answering),
        move: !ending && ((key) => setCursor(movedCursor(cursor, key, size))),
        highlight: !ending && (() => ask(whichDigit(size, setDigit))),
        marks: () => setHideMarks(!hideMarks),
        walk: !!ending?.step.picture.walk?.length && (() => open({ screen: 'walk', grid, step: ending.step })),
        another: !onFinish && onNext,
        lesson: () => open({ screen: 'lesson', id: topic.id }),
      }}
      onPick={ending || isChecking ? undefined : pick}
      aside={!ending && hideMarks ? () => <Keypad size={size} onDigit={(digit) => mark(cursor, digit)} /> : undefined}
      view={{ ...drillView(drill, state, cursor, digit || undefined), hideMarks }}
      note={drillNote(theme, drill, state, isPassed)}
    />
  );
}
