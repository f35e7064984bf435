import { Text } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import { reportLines } from '../../rating/report.ts';
import type { Job } from '../engine/use-job.ts';
import { Busy } from '../frame/busy.tsx';
import { Reader } from '../frame/reader.tsx';
import { useShell } from '../frame/shell.ts';

interface ReportProps {
  readonly rating: Job<'rate'>;
  readonly onClose: () => void;
}

const STANDARD = 'These are the steps of the standard path, by which every puzzle is rated.';

/** The difficulty report, which fills in as the rating goes on. */
export function Report({ rating: { result, failure, isRunning }, onClose }: ReportProps): ReactNode {
  const { theme } = useShell();
  const styles = { ...theme, heading: theme.strong, bars: theme.accent, hardest: theme.warning };
  const content = result
    ? (width: number): ReactNode => (
        <Text>{[...reportLines(result, width, styles), '', theme.muted(STANDARD)].join('\n')}</Text>
      )
    : [printable(failure?.message ?? 'The rating is being worked out.')];
  const status = isRunning && <Busy>{result?.se ? 'working out the exact SE figure' : 'rating'}</Busy>;
  return <Reader title="Difficulty" status={status} content={content} closeKey="R" onClose={onClose} />;
}
