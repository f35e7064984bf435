import { writePuzzle } from '../../formats/write.ts';
import { course } from '../../learn/course.ts';
import { lessonPages, subjectNamed } from '../../learn/lesson.ts';
import { chapterHeading, type Topic } from '../../learn/outline.ts';
import type { Progress } from '../../learn/progress.ts';
import type { Scene } from '../../learn/scene.ts';
import { counted, sayList } from '../../step/wording.ts';
import { style, wrapped } from './style.ts';

export function courseText(progress: Progress): string {
  const chapters = course();
  const topics = chapters.flatMap((chapter) => chapter.topics);
  const widest = (field: 'id' | 'name'): number => Math.max(...topics.map((topic) => topic[field].length));
  const row = (topic: Topic): string => {
    const { id, name, level = '', hasDrills } = topic;
    const state = progress.isDue(topic) ? 'review' : progress.isDone(topic) ? 'done' : '';
    const columns = [
      id.padEnd(widest('id')),
      name.padEnd(widest('name')),
      level.padEnd(7),
      hasDrills ? progress.dots(id) : '   ',
      state,
    ];
    return `  ${columns.join(' ')}`.trimEnd();
  };
  const done = topics.filter((topic) => progress.isDone(topic)).length;
  const due = progress.review(topics).length;
  return [
    ...chapters.map((chapter, index) =>
      [style.bold(chapterHeading(chapter, index)), ...chapter.topics.map(row)].join('\n'),
    ),
    `${done} of ${counted(topics.length, 'lesson')} done, ${due} due for review. \`stepdoku learn ID\` opens one.`,
  ].join('\n\n');
}

function block(heading: string, paragraphs: readonly string[]): string {
  return `${heading}\n${wrapped(paragraphs.join('\n'), '  ')}`;
}

function boardText({ grid, hideMarks }: Scene): string {
  return writePuzzle(grid, hideMarks ? 'grid' : 'pencilmarks');
}

/** A board is printed whenever it changes, and the stages of one kind run together under their heading. */
function scenesText(scenes: readonly Scene[]): string[] {
  const topicOf = (scene: Scene | undefined): string | undefined => scene?.title.split(', part')[0];
  return scenes.flatMap((scene, at) => {
    const board = at === 0 || boardText(scene) !== boardText(scenes[at - 1]) ? [boardText(scene)] : [];
    if (topicOf(scene) === topicOf(scenes[at - 1])) return [];
    const paragraphs = scenes.filter((other) => topicOf(other) === topicOf(scene)).flatMap((other) => other.paragraphs);
    return [...board, block(topicOf(scene) ?? '', [...new Set(paragraphs)])];
  });
}

export async function lessonText(id: string): Promise<string> {
  const { name, level, grounds, sections, scenes, example, next } = await lessonPages(subjectNamed(id));
  return [
    [`${name}${level ? ` (${level})` : ''}`, ...(grounds.length > 0 ? [`Builds on: ${sayList(grounds)}`] : [])].join(
      '\n',
    ),
    ...sections.map(({ heading, text }) => block(heading, [text])),
    ...(example ? ['Worked example'] : []),
    ...scenesText(scenes),
    ...(next ? [`Next: stepdoku learn ${next.id}`] : []),
  ].join('\n\n');
}
