// How hard the puzzle is, and how far the solve has come: in the header, in its help, and in the full report.
import { Text } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import { headline, reportLines } from '../../rating/report.ts';
import { PATH_SUMMARIES, type Path } from '../../solver/paths/names.ts';
import { counted, grouped } from '../../step/wording.ts';
import type { Job } from '../engine/use-job.ts';
import { Busy, Pressable, ProgressBar, Tone } from '../frame/inline.tsx';
import { Reader } from '../frame/pages.tsx';
import { useShell } from '../frame/shell.ts';
import type { Theme } from '../theme.ts';
import { pageOf, type StepperState } from './state.ts';

/** From this width there is room for a bar beside the rating. */
const ROOMY_FROM = 96;

interface TitleProps {
  readonly state: StepperState;
  readonly rating: Job<'rate'>;
  readonly label?: string;
}

/** In a narrow window the time shows only at the start, as a step's number would cut it short. */
export function Title({ state, rating, label = '' }: TitleProps): ReactNode {
  const showsTime = useShell().body.columns >= ROOMY_FROM || (pageOf(state) === 0 && !state.solving);
  const { hodoku, se, time } = rating.result ?? {};
  const rest = headline({ se, time: showsTime ? time : undefined });
  return (
    <Text>
      {hodoku && (
        <Pressable press="R">
          <Tone tone={hodoku.level} bold>
            {headline({ hodoku })}
          </Tone>
          {rest && ` · ${rest}`}
        </Pressable>
      )}
      {!hodoku && rating.isRunning && <Tone tone="faint">rating…</Tone>}
      <Tone tone="muted">{label && `  ${printable(label)}`}</Tone>
    </Text>
  );
}

function filledShare({ log: { grids } }: StepperState): number {
  const [before, now] = [grids[0], grids[grids.length - 1]].map((grid) => grid.candidates.filter(Boolean).length);
  return 1 - now / Math.max(1, before);
}

/** The path, and where the user is on it. While the solver works, the bar shows how much of the grid it has filled. */
export function Status({ state }: { readonly state: StepperState }): ReactNode {
  const isRoomy = useShell().body.columns >= ROOMY_FROM;
  const { log, solving, isPlaying } = state;
  const { length } = log.steps;
  const page = pageOf(state);
  if (!solving && length === 0) return null;
  const all = `${grouped(length)}${solving ? '+' : ''}`;
  const place = log.steps[page - 1] ? `step ${page} of ${all}` : solving ? `${all} steps` : counted(length, 'step');
  return (
    <Text>
      {isPlaying && <Tone tone="good">{'playing  '}</Tone>}
      {solving && <Busy>solving</Busy>}
      <Tone tone="muted">
        {solving && '  '}
        <Pressable press="T">{log.path} path</Pressable> · <Pressable press=":">{place}</Pressable>
        {isRoomy && '  '}
      </Tone>
      {isRoomy && <ProgressBar fraction={solving ? filledShare(state) : Math.min(1, page / length)} width={14} />}
    </Text>
  );
}

export function headerPrimer({ accent }: Theme): string {
  return (
    `In the header, ${accent('Hard 1,154')} is the puzzle's level and its points, and ${accent('SE 4.2')} rates its ` +
    'hardest step. There is more under the keys.'
  );
}

export function aboutTheHeader({ accent }: Theme, path: Path): string[] {
  return [
    'The levels are Easy, Medium, Hard, Unfair and Extreme, and the points are those of all the steps, as the program ' +
      `HoDoKu counts them. ${accent('SE')} is the scale of Sudoku Explainer, from 1.0 to 11.9, and a ${accent('+')} ` +
      'means at least that. The time is about what a practised person takes. ' +
      `The ${accent(path)} path takes ${PATH_SUMMARIES[path]}.`,
  ];
}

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
