import { CATALOGUE } from '../catalogue.ts';
import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { SE_CATALOGUE } from '../rating/se-catalogue.ts';
import { nearestName, otherNamesOf, plainName, techniquesCalled } from '../solver/names.ts';
import { type ExplainedStep, explain, proofOf } from '../step/explained.ts';
import { allLines } from '../step/explanation.ts';
import { isNotated, type Lesson, type Step, type Technique } from '../step/technique.ts';
import { bankOf, simplestStep } from './bank.ts';
import type { Topic } from './chapters.ts';
import { course, PRIMERS, type Subject, topicOf } from './course.ts';
import { boardsOf, type Example, exampleScenes, type Scene, textOf } from './example.ts';
import { TERMS } from './glossary.ts';

/** All that it takes to show a lesson, as plain data. */
export interface LessonPages extends Topic {
  /** The names of the lessons that it builds on. */
  readonly grounds: readonly string[];
  readonly scenes: readonly Scene[];
  readonly example?: Example;
  /** What comes after it in the course. */
  readonly next?: Topic;
}

/** The techniques that have a lesson: the catalogue, and those that only the Sudoku Explainer preset has. */
export const TAUGHT: readonly Technique[] = [...CATALOGUE, ...SE_CATALOGUE].filter(
  (technique, at, all) => all.findIndex(({ id }) => id === technique.id) === at,
);

/** Finds a lesson by its id or by any name, however spaced. Throws a PuzzleError that suggests the nearest. */
export function subjectNamed(name: string, plugins: readonly Technique[] = []): Subject {
  const techniques = [...TAUGHT, ...plugins];
  const subjects = [...PRIMERS, ...techniques];
  const found =
    subjects.find(({ id }) => id === name) ??
    PRIMERS.find((primer) => [primer.id, primer.name].map(plainName).includes(plainName(name))) ??
    firstTaught(techniquesCalled(techniques, name));
  if (found) return found;
  const near = nearestName([...subjects.map(({ id }) => id), ...techniques.flatMap(otherNamesOf)], name);
  const advice = `${near ? `Did you mean ${near}? ` : ''}\`stepdoku learn --list\` shows them all.`;
  throw new PuzzleError('unknown-lesson', `There is no lesson "${name}". ${advice}`, { name });
}

function firstTaught(techniques: readonly Technique[]): Technique | undefined {
  const topics = course().flatMap((chapter) => chapter.topics);
  return topics.flatMap((topic) => techniques.filter(({ id }) => id === topic.id))[0] ?? techniques[0];
}

/** A technique's simplest step in a position, if it has one. */
export function exampleIn(grid: Grid, technique: Technique): Example | undefined {
  const step = simplestStep(Board.of(grid), technique);
  return step && { grid, step: explain(step) };
}

/** Whether a step lies as the text of its lesson says. Boxes may go with either kind of line. */
function fitsLesson(step: Step): boolean {
  const { along } = step.technique.lesson;
  const kinds = proofOf(step).flatMap((truth) => (truth.kind === 'house' ? truth.house.kind : []));
  return !along || (kinds.includes(along) && kinds.every((kind) => kind === along || kind === 'box'));
}

/** The two clearest positions of the bank that fit the words of the lesson: one to work through, and one to try. */
async function examplesOf(technique: Technique): Promise<Example[]> {
  const [fitting, others]: Example[][] = [[], []];
  for (const grid of TAUGHT.includes(technique) ? await bankOf(technique.id) : []) {
    const step = simplestStep(Board.of(grid), technique);
    if (step) (fitsLesson(step) ? fitting : others).push({ grid, step: explain(step) });
    if (fitting.length === 2) break;
  }
  return [...fitting, ...others].slice(0, 2);
}

/** The text of a lesson under its headings. */
export function sectionsOf({ idea, why, spot, mistake, forms = [] }: Lesson): { heading: string; text: string }[] {
  return [
    { heading: 'The idea', text: idea },
    { heading: 'Why it holds', text: why },
    { heading: 'How to spot it', text: spot },
    { heading: 'The usual mistake', text: mistake },
    ...forms.map(({ name, text }) => ({ heading: `The ${name}`, text })),
  ];
}

/** The lines that these take under the board at 80x24, where there are seven, or six and a legend. */
function linesOf(paragraphs: Scene['paragraphs']): number {
  return paragraphs.flatMap((line) => textOf(line).match(/\S.{0,73}(?=\s|$)/g) ?? []).length;
}

/** A page takes in the next, on the same board, where both fit with a blank line between their paragraphs. */
function joined(scenes: readonly Scene[]): Scene[] {
  const pages: Scene[] = [];
  for (const scene of scenes.filter(({ paragraphs }) => paragraphs.length > 0)) {
    const last = pages.at(-1);
    const [first, ...rest] = scene.paragraphs;
    const paragraphs = [...(last?.paragraphs ?? []), `${scene.title}: ${textOf(first)}`, ...rest];
    const notation = last?.notation ?? scene.notation;
    const isFitting = linesOf(paragraphs) + paragraphs.length - 1 + (notation ? 1 : 0) <= 7;
    if (last && isFitting) pages[pages.length - 1] = { ...last, paragraphs, notation };
    else pages.push(scene);
  }
  return pages;
}

/** The gist again in the example's own digits and cells: its whole explanation, or as much as fits under the gist. */
function gistHere(gist: string, { words }: ExplainedStep): { text: string; isWhole: boolean } {
  const lines = allLines(words);
  const sentences = lines.flatMap(({ text }) => text.split(/(?<=\.) /));
  const whole = `Here: ${sentences.join(' ')}`;
  if (words.lines.length === 0 && linesOf([gist, whole]) <= 6) return { text: whole, isWhole: true };
  const upTo = (count: number): string =>
    `Here: ${[...sentences.slice(0, count).filter((text) => text.endsWith('.')), 'The next pages lead to this:', words.conclusion].join(' ')}`;
  return { text: [2, 1].map(upTo).find((text) => linesOf([gist, text]) <= 6) ?? upTo(0), isWhole: false };
}

/** The example comes first, and stays beside the idea and the reason. Then the learner tries a fresh board. */
function techniqueScenes({ id, name, level, lesson }: Technique, example: Example, trial?: Example): Scene[] {
  const { whole } = boardsOf(example);
  const [idea, why, spot, mistake, ...forms] = sectionsOf(lesson).map(({ heading, text }) => ({
    ...whole,
    title: heading,
    paragraphs: text && text !== lesson.gist ? [text] : [],
  }));
  const here = gistHere(lesson.gist, example.step);
  const words = TERMS.filter((term) => term.lesson === id).map(({ word, meaning }) => `"${word}": ${meaning}`);
  const told = joined([
    { ...whole, title: name, paragraphs: [lesson.gist, here.text] },
    { ...whole, title: 'New words', paragraphs: words },
    idea,
    { ...why, notation: here.isWhole && isNotated(level) ? example.step.notation : undefined },
  ]);
  const worked = here.isWhole ? [] : exampleScenes(example);
  if (!trial) return [...told, ...worked, ...joined([...forms, spot, mistake])];
  const boards = boardsOf(trial);
  // Where to look is all there is to an easy pattern.
  const help = level === 'unfair' || level === 'extreme' || trial.grid.rules.cages ? ` ${trial.step.where}` : '';
  const lit = boards.bare.digit ? ` the ${boards.bare.digit}s of` : '';
  const invitation = `Try it on${lit} this new board before you turn the page.${help}`;
  const answer = { ...boards.whole, title: 'Did you find one?', paragraphs: allLines(trial.step.words) };
  return [
    ...told,
    ...worked,
    ...joined(forms),
    { ...boards.bare, title: spot.title, paragraphs: [...spot.paragraphs, invitation] },
    ...joined([answer, { ...mistake, ...boards.whole }]),
  ];
}

/** `fallback` is the worked example of a technique that has none in the bank. */
export async function lessonPages(subject: Subject, fallback?: Example): Promise<LessonPages> {
  const topic = topicOf(subject);
  const topics = course().flatMap((chapter) => chapter.topics);
  const place = topics.findIndex(({ id }) => id === topic.id);
  const grounds = topics.filter(({ id }) => topic.buildsOn.includes(id)).map(({ name }) => name);
  const common = { ...topic, grounds, next: place < 0 ? undefined : topics[place + 1] };
  if ('scenes' in subject) return { ...common, scenes: subject.scenes() };
  const [example = fallback, trial] = await examplesOf(subject);
  if (!example) throw new PuzzleError('no-drills', `There is no example of ${subject.name} to teach it by.`);
  return { ...common, example, scenes: techniqueScenes(subject, example, trial) };
}
