import { Box, Text } from 'ink';
import { type ReactNode, useEffect, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import { layoutOf } from '../../grid/layout.ts';
import { type Game, gridNow, sayClock } from '../../learn/game/game.ts';
import { techniquesHinted } from '../../learn/game/hint.ts';
import { sayEstimate, sayTime } from '../../rating/report.ts';
import { counted } from '../../step/wording.ts';
import { Board } from '../board/board.tsx';
import { thumbnailForm } from '../board/form.ts';
import { type Job, useJob } from '../engine/use-job.ts';
import { Busy, Hint, Tone } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import { LIST_KEYS, List, listActions } from '../frame/list.tsx';
import { insideOf, Panel } from '../frame/panel.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { useProgress } from '../learn/standing.tsx';
import { useReview } from '../review/review.tsx';
import { gameTitle } from './game-text.ts';

interface FinishProps {
  readonly game: Game;
  readonly rating: Job<'rate'>;
  /** Trouble with the saved game, which is now kept for its review. */
  readonly warnings: readonly string[];
  readonly leave: () => void;
}

export const FINISH_KEYS = [
  { ...bind('accept', 'On to the next chapter', 'next chapter'), action: 'goOn' },
  bind('report', 'Review the game', 'review'),
  bind('lesson', 'The lesson of this technique', 'its lesson'),
  { ...bind('accept'), action: 'lesson' },
  bind('next', 'A new game', 'new game'),
  bind('solve', 'Step through the puzzle', 'step through it'),
  bind('close', 'Leave', 'leave'),
];

const BOARD_WIDTH = 39;
const WIDEST_PANEL = 56;
/** What the panel needs besides its list. */
const TEXT_ROWS = 16;

function ExpectedTime({ game, rating: { result, isRunning } }: Pick<FinishProps, 'game' | 'rating'>): ReactNode {
  if (isRunning) return <Busy>Working out the expected time</Busy>;
  if (!result?.time) {
    const lack = layoutOf(game.puzzle.rules).isClassic ? 'This puzzle has none.' : 'Only classic 9x9 puzzles have one.';
    return <Tone tone="muted">No expected time. {lack}</Tone>;
  }
  if (result.time.over) return <Text>{`Expected   ${sayEstimate(result.time)}`}</Text>;
  const { seconds, low, high, extrapolated } = result.time;
  return (
    <>
      <Text>
        {`Expected   ${extrapolated ? 'perhaps' : 'about'} `}
        <Text bold>{sayClock(seconds * 1000)}</Text>
      </Text>
      <Tone tone="muted">{`           ${sayTime(low)} to ${sayTime(high)}`}</Tone>
    </>
  );
}

function HelpHad({ hints, stepperVisits }: Game): ReactNode {
  return (
    <>
      {stepperVisits > 0 && <Text>You opened the stepper {counted(stepperVisits, 'time')}.</Text>}
      {hints.length === 0 && <Tone tone="good">You needed no hint.</Tone>}
      {hints.length > 0 && <Text>You had {counted(hints.length, 'hint')}. Lessons:</Text>}
    </>
  );
}

/** Records that a chapter's puzzle is solved, and gives the id of the lesson that follows it. */
function useChapterEnd(id: string | undefined): string | undefined {
  const { recordLesson } = useProgress();
  const { result = [] } = useJob('course', id === undefined ? undefined : {});
  useEffect(() => {
    if (id !== undefined) recordLesson(id);
  }, [id]);
  const ids = result.flatMap(({ topics }) => topics.map((topic) => topic.id));
  return id !== undefined && ids.includes(id) ? ids[ids.indexOf(id) + 1] : undefined;
}

/** The end of a game: the time beside the expected time, and the way to the lessons that would have helped. */
export function Finish({ game, rating, warnings, leave }: FinishProps): ReactNode {
  const { theme, body, open, replace } = useShell();
  const [selected, select] = useState(0);
  const { puzzle, label, chapter } = game;
  const next = useChapterEnd(chapter);
  const hinted = techniquesHinted(game);
  const { result: turns } = useReview(game);
  const columns = Math.min(body.columns - BOARD_WIDTH - 1, WIDEST_PANEL);
  const size = { ...insideOf({ ...body, columns }), rows: body.rows - TEXT_ROWS };
  const lesson = (): void => open({ screen: 'lesson', id: hinted[selected].technique });
  const row = (at: number): string => `${printable(hinted[at].name)} ${theme.muted(counted(hinted[at].count, 'hint'))}`;
  const form = thumbnailForm(layoutOf(puzzle.rules), { ...body, columns: BOARD_WIDTH });
  return (
    <Screen
      title={gameTitle(theme, game)}
      bindings={[...LIST_KEYS, ...FINISH_KEYS]}
      actions={{
        ...listActions(selected, hinted.length, size.rows, select),
        goOn: next !== undefined && (() => replace({ screen: 'lesson', id: next })),
        report: () => open({ screen: 'review', game, turns }),
        lesson: hinted.length > 0 && lesson,
        next: () => replace({ screen: 'newGame', fromLessons: game.techniques !== undefined }),
        solve: () => open({ screen: 'step', grid: puzzle, label }),
        close: leave,
      }}
      centred="row"
    >
      {form && <Board view={{ grid: gridNow(game) }} form={form} />}
      <Panel title={<Tone tone="good">Solved</Tone>} width={columns}>
        <Box flexDirection="column" paddingY={1} rowGap={1}>
          {warnings.length > 0 && <Tone tone="warning">{warnings.join(' ')}</Tone>}
          {chapter && <Tone tone="good">That ends the chapter. Well done!</Tone>}
          <Box flexDirection="column">
            <Text>
              {'Your time  '}
              <Text bold>{sayClock(game.milliseconds)}</Text>
            </Text>
            <ExpectedTime game={game} rating={rating} />
          </Box>
          <Text>
            <Hint keys="R" label="reviews your moves." press="R" />
          </Text>
          <Box flexDirection="column">
            <HelpHad {...game} />
            <List count={hinted.length} {...{ selected, row, size }} onSelect={select} onChoose={lesson} />
          </Box>
        </Box>
      </Panel>
    </Screen>
  );
}
