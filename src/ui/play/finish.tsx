import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import { layoutOf } from '../../grid/layout.ts';
import { techniquesHinted } from '../../learn/game/coach.ts';
import type { Game } from '../../learn/game/game.ts';
import { gridOn } from '../../learn/game/sheet.ts';
import { sayTime } from '../../rating/report.ts';
import { counted } from '../../step/wording.ts';
import { drawBoard } from '../board/draw.ts';
import { thumbnailForm } from '../board/form.ts';
import type { Job } from '../engine/use-job.ts';
import type { Binding } from '../frame/bindings.ts';
import { Lines, listLines, panelLines } from '../frame/lines.tsx';
import { LIST_KEYS, listActions } from '../frame/list-keys.ts';
import { insideOf } from '../frame/panel.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { spread, wrap } from '../frame/text.ts';
import type { Theme } from '../theme.ts';
import { gameTitle, sayClock } from './game-text.ts';

interface FinishProps {
  readonly game: Game;
  readonly rating: Job<'rate'>;
  readonly leave: () => void;
}

const FINISH_KEYS = [
  { action: 'lesson', keys: ['enter', 'l'], does: 'The lesson of this technique', hint: ['Enter', 'its lesson'] },
  { action: 'new', keys: ['n'], does: 'A new game', hint: ['n', 'new game'] },
  { action: 'stepper', keys: ['s'], does: 'Step through the puzzle', hint: ['s', 'step through it'] },
  { action: 'leave', keys: ['escape'], does: 'Leave', hint: ['Esc', 'leave'] },
] as const satisfies readonly Binding[];

const BOARD_WIDTH = 39;
const WIDEST_PANEL = 56;

function timeLines(theme: Theme, { milliseconds, puzzle }: Game, { result, isRunning }: Job<'rate'>): string[] {
  const own = `Your time  ${theme.strong(sayClock(milliseconds))}`;
  if (isRunning) return [own, `Expected   ${theme.muted('working it out…')}`];
  if (!result?.time) {
    const lack = layoutOf(puzzle.rules).isClassic ? 'This puzzle has none.' : 'Only classic 9x9 puzzles have one.';
    return [own, theme.muted(`No expected time. ${lack}`)];
  }
  const { seconds, low, high, extrapolated } = result.time;
  const expected = `${extrapolated ? 'perhaps' : 'about'} ${theme.strong(sayClock(seconds * 1000))}`;
  return [own, `Expected   ${expected}`, theme.muted(`           ${sayTime(low)} to ${sayTime(high)}`)];
}

function helpLines(theme: Theme, { hints, stepperVisits }: Game): string[] {
  const visits = stepperVisits > 0 ? [`You opened the stepper ${counted(stepperVisits, 'time')}.`] : [];
  if (hints.length === 0) return [...visits, theme.good('You needed no hint.')];
  return [...visits, `You had ${counted(hints.length, 'hint')}. Each technique has a lesson:`];
}

/** The end of a game: the time beside the expected time, and the way to the lessons that would have helped. */
export function Finish({ game, rating, leave }: FinishProps): ReactNode {
  const { theme, body, open, replace } = useShell();
  const [selected, select] = useState(0);
  const { puzzle, history, label } = game;
  const hinted = techniquesHinted(game);
  const columns = Math.min(body.columns - BOARD_WIDTH - 1, WIDEST_PANEL);
  const inside = insideOf({ ...body, columns });
  const text = [...timeLines(theme, game, rating), '', ...helpLines(theme, game)].flatMap((line) =>
    wrap(line, inside.columns),
  );
  const row = (index: number, width: number): string =>
    spread(printable(hinted[index].name), theme.muted(counted(hinted[index].count, 'hint')), width);
  const room = { ...inside, rows: inside.rows - text.length - 2 };
  const list = listLines(theme, { count: hinted.length, selected, row }, room);
  const lines = ['', ...text, ...list, ''];
  const form = thumbnailForm(layoutOf(puzzle.rules), { ...body, columns: BOARD_WIDTH });
  return (
    <Screen
      title={gameTitle(theme, game)}
      bindings={[...LIST_KEYS, ...FINISH_KEYS]}
      actions={{
        ...listActions(selected, hinted.length, room.rows, select),
        lesson: hinted.length > 0 && (() => open({ screen: 'lesson', id: hinted[selected].technique })),
        new: () => replace({ screen: 'newGame' }),
        stepper: () => open({ screen: 'step', grid: puzzle, label }),
        leave,
      }}
    >
      <Box height={body.rows} justifyContent="center" alignItems="center" columnGap={1}>
        {form && <Lines lines={drawBoard({ grid: gridOn(puzzle, history.sheet) }, form, theme)} />}
        <Lines lines={panelLines(theme, { title: theme.good('Solved'), lines }, { columns, rows: lines.length + 2 })} />
      </Box>
    </Screen>
  );
}
