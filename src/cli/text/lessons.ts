import { stripVTControlCharacters } from 'node:util';
import { layoutOf } from '../../grid/layout.ts';
import { course } from '../../learn/course.ts';
import { lessonPages, subjectNamed } from '../../learn/lesson.ts';
import { chapterHeading, type Topic } from '../../learn/outline.ts';
import type { Progress } from '../../learn/progress.ts';
import type { Scene } from '../../learn/scene.ts';
import { counted, sayList } from '../../step/wording.ts';
import { drawBoard } from '../../ui/board/draw.ts';
import { formsOf } from '../../ui/board/form.ts';
import { legendOf } from '../../ui/board/marks.ts';
import { createTheme } from '../../ui/theme.ts';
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

/** The screen's own board with no colour, where its signs say all that colours would. */
function boardText(scene: Scene): string {
  const layout = layoutOf(scene.grid.rules);
  const theme = createTheme({ scheme: 'plain' });
  const forms = formsOf(layout).filter(({ numberLine }) => numberLine);
  // A killer's cells hold too many candidates for one line.
  const form = layout.cages.length > 0 && !scene.hideMarks ? forms[0] : forms[forms.length - 1];
  const legend = legendOf(scene, theme).join('   ');
  const lines = [
    ...drawBoard(scene, form, theme),
    ...(legend ? [wrapped(stripVTControlCharacters(legend), '  ')] : []),
  ];
  return lines.map((line) => stripVTControlCharacters(line).trimEnd()).join('\n');
}

/** A worked example has its board at the start and at the end, and its stages of one kind run together. */
function exampleText(scenes: readonly Scene[]): string[] {
  const stages = new Map<string, Set<string>>();
  for (const { title, paragraphs } of scenes) {
    const [kind] = title.split(', ');
    stages.set(kind, new Set([...(stages.get(kind) ?? []), ...paragraphs]));
  }
  const blocks = [...stages].map(([kind, paragraphs]) => block(kind, [...paragraphs]));
  return ['Worked example', boardText(scenes[0]), ...blocks, boardText(scenes[scenes.length - 1])];
}

export async function lessonText(id: string): Promise<string> {
  const { name, level, grounds, sections, scenes, example, next } = await lessonPages(subjectNamed(id));
  return [
    [`${name}${level ? ` (${level})` : ''}`, ...(grounds.length > 0 ? [`Builds on: ${sayList(grounds)}`] : [])].join(
      '\n',
    ),
    ...sections.map(({ heading, text }) => block(heading, [text])),
    ...(example
      ? exampleText(scenes)
      : scenes.flatMap((scene) => [block(scene.title, scene.paragraphs), boardText(scene)])),
    ...(next ? [`Next: stepdoku learn ${next.id}`] : []),
  ].join('\n\n');
}
