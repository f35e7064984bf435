import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Chapter } from '../../learn/outline.ts';
import { useJob } from '../engine/use-job.ts';
import { Lines, listLines, panelLines } from '../frame/lines.tsx';
import { listActions } from '../frame/list-keys.ts';
import { insideOf } from '../frame/panel.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp } from '../frame/size.ts';
import { progressBar, wrap } from '../frame/text.ts';
import { ABOUT_PROGRESS, courseRows, reviewCall, rowText, topicText } from './course-text.ts';
import { COURSE_KEYS } from './keys.ts';
import { useProgress } from './use-progress.ts';
import { Waiting } from './waiting.tsx';

const WIDEST_LIST = 50;
const WIDEST_TEXT = 64;

function CourseList({ chapters }: { readonly chapters: readonly Chapter[] }): ReactNode {
  const { theme, body, open, ask, notify } = useShell();
  const { progress } = useProgress();
  const topics = chapters.flatMap((chapter) => chapter.topics);
  // Until the learner picks a lesson, and again after taking one, the selection follows their progress.
  const [picked, pick] = useState<number>();
  const upNext = Math.max(
    0,
    topics.findIndex((topic) => !progress.isDone(topic)),
  );
  const selected = picked ?? upNext;
  const topic = topics[selected];
  const chapterIndex = chapters.findIndex((chapter) => chapter.topics.includes(topic));
  const due = progress.review(topics);
  const done = topics.filter((each) => progress.isDone(each)).length;

  const begin = (route: Parameters<typeof open>[0]): void => {
    if (selected === upNext) pick(undefined);
    open(route);
  };
  const toChapter = (key: string): void => {
    const index = clamp(chapterIndex + (key === 'left' || key === 'h' ? -1 : 1), 0, chapters.length - 1);
    pick(topics.indexOf(chapters[index].topics[0]));
  };
  const find = (text: string): void => {
    const wanted = text.trim().toLowerCase();
    const names = topics.map(({ id, name }) => [id, name.toLowerCase()]);
    const exact = names.findIndex((each) => each.includes(wanted));
    const at = exact >= 0 ? exact : names.findIndex((each) => each.some((name) => name.includes(wanted)));
    if (at < 0) notify(`No lesson has "${text}" in its name.`);
    else if (wanted) pick(at);
  };

  const rows = courseRows(chapters);
  const listSize = { ...body, columns: Math.min((body.columns >> 1) + 2, WIDEST_LIST) };
  const textSize = { ...body, columns: Math.min(body.columns - listSize.columns - 1, WIDEST_TEXT) };
  const list = {
    count: rows.length,
    selected: rows.findIndex((row) => row.topic === topic),
    row: (index: number, width: number) => rowText(theme, progress, rows[index], width),
  };
  const inside = insideOf(textSize);
  const text = topicText(theme, progress, topics, topic, chapters[chapterIndex]).flatMap((each) => [
    '',
    ...wrap(each, inside.columns),
  ]);
  const about = {
    title: topic.name,
    corner: topic.level && theme[topic.level](topic.level),
    lines: text.length - 1 > inside.rows ? [...text.slice(1, inside.rows), '…'] : text.slice(1),
  };
  return (
    <Screen
      title={`Learn  ${reviewCall(theme, due)}`}
      status={`${theme.muted(`${done} of ${topics.length} done`)}  ${progressBar(theme, done / topics.length, 12)}`}
      bindings={COURSE_KEYS}
      about={ABOUT_PROGRESS}
      actions={{
        ...listActions(selected, topics.length, body.rows >> 1, pick),
        lesson: () => begin({ screen: 'lesson', id: topic.id }),
        drills: topic.hasDrills && (() => begin({ screen: 'drills', topics: [topic], next: topics[selected + 1] })),
        review: due.length > 0 && (() => open({ screen: 'drills', topics: due, isReview: true })),
        chapter: toChapter,
        find: () => ask({ label: 'Find a lesson:', onAnswer: find }),
      }}
      onOtherKey={({ name }) => name === 'r' && notify('Nothing is due for review today.', 'good')}
    >
      <Box justifyContent="center" columnGap={1}>
        <Lines
          lines={panelLines(
            theme,
            { title: 'The course', lines: listLines(theme, list, insideOf(listSize)) },
            listSize,
          )}
        />
        <Lines lines={panelLines(theme, about, textSize)} />
      </Box>
    </Screen>
  );
}

/** Every lesson by chapter, with the learner's progress. */
export function Course(): ReactNode {
  const { result, failure } = useJob('course', null);
  return result ? <CourseList chapters={result} /> : <Waiting title="Learn" failure={failure} />;
}
