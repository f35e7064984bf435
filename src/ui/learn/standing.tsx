// The learner's record, as the screens read, write and show it.

import { Box, Text } from 'ink';
import { type ReactNode, useEffect, useReducer } from 'react';
import { POINTS_TO_PASS, type Progress } from '../../learn/progress.ts';
import { linesOf, type Section } from '../../learn/skills.ts';
import { sayCount } from '../../step/wording.ts';
import { ProgressStore } from '../../system/progress-store.ts';
import { Tone } from '../frame/inline.tsx';
import { ScrollPanel } from '../frame/panel.tsx';
import { Screen, type ScreenProps } from '../frame/screen.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import type { Theme } from '../theme.ts';

interface Learner {
  readonly progress: Progress;
  /** Writes to the record, and tells of any trouble. */
  record(write: (store: ProgressStore, now: Date) => void): void;
  recordLesson(id: string): void;
}

let shared: ProgressStore | undefined;

/** One for the whole run, which has one file. */
export function progressStore(): ProgressStore {
  shared ??= new ProgressStore();
  return shared;
}

/** The learner's progress, read again whenever this screen comes to the top. It tells of any trouble with the files. */
export function useProgress(): Learner {
  const { open, notify } = useShell();
  const isActive = useIsActive();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const store = progressStore();
  useEffect(() => {
    if (!isActive) return;
    store.refresh();
    redraw();
    // These name a file, which the footer has no room for.
    const text = store.takeWarnings().join(' ');
    if (text) open({ screen: 'message', title: 'Your progress', text });
  }, [store, isActive, open]);
  const record: Learner['record'] = (write) => {
    write(store, new Date());
    for (const warning of store.takeWarnings()) notify(warning);
    redraw();
  };
  return {
    progress: store.progress(new Date()),
    record,
    recordLesson: (id) => record((_, now) => store.recordLesson(id, now)),
  };
}

export const ABOUT_PROGRESS: readonly string[] = [
  `Each drill that you solve at the first try with no hint earns a dot, and so does each game in which you use a technique unaided. A miss loses one. With ${sayCount(POINTS_TO_PASS)} dots a technique is passed.`,
  'A technique that you miss, or need a hint for in a game, is due for review at once. Each review that goes well puts the next one further off.',
];

/** Colours the dots of a technique, and says in colour that it is due. */
export function withDotsLit(theme: Theme, line: string): string {
  return line.replace(/●+|○+|due now/g, (text) =>
    theme[text[0] === '●' ? 'good' : text[0] === '○' ? 'muted' : 'warning'](text),
  );
}

const WIDEST = 100;

interface SectionsProps extends Pick<ScreenProps<string>, 'title' | 'bindings' | 'actions'> {
  readonly sections: readonly Section[];
}

/** A page of short tables under headings. */
export function Sections({ title, sections, ...keys }: SectionsProps): ReactNode {
  const { theme, body } = useShell();
  return (
    <Screen {...keys} about={ABOUT_PROGRESS}>
      <ScrollPanel title={title} width={Math.min(body.columns, WIDEST)} alignSelf="center">
        {sections.map((section) => (
          <Box key={section.heading} flexDirection="column" marginBottom={section === sections.at(-1) ? 0 : 1}>
            <Tone tone="accent" bold>
              {section.heading}
            </Tone>
            <Text>
              {linesOf(section)
                .map((line) => withDotsLit(theme, line))
                .join('\n')}
            </Text>
          </Box>
        ))}
      </ScrollPanel>
    </Screen>
  );
}
