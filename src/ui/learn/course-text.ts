import { type Chapter, chapterHeading, type Topic } from '../../learn/outline.ts';
import { POINTS_TO_PASS, type Progress } from '../../learn/progress.ts';
import { counted, sayCount, sayList } from '../../step/wording.ts';
import { spread } from '../frame/text.ts';
import type { Theme } from '../theme.ts';

/** A line of the course's list: a lesson, a chapter's heading, or the gap before one. */
export type CourseRow = { readonly topic?: Topic; readonly chapter?: Chapter; readonly heading?: string };

const TRACK_NOTES = {
  main: '',
  rare: 'Optional: seldom needed, and no lesson of the main course rests on it.',
  variants: 'For variant puzzles only: classic Sudoku does not need it.',
};

export const ABOUT_PROGRESS: readonly string[] = [
  `Each drill that you solve at the first try with no hint earns a dot, and a miss loses one. With ${sayCount(POINTS_TO_PASS)} dots a technique is passed.`,
  'A technique that you miss is due for review at once. Each review that goes well puts the next one further off.',
];

export function courseRows(chapters: readonly Chapter[]): CourseRow[] {
  return chapters.flatMap((chapter, index) => [
    ...(index > 0 ? [{}] : []),
    { chapter, heading: chapterHeading(chapter, index) },
    ...chapter.topics.map((topic) => ({ chapter, topic })),
  ]);
}

export function dotsOf(theme: Theme, progress: Progress, id: string): string {
  return progress.dots(id).replace(/●+/, theme.good).replace(/○+/, theme.muted);
}

export function rowText(
  theme: Theme,
  progress: Progress,
  { topic, chapter, heading }: CourseRow,
  width: number,
): string {
  if (topic) {
    const done = progress.isDone(topic) ? theme.good('✓') : ' ';
    const due = progress.isDue(topic) ? `${theme.warning('due')} ` : '';
    return spread(`${done} ${topic.name}`, topic.hasDrills ? due + dotsOf(theme, progress, topic.id) : '', width);
  }
  if (!chapter || !heading) return '';
  const done = chapter.topics.filter((each) => progress.isDone(each)).length;
  const paint = chapter.track === 'main' ? theme.accent : theme.warning;
  return spread(theme.strong(paint(heading)), theme.muted(`${done}/${chapter.topics.length}`), width);
}

/** The paragraphs about the selected lesson. */
export function topicText(
  theme: Theme,
  progress: Progress,
  topics: readonly Topic[],
  topic: Topic,
  { track }: Chapter,
): string[] {
  const grounds = topics
    .filter(({ id }) => topic.buildsOn.includes(id))
    .map((ground) => (progress.isDone(ground) ? `${ground.name} ${theme.good('✓')}` : ground.name));
  return [
    theme.strong(progress.say(topic)),
    grounds.length > 0 ? `${theme.muted('Builds on')} ${sayList(grounds)}` : '',
    topic.idea,
    TRACK_NOTES[track] && theme.muted(TRACK_NOTES[track]),
  ].filter(Boolean);
}

export function reviewCall(theme: Theme, due: readonly Topic[]): string {
  return due.length > 0 ? theme.warning(`${counted(due.length, 'technique')} to review: press r`) : '';
}
