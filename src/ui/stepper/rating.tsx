import { Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { headline, reportLines } from '../../rating/report.ts';
import { LEVELS } from '../../step/technique.ts';
import { type Job, useJob } from '../engine/use-job.ts';
import type { Shell } from '../frame/shell.ts';
import type { Theme } from '../theme.ts';

/** A puzzle's rating, begun once `isWanted`. The SE figure can take far longer than the others, so it comes last. */
export function useRating(grid: Grid, isWanted: boolean): Job<'rate'> {
  const inputs = useMemo(() => ({ quick: { grid, scales: ['hodoku', 'time'] as const }, full: { grid } }), [grid]);
  const quick = useJob('rate', isWanted ? inputs.quick : undefined);
  const full = useJob('rate', quick.result && layoutOf(grid.rules).isClassic ? inputs.full : undefined);
  return full.result ? full : { ...quick, isRunning: !isWanted || quick.isRunning || full.isRunning };
}

export function ratingTitle(theme: Theme, { result, isRunning }: Job<'rate'>): string {
  if (!result?.hodoku) return isRunning ? theme.faint('rating…') : '';
  const { level } = result.hodoku;
  return headline(result).replace(/^\w+/, (word) => theme.strong(theme[level](word)));
}

/** Picks out the levels, the table's heading and the chart in a line of the report. */
function decorated(theme: Theme, line: string): string {
  if (/^(Technique|Total|Difficulty)\b/.test(line)) return theme.strong(line);
  const levelled = LEVELS.reduce((text, level) => text.replace(`  ${level}  `, theme[level]), line);
  return levelled.replace(/[▁-█]+/g, theme.accent).replace('▲', theme.warning);
}

export function openReport({ theme, open, notify }: Shell, { result, failure }: Job<'rate'>): void {
  if (!result) {
    notify(printable(failure?.message ?? 'The rating is still being worked out.'));
    return;
  }
  const content = (width: number): ReactNode => (
    <Text>
      {reportLines(result, width)
        .map((line) => decorated(theme, line))
        .join('\n')}
    </Text>
  );
  open({ screen: 'reader', title: 'Difficulty', content, closeKey: 'r' });
}
