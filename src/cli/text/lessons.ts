import { stripVTControlCharacters } from 'node:util';
import { layoutOf } from '../../grid/layout.ts';
import type { Chapter, Topic } from '../../learn/chapters.ts';
import { course } from '../../learn/course.ts';
import type { Scene } from '../../learn/example.ts';
import { lessonPages, subjectNamed } from '../../learn/lesson.ts';
import { chapterPuzzle } from '../../learn/practice.ts';
import type { Progress } from '../../learn/progress.ts';
import { plainText } from '../../step/explanation.ts';
import { counted, sayList } from '../../step/wording.ts';
import { drawBoard } from '../../ui/board/draw.ts';
import { formsOf } from '../../ui/board/form.ts';
import { legendOf } from '../../ui/board/legend.ts';
import { createTheme } from '../../ui/theme.ts';
import { style, wrapped } from './style.ts';

export function courseText(progress: Progress): string {
  const chapters = course();
  const topics = chapters.flatMap((chapter) => chapter.topics);
  const widest = (field: 'id' | 'name'): number => Math.max(...topics.map((topic) => topic[field].length));
  const row = (topic: Topic): string => {
    const { id, name, level = '', hasDrills } = topic;
    const state = progress.isDue(topic) ? 'review' : progress.isDone(topic) ? 'done' : '';
    const names = `${id.padEnd(widest('id'))} ${name.padEnd(widest('name'))}`;
    return `  ${names} ${level.padEnd(7)} ${hasDrills ? progress.dots(id) : '   '} ${state}`.trimEnd();
  };
  const chapterText = (chapter: Chapter): string => {
    const heading = `${style.bold(chapter.heading)} (${progress.doneIn(chapter)} of ${chapter.topics.length} done)`;
    return [heading, ...chapter.topics.map(row)].join('\n');
  };
  const due = progress.review(topics).length;
  const review = due > 0 ? `${counted(due, 'technique')} to review. ` : '';
  return [...chapters.map(chapterText), `${review}Up next: stepdoku learn ${progress.nextIn(topics).id}`].join('\n\n');
}

function block({ title, paragraphs, notation }: Scene): string {
  const lines = paragraphs.map((line) => (typeof line === 'string' ? { text: line } : line));
  return `${style.bold(title)}\n${wrapped(plainText([...lines, ...(notation ? [{ text: `In short: ${notation}` }] : [])]), '  ')}`;
}

/** The screen's own board with no colour, where its signs say all that colours would. */
function boardText(scene: Scene): string {
  const layout = layoutOf(scene.grid.rules);
  const theme = createTheme({ scheme: 'plain' });
  const forms = formsOf(layout).filter(({ numberLine }) => numberLine);
  // A killer's cells hold too many candidates for one line.
  const form = layout.cages.length > 0 && !scene.hideMarks ? forms[0] : forms[forms.length - 1];
  const legend = legendOf(scene, theme).join('   ');
  const lines = [...drawBoard(scene, form, theme), ...(legend ? [wrapped(legend, '  ')] : [])];
  return lines.map((line) => stripVTControlCharacters(line).trimEnd()).join('\n');
}

/** Pages with one title, such as the links of a chain, as one. */
function runTogether(scenes: readonly Scene[]): Scene[] {
  return scenes.flatMap((scene, at) => {
    if (scenes[at - 1]?.title === scene.title) return [];
    const alike = scenes.filter(({ title }) => title === scene.title);
    return { ...scene, paragraphs: alike.flatMap(({ paragraphs }) => paragraphs) };
  });
}

/** A primer has a board for each page. A technique's pages share theirs, which is printed when it first shows. */
export async function lessonText(id: string): Promise<string> {
  const { name, level, otherNames, grounds, scenes, example, next } = await lessonPages(subjectNamed(id));
  const head = [
    `${name}${level ? ` (${level})` : ''}`,
    ...(otherNames.length > 0 ? [wrapped(`Also called ${sayList(otherNames, 'or')}`)] : []),
    ...(grounds.length > 0 ? [`Builds on: ${sayList(grounds)}`] : []),
  ];
  const pages = runTogether(scenes).flatMap((scene, at, all) => [
    ...(example && all[at - 1]?.grid === scene.grid ? [] : [boardText(scene)]),
    block(scene),
  ]);
  return [head.join('\n'), ...pages, ...(next ? [`Next: stepdoku learn ${next.id}`] : [])].join('\n\n');
}

/** The puzzle that ends a chapter, to be solved on paper. */
export async function puzzleText(id: string): Promise<string> {
  const { puzzle, label } = await chapterPuzzle(id, 1);
  const paragraphs = [`To play it, run \`stepdoku learn ${id}\` in a terminal.`];
  const scene = { title: label, paragraphs, grid: puzzle, hideMarks: true };
  return `${boardText(scene)}\n\n${block(scene)}`;
}
