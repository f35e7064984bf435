import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { Chapter } from '../../learn/outline.ts';
import { POINTS_TO_PASS, type Progress } from '../../learn/progress.ts';
import { sayCount } from '../../step/wording.ts';
import { ProgressBar } from '../frame/progress-bar.tsx';
import { Tone } from '../frame/tone.tsx';

export const ABOUT_PROGRESS: readonly string[] = [
  `Each drill that you solve at the first try with no hint earns a dot, and a miss loses one. With ${sayCount(POINTS_TO_PASS)} dots a technique is passed.`,
  'A technique that you miss is due for review at once. Each review that goes well puts the next one further off.',
];

export function Dots({ points }: { readonly points: number }): ReactNode {
  return (
    <Text>
      <Tone tone="good">{'●'.repeat(points)}</Tone>
      <Tone tone="muted">{'○'.repeat(POINTS_TO_PASS - points)}</Tone>
    </Text>
  );
}

export function ChapterStanding({
  chapter,
  progress,
}: {
  readonly chapter: Chapter;
  readonly progress: Progress;
}): ReactNode {
  const [done, { length }] = [progress.doneIn(chapter), chapter.topics];
  return (
    <Text>
      <Tone tone="muted">
        {chapter.title}: {done} of {length}
      </Tone>
      {'  '}
      <ProgressBar fraction={done / length} width={10} />
    </Text>
  );
}
