import { Text } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import { headline } from '../../rating/report.ts';
import { counted, grouped } from '../../step/wording.ts';
import type { Job } from '../engine/use-job.ts';
import { Busy } from '../frame/busy.tsx';
import { Pressable } from '../frame/hint.tsx';
import { ProgressBar } from '../frame/progress-bar.tsx';
import { useShell } from '../frame/shell.ts';
import { Tone } from '../frame/tone.tsx';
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
