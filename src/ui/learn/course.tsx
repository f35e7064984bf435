import { Box, Text } from 'ink';
import { type ReactNode, useState } from 'react';
import { layoutOf } from '../../grid/layout.ts';
import { type Chapter, type Topic, topicCalled } from '../../learn/chapters.ts';
import type { Scene } from '../../learn/example.ts';
import type { Progress } from '../../learn/progress.ts';
import { counted, sayList } from '../../step/wording.ts';
import { Board } from '../board/board.tsx';
import { holds } from '../board/draw.ts';
import { fitsIn, formsOf, sizeOf } from '../board/form.ts';
import { useJob } from '../engine/use-job.ts';
import { Place, Tone } from '../frame/inline.tsx';
import type { Binding } from '../frame/keys.ts';
import { LIST_KEYS, listActions } from '../frame/list.tsx';
import { insideOf, Panel } from '../frame/panel.tsx';
import { proseLines } from '../frame/prose.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp, type Size } from '../frame/text.ts';
import type { Route } from '../routes.ts';
import type { Theme } from '../theme.ts';
import { CourseList } from './course-list.tsx';
import { GLOSSARY_KEY } from './glossary.tsx';
import { MIXED_KEY, mixedDrills, WithCourse } from './practice.tsx';
import { ABOUT_PROGRESS, useProgress } from './standing.tsx';

/** The first picture of a lesson. The last one stays until it comes. */
function useFirstPicture(id: string): Scene | undefined {
  const [input, setInput] = useState({ id });
  const [scene, setScene] = useState<Scene>();
  const { result, isRunning } = useJob('lesson', input);
  // A job that is cancelled loses its thread, so each is let finish however fast the selection moves.
  if (!isRunning && input.id !== id) setInput({ id });
  const latest = result?.scenes[0];
  if (!isRunning && latest !== scene) setScene(latest);
  return scene;
}

interface LessonPreviewProps {
  readonly topic: Topic;
  readonly room: Size;
  readonly onPick: () => void;
}

/** What a lesson is about, on a board. */
function LessonPreview({ topic, room, onPick }: LessonPreviewProps): ReactNode {
  const { theme } = useShell();
  const scene = useFirstPicture(topic.id);
  if (!scene) return null;
  const layout = layoutOf(scene.grid.rules);
  const form = formsOf(layout).find((each) => fitsIn(sizeOf(layout, each), room) && holds(scene, each, theme));
  return <Box justifyContent="center">{form && <Board view={scene} form={form} onPick={onPick} />}</Box>;
}

export const COURSE_KEYS = [
  { action: 'lesson', keys: ['enter', 'space'], does: 'Open the lesson or puzzle', hint: ['Enter', 'open'] },
  { action: 'drills', keys: ['d'], does: 'Go straight to its drills', hint: ['d', 'drills'] },
  { action: 'review', keys: ['r'], does: 'Review the techniques that are due', hint: ['r', 'review'] },
  { ...MIXED_KEY, hint: ['m', 'mixed'] },
  { action: 'skills', keys: ['y'], does: 'Your progress', hint: ['y', 'progress'] },
  {
    action: 'chapter',
    keys: ['left', 'right', 'h', 'l'],
    shown: '← → h l',
    does: 'Previous, next chapter',
    hint: ['←→', 'chapter'],
  },
  { action: 'find', keys: ['/'], does: 'Find a lesson by any name', hint: ['/', 'find'] },
  GLOSSARY_KEY,
  { action: 'play', keys: ['p'], does: 'Play a puzzle from what you have passed', hint: ['p', 'play'] },
  ...LIST_KEYS,
] as const satisfies readonly Binding[];

const WIDEST_LIST = 50;
const NARROWEST_LIST = 40;
/** As wide as a board. */
const WIDEST_TEXT = 75;
const TEXT_ROWS = 8;
const SMALLEST_BOARD_ROWS = 13;

const TRACK_NOTES = {
  main: '',
  rare: 'Optional: seldom needed, and no lesson of the main course rests on it.',
  variants: 'For variant puzzles only: classic Sudoku does not need it.',
};

function aboutTopic(
  theme: Theme,
  topic: Topic,
  chapter: Chapter,
  grounds: readonly Topic[],
  progress: Progress,
): string[] {
  const { gist, otherNames } = topic;
  const names = grounds.map((ground) => (progress.isDone(ground) ? `${ground.name} ${theme.good('✓')}` : ground.name));
  return [
    gist,
    otherNames.length > 0 && `${theme.muted('Also goes by')} ${otherNames.join(', ')}`,
    names.length > 0 && `${theme.muted('Builds on')} ${sayList(names)}`,
    theme.strong(progress.say(topic)),
    chapter.track !== 'main' && theme.muted(TRACK_NOTES[chapter.track]),
  ].filter((paragraph) => paragraph !== false);
}

function Contents({ chapters }: { readonly chapters: readonly Chapter[] }): ReactNode {
  const { theme, body, open, ask, notify } = useShell();
  const { progress } = useProgress();
  const topics = chapters.flatMap((chapter) => chapter.topics);
  // Until the learner picks a lesson, and again after taking one, the selection follows their progress.
  const [picked, pick] = useState<Topic>();
  const upNext = progress.nextIn(topics);
  const topic = picked ?? upNext;
  const selected = topics.indexOf(topic);
  const chapterIndex = chapters.findIndex((chapter) => chapter.topics.includes(topic));
  const chapter = chapters[chapterIndex];
  const due = progress.review(topics);

  const begin = (route: Route): void => {
    if (topic === upNext) pick(undefined);
    open(route);
  };
  const lesson = (): void => begin({ screen: 'lesson', id: topic.id });
  const toChapter = (key: string): void => {
    const index = clamp(chapterIndex + (key === 'left' || key === 'h' ? -1 : 1), 0, chapters.length - 1);
    pick(progress.nextIn(chapters[index].topics));
  };
  const find = (text: string): void => {
    const found = topicCalled(topics, text);
    if (found) pick(found);
    else if (text.trim()) notify(`No lesson goes by "${text}". w opens the glossary.`);
  };

  const { rows } = body;
  const beside = body.columns - WIDEST_TEXT - 1;
  const hasPreview = beside >= NARROWEST_LIST && rows >= TEXT_ROWS + SMALLEST_BOARD_ROWS;
  const listSize = { rows, columns: Math.min(hasPreview ? beside : (body.columns >> 1) + 2, WIDEST_LIST) };
  const columns = Math.min(body.columns - listSize.columns - 1, WIDEST_TEXT);
  const grounds = topics.filter(({ id }) => topic.buildsOn.includes(id));
  const inside = insideOf({ columns, rows: hasPreview ? TEXT_ROWS : rows });
  const lines = proseLines(aboutTopic(theme, topic, chapter, grounds, progress), inside.columns, inside.rows);
  const textRows = Math.min(Math.max(inside.rows, lines.length) + 2, rows);
  const { name, level } = topic;
  const [done, { length }] = [progress.doneIn(chapter), chapter.topics];
  return (
    <Screen
      title={`Learn  ${due.length > 0 ? theme.warning(`${counted(due.length, 'technique')} to review`) : ''}`}
      status={<Place fraction={done / length}>{`${chapter.title}: ${done} of ${length}`}</Place>}
      bindings={COURSE_KEYS}
      about={ABOUT_PROGRESS}
      actions={{
        ...listActions(selected, topics.length, body.rows >> 1, (at) => pick(topics[at])),
        lesson,
        drills: topic.hasDrills && (() => begin({ screen: 'drills', topics: [topic], next: topics[selected + 1] })),
        review: due.length > 0 && (() => open({ screen: 'drills', topics: due, isReview: true })),
        mixed: () => open(mixedDrills(topics, progress)),
        skills: () => open({ screen: 'skills' }),
        chapter: toChapter,
        find: () => ask({ label: 'Find a lesson:', onAnswer: find }),
        glossary: () => open({ screen: 'glossary' }),
        play: () => open({ screen: 'newGame', fromLessons: true }),
      }}
      onOtherKey={({ name }) => name === 'r' && notify('Nothing is due for review today.', 'good')}
      centred="row"
    >
      <Panel title="The course" width={listSize.columns} height={rows}>
        <CourseList
          {...{ chapters, progress }}
          selected={topic}
          size={insideOf(listSize)}
          onSelect={pick}
          onChoose={lesson}
        />
      </Panel>
      <Box flexDirection="column" height={rows}>
        <Panel title={name} corner={level && <Tone tone={level}>{level}</Tone>} width={columns} height={textRows}>
          <Text>{lines.join('\n')}</Text>
        </Panel>
        {hasPreview && !topic.isPuzzle && (
          <LessonPreview topic={topic} room={{ columns, rows: rows - textRows }} onPick={lesson} />
        )}
      </Box>
    </Screen>
  );
}

/** Every lesson by chapter, with the learner's progress. */
export function Course(): ReactNode {
  return <WithCourse title="Learn">{(chapters) => <Contents chapters={chapters} />}</WithCourse>;
}
