import { type ReactNode, useState } from 'react';
import { type Candidate, candidate } from '../../grid/candidate.ts';
import { hasDigit } from '../../grid/digits.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Drill } from '../../learn/deal.ts';
import { needsNoMarks, soleDigit } from '../../learn/example.ts';
import { present } from '../../learn/game/history.ts';
import type { DrillOutcome } from '../../learn/history.ts';
import type { BoardClick } from '../board/board.tsx';
import { BoardScreen } from '../board/board-screen.tsx';
import { Keypad } from '../board/keypad.tsx';
import {
  afterClick,
  SELECTION_KEYS,
  selectedCells,
  selectionActions,
  selectionAt,
  viewOfSelection,
} from '../board/selection.ts';
import {
  COLOUR_KEYS,
  colourAction,
  FILTER_KEY,
  UNDO_KEYS,
  undoActions,
  useFilter,
  whyNoCandidate,
} from '../board/tools.ts';
import type { JobInput } from '../engine/jobs.ts';
import { useJob } from '../engine/use-job.ts';
import { Busy } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import { useShell } from '../frame/shell.ts';
import { WALK_KEY } from '../stepper/step.ts';
import { drillNote, drillView, markTurns } from './drill-pages.ts';
import { answerOf, type DrillEvent, drillAfter, MOST_HINTS, NEW_DRILL } from './drill-state.ts';
import { ABOUT_PROGRESS } from './standing.tsx';

interface DrillBoardProps {
  readonly title: ReactNode;
  readonly status?: ReactNode;
  readonly drill: Drill;
  /** For a drill that names no technique: the ids of those that the learner knows. */
  readonly anyOf?: readonly string[];
  /** Hears how the first try went, and for which technique. */
  readonly onOutcome?: (id: string, outcome: DrillOutcome) => void;
  readonly onNext: () => void;
  /** No drill follows this one. */
  readonly isLast?: boolean;
  /** The technique is passed, and what then leads on. */
  readonly isPassed?: boolean;
  readonly onPassed?: () => void;
}

export const DRILL_KEYS = [
  { ...bind('accept', undefined, 'go on'), action: 'goOn' },
  { ...bind('accept', undefined, 'finish'), action: 'finish' },
  { ...bind('accept', undefined, 'next drill'), action: 'nextDrill' },
  bind('digit', 'Mark; again to change it', 'mark'),
  bind('accept', 'Check; then go on', 'check'),
  bind('hint', 'A hint, and then another', 'hint'),
  bind('solve', 'Show me the answer', 'show me'),
  FILTER_KEY,
  ...COLOUR_KEYS,
  ...SELECTION_KEYS,
  bind('marks', 'Hide or show pencil marks'),
  WALK_KEY,
  bind('erase', "Clear the cell's marks"),
  ...UNDO_KEYS,
  bind('next', 'Another drill', 'another drill'),
  bind('lesson', 'Read the lesson', 'lesson'),
  bind('close', 'Let go of a selection; else back', 'back'),
];

/** One drill: the learner marks what a step places or removes. */
export function DrillBoard(props: DrillBoardProps): ReactNode {
  const { title, status, drill, anyOf, onOutcome, onNext, isLast = false, onPassed } = props;
  const shell = useShell();
  const { theme, open, notify } = shell;
  const { grid, step } = drill;
  const { size, cellCount } = layoutOf(grid.rules);
  const [state, setState] = useState(NEW_DRILL);
  const [selection, select] = useState(selectionAt(cellCount >> 1));
  const cells = selectedCells(selection);
  const { filter, set: setFilter, choose } = useFilter(size);
  const [hideMarks, setHideMarks] = useState(needsNoMarks(drill));
  const [attempt, submit] = useState<JobInput<'judge'>>();
  const isChecking = attempt !== undefined;
  const { ending, hints } = state;
  const isPassed = !!ending?.isFound && !!props.isPassed;
  const isAny = anyOf !== undefined;
  const turns = markTurns(drill, isAny);

  const apply = (event: DrillEvent): void => {
    const next = drillAfter(state, event);
    if (next.outcome && !state.outcome) onOutcome?.((next.ending?.step ?? step).technique, next.outcome);
    setState(next);
  };
  useJob('judge', attempt, ({ result, failure }) => {
    submit(undefined);
    if (result) apply({ type: 'verdict', verdict: result });
    else notify(failure?.message ?? '', 'bad');
  });
  const itemsIn = (within: readonly number[], digit: number): Candidate[] =>
    within.flatMap((cell) => (hasDigit(grid.candidates[cell], digit) ? candidate(cell, digit) : []));
  const mark = (within: readonly number[], digit: number, order = turns): void => {
    const items = itemsIn(within, digit);
    if (items.length > 0) apply({ type: 'mark', items, turns: order });
    else notify(whyNoCandidate(grid, within[0], digit) ?? '');
  };
  /** A click on a pencil mark marks it, and with the right button marks it the other way. */
  const pick = (click: BoardClick): void => {
    const { cell, digit, button, adds } = click;
    select(afterClick(selection, click));
    if (digit && !adds) mark([cell], digit, button === 'right' ? turns.toReversed() : undefined);
  };
  const ids = anyOf ?? [step.technique];
  const check = (): void => submit({ ids, isAny, grid, answer: answerOf(state), isPatternShown: hints === MOST_HINTS });
  const hint = (): void => {
    setFilter(soleDigit(step) ?? filter);
    if (hints === MOST_HINTS) notify('There are no more hints. Press s to see the answer.');
    apply({ type: 'hint' });
  };
  const view = { ...drillView(drill, state), ...(!ending && viewOfSelection(selection)), filter, hideMarks };
  const erase = (): void => apply({ type: 'clear', cells });
  const answering = {
    ...selectionActions(selection, size, select),
    ...undoActions(state.history, (to) => apply({ type: 'wind', state: to })),
    digit: (key: string) => (key === '0' ? erase() : mark(cells, Number(key))),
    accept:
      present(state.history).marks.size > 0
        ? check
        : () => notify('Nothing is marked yet. Move to a cell and press a digit.'),
    hint,
    solve: () => apply({ type: 'show', step }),
    erase,
    filter: choose,
    colour: colourAction(shell, view, cells, !hideMarks, (colour, digit) =>
      apply({
        type: 'colour',
        kind: digit ? 'candidates' : 'cells',
        items: digit ? itemsIn(cells, digit) : cells,
        as: `set-${colour}`,
      }),
    ),
    wipe: () => apply({ type: 'wipe' }),
  };
  return (
    <BoardScreen
      title={title}
      status={isChecking ? <Busy>Checking</Busy> : status}
      bindings={DRILL_KEYS}
      about={ABOUT_PROGRESS}
      actions={{
        ...(ending
          ? {
              goOn: isPassed && onPassed,
              finish: isLast && onNext,
              nextDrill: !isLast && !(isPassed && onPassed) && onNext,
            }
          : !isChecking && answering),
        marks: () => setHideMarks(!hideMarks),
        walk: !!ending?.step.picture.walk?.length && (() => open({ screen: 'walk', grid, step: ending.step })),
        next: !isLast && onNext,
        close: !ending && selection.cells.length > 0 ? () => select(selectionAt(selection.cursor)) : shell.back,
        lesson:
          (!isAny || hints > 0 || !!ending) &&
          (() => open({ screen: 'lesson', id: (ending?.step ?? step).technique, example: drill })),
      }}
      onPick={ending || isChecking ? undefined : pick}
      onDrag={ending ? undefined : pick}
      aside={!ending && hideMarks ? (room) => <Keypad size={size} room={room} /> : undefined}
      view={{ ...view, showsFellows: true }}
      note={drillNote(theme, drill, state, { isAny, isPassed, counts: !!onOutcome })}
    />
  );
}
