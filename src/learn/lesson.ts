import { CATALOGUE, SE_CATALOGUE } from '../catalogue.ts';
import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { nearestName, otherNamesOf, plainName, techniquesCalled } from '../solver/names.ts';
import { nextStep } from '../solver/pipeline.ts';
import { Budget } from '../step/budget.ts';
import { explain } from '../step/explained.ts';
import type { Lesson, Technique } from '../step/technique.ts';
import { bankOf } from './bank.ts';
import { course, PRIMERS, topicOf } from './course.ts';
import { type Example, exampleScenes } from './example.ts';
import type { Topic } from './outline.ts';
import type { Primer, Scene } from './scene.ts';

export interface Section {
  readonly heading: string;
  readonly text: string;
}

/** All that it takes to show a lesson, as plain data. */
export interface LessonPages extends Topic {
  /** The names of the lessons that it builds on. */
  readonly grounds: readonly string[];
  /** The text of a technique's lesson. A primer says everything in its scenes. */
  readonly sections: readonly Section[];
  readonly scenes: readonly Scene[];
  readonly example?: Example;
  /** The lesson after it in the course. */
  readonly next?: Topic;
}

type Subject = Technique | Primer;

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
  const inOrder = course().flatMap(({ topics }) =>
    topics.flatMap(({ id }) => techniques.filter((each) => each.id === id)),
  );
  return inOrder[0] ?? techniques[0];
}

export function sectionsOf({ idea, why, spot, mistake, forms = [] }: Lesson): Section[] {
  return [
    { heading: 'The idea', text: idea },
    { heading: 'Why it holds', text: why },
    { heading: 'How to spot it', text: spot },
    { heading: 'The usual mistake', text: mistake },
    ...forms.map(({ name, text }) => ({ heading: `The ${name}`, text })),
  ].filter(({ text }) => text);
}

/** A technique's simplest step in a position, if it has one. */
export function exampleIn(grid: Grid, technique: Technique): Example | undefined {
  const step = nextStep(Board.of(grid), [technique], new Budget());
  return step && { grid, step: explain(step) };
}

/** `fallback` is the worked example of a technique that has none in the bank. */
export async function lessonPages(subject: Subject, fallback?: Example): Promise<LessonPages> {
  const topic = topicOf(subject);
  const topics = course().flatMap((chapter) => chapter.topics);
  const place = topics.findIndex(({ id }) => id === topic.id);
  const grounds = topics.filter(({ id }) => topic.buildsOn.includes(id)).map(({ name }) => name);
  const common = { ...topic, grounds, next: place < 0 ? undefined : topics[place + 1] };
  if ('scenes' in subject) return { ...common, sections: [], scenes: subject.scenes() };
  const bank = TAUGHT.includes(subject) ? await bankOf(subject.id) : [];
  const example =
    bank.reduce<Example | undefined>((found, grid) => found ?? exampleIn(grid, subject), undefined) ?? fallback;
  return { ...common, sections: sectionsOf(subject.lesson), example, scenes: example ? exampleScenes(example) : [] };
}
