import type { ReactNode } from 'react';
import type { Chapter, Topic } from '../../learn/chapters.ts';
import type { Progress } from '../../learn/progress.ts';
import { List } from '../frame/list.tsx';
import { useShell } from '../frame/shell.ts';
import { fit, type Size, widthOf } from '../frame/text.ts';
import type { Theme } from '../theme.ts';
import { withDotsLit } from './standing.tsx';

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

function rowText(theme: Theme, progress: Progress, { chapter, topic }: Row, width: number): string {
  if (!topic) {
    const [done, { length }] = [progress.doneIn(chapter), chapter.topics];
    const count = done === length ? theme.good('✓ done') : theme.muted(`${done}/${length}`);
    const paint = chapter.track === 'main' ? theme.accent : theme.warning;
    return theme.strong(paint(fit(chapter.heading, width - widthOf(count)))) + count;
  }
  const due = progress.isDue(topic) ? ' due ' : ' ';
  const name = fit(topic.isPuzzle ? 'A whole puzzle' : topic.name, width - due.length - 6);
  const dots = topic.hasDrills ? withDotsLit(theme, progress.dots(topic.id)) : '';
  return theme.good(progress.isDone(topic) ? ' ✓ ' : '   ') + name + theme.warning(due) + dots;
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
  const { theme } = useShell();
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
      row={(index, width) => rowText(theme, progress, rows[index], width)}
      onSelect={select}
      onChoose={onChoose}
    />
  );
}
