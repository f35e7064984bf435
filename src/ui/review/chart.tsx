import { Text } from 'ink';
import type { ReactNode } from 'react';
import { sayClock } from '../../learn/game/game.ts';
import type { Turn, Verdict } from '../../learn/review/review.ts';
import { Clickable } from '../frame/mouse.tsx';
import { useShell } from '../frame/shell.ts';
import { fit, type Size, spread } from '../frame/text.ts';

/** Each verdict's tone, and its sign under the chart. Of the turns that share a bar, the first listed here shows. */
export const LOOKS = {
  mistake: { tone: 'bad', sign: '×', label: 'mistake' },
  guess: { tone: 'warning', sign: '?', label: 'no short reason' },
  hinted: { tone: 'accent', sign: 'h', label: 'with a hint' },
  reasoned: { tone: 'good', sign: '─', label: 'reasoned' },
  filled: { tone: 'muted', sign: '·', label: 'filled in for you' },
} as const satisfies Record<Verdict, object>;

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const TALLEST = 5;

interface ChartProps {
  readonly turns: readonly Turn[];
  /** The turn on show. */
  readonly at?: number;
  readonly room: Size;
  readonly onPick: (turn: number) => void;
}

/** A bar for the time of each turn, over a line of verdicts. Where room is short, a bar is the longest of several. */
export function Chart({ turns, at = -1, room, onPick }: ChartProps): ReactNode {
  const { theme } = useShell();
  if (room.rows < 1 || turns.length === 0) return null;
  const width = room.columns - 2;
  const share = Math.ceil(turns.length / width);
  const bars = Array.from({ length: Math.ceil(turns.length / share) }, (_, bar) => {
    const own = turns.slice(bar * share, (bar + 1) * share);
    const [{ tone, sign }] = Object.entries(LOOKS).flatMap(([verdict, look]) =>
      own.some((turn) => turn.verdict === verdict) ? look : [],
    );
    const time = Math.max(...own.map(({ milliseconds = 0 }) => milliseconds));
    const isShown = bar === Math.floor(at / share);
    return { time, paint: isShown ? theme.strong : theme[tone], sign: isShown ? '▲' : sign };
  });
  const longest = Math.max(...bars.map(({ time }) => time));
  const hasCaption = room.rows > 2;
  const height = longest > 0 ? Math.min(TALLEST, Math.max(1, room.rows - (hasCaption ? 2 : 1))) : 0;
  const rows = Array.from({ length: height }, (_, row) =>
    bars.map(({ time, paint }) => {
      const eighths = Math.ceil((8 * height * time) / longest) - 8 * (height - 1 - row);
      return paint(EIGHTHS[Math.max(0, Math.min(8, eighths))]);
    }),
  );
  const signs = bars.map(({ paint, sign }) => paint(sign));
  const title = longest > 0 ? `Time for each move, up to ${sayClock(longest)}` : 'This game kept no times';
  const key = '× wrong  ? leap  h hint';
  const caption = title.length + key.length + 2 <= width ? spread(title, key, width) : fit(title, width);
  const lines = [...rows, signs].map((cells) => cells.join(''));
  return (
    <Clickable marginLeft={1} onClick={({ x }) => onPick(Math.min(x * share, turns.length - 1))}>
      <Text>{[...lines, theme.muted(caption)].slice(0, room.rows).join('\n')}</Text>
    </Clickable>
  );
}
