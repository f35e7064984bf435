import type { ReactNode } from 'react';
import type { Chapter, Topic } from '../../learn/outline.ts';
import type { Progress } from '../../learn/progress.ts';
import { Tone } from '../frame/inline.tsx';
import { List } from '../frame/list.tsx';
import type { Size } from '../frame/size.ts';
import { fit } from '../frame/text.ts';
import { Dots } from './standing.tsx';

interface CourseListProps {
  readonly chapters: readonly Chapter[];
  readonly progress: Progress;
  readonly selected: Topic;
  readonly size: Size;
  readonly onSelect: (topic: Topic) => void;
  readonly onChoose: () => void;
}

/** A chapter's heading, or one of its lessons. */
interface Row {
  readonly chapter: Chapter;
  readonly topic?: Topic;
}

interface RowProps extends Row {
  readonly progress: Progress;
  readonly width: number;
}

function CourseRow({ chapter, topic, progress, width }: RowProps): ReactNode {
  if (!topic) {
    const [done, { length }] = [progress.doneIn(chapter), chapter.topics];
    const count = done === length ? '✓ done' : `${done}/${length}`;
    return (
      <>
        <Tone tone={chapter.track === 'main' ? 'accent' : 'warning'} bold>
          {fit(chapter.heading, width - count.length)}
        </Tone>
        <Tone tone={done === length ? 'good' : 'muted'}>{count}</Tone>
      </>
    );
  }
  const due = progress.isDue(topic) ? ' due ' : ' ';
  return (
    <>
      <Tone tone="good">{progress.isDone(topic) ? ' ✓ ' : '   '}</Tone>
      {fit(topic.isPuzzle ? 'A whole puzzle' : topic.name, width - due.length - 6)}
      <Tone tone="warning">{due}</Tone>
      {topic.hasDrills && <Dots points={progress.of(topic.id).points} />}
    </>
  );
}

/** The selection's chapter, and as many neighbours as fit. The runs are fixed, so that rows seldom move. */
function openChapters(chapters: readonly Chapter[], selected: Topic, rows: number): Chapter[] {
  let run: Chapter[] = [];
  for (const chapter of chapters) {
    const fits = [...run, chapter].flatMap(({ topics }) => topics).length <= rows - chapters.length;
    if (!fits && run.some(({ topics }) => topics.includes(selected))) break;
    run = fits ? [...run, chapter] : [chapter];
  }
  return run;
}

/** Every chapter with its progress, and the lessons of those around the selection. */
export function CourseList({ chapters, progress, selected, size, onSelect, onChoose }: CourseListProps): ReactNode {
  const opened = openChapters(chapters, selected, size.rows);
  const rows = chapters.flatMap((chapter): Row[] => [
    { chapter },
    ...(opened.includes(chapter) ? chapter.topics.map((topic) => ({ chapter, topic })) : []),
  ]);
  const at = rows.findIndex(({ topic }) => topic === selected);
  const select = (index: number): void => {
    const { chapter, topic } = rows[index];
    const isLeavingUpwards = index === at - 1 && !topic;
    const above = chapters[chapters.indexOf(chapter) - 1]?.topics.at(-1);
    onSelect(topic ?? ((isLeavingUpwards && above) || progress.nextIn(chapter.topics)));
  };
  return (
    <List
      count={rows.length}
      selected={at}
      size={size}
      row={(index, width) => <CourseRow {...rows[index]} progress={progress} width={width} />}
      onSelect={select}
      onChoose={onChoose}
    />
  );
}
