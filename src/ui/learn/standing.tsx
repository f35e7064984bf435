import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Chapter } from '../../learn/outline.ts';
import { POINTS_TO_PASS, type Progress } from '../../learn/progress.ts';
import { linesOf, type Section } from '../../learn/skills.ts';
import { sayCount } from '../../step/wording.ts';
import { ProgressBar, Tone } from '../frame/inline.tsx';
import { ScrollPanel } from '../frame/panel.tsx';
import { Screen, type ScreenProps } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';

export const ABOUT_PROGRESS: readonly string[] = [
  `Each drill that you solve at the first try with no hint earns a dot, and so does each game in which you use a technique unaided. A miss loses one. With ${sayCount(POINTS_TO_PASS)} dots a technique is passed.`,
  'A technique that you miss, or need a hint for in a game, is due for review at once. Each review that goes well puts the next one further off.',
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

const WIDEST = 100;

interface SectionsProps extends Pick<ScreenProps<string>, 'title' | 'bindings' | 'actions'> {
  readonly sections: readonly Section[];
}

/** A page of short tables under headings. */
export function Sections({ title, sections, ...keys }: SectionsProps): ReactNode {
  const { theme, body } = useShell();
  const lit = (line: string): string =>
    line.replace(/●+|○+|due now/g, (text) =>
      theme[text[0] === '●' ? 'good' : text[0] === '○' ? 'muted' : 'warning'](text),
    );
  return (
    <Screen {...keys} about={ABOUT_PROGRESS}>
      <ScrollPanel title={title} width={Math.min(body.columns, WIDEST)} alignSelf="center">
        {sections.map((section) => (
          <Box key={section.heading} flexDirection="column" marginBottom={section === sections.at(-1) ? 0 : 1}>
            <Tone tone="accent" bold>
              {section.heading}
            </Tone>
            <Text>{linesOf(section).map(lit).join('\n')}</Text>
          </Box>
        ))}
      </ScrollPanel>
    </Screen>
  );
}
