import { CATALOGUE, SE_CATALOGUE } from '../catalogue.ts';
import { fromPuzzleObject } from '../formats/puzzle-object.ts';
import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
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

function bare(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '');
}

/** The share of their pairs of letters that two names have in common. */
function likeness(one: string, other: string): number {
  const pairsOf = (name: string): Set<string> => new Set([...` ${name}`].map((_, at) => ` ${name} `.slice(at, at + 2)));
  const [ours, theirs] = [pairsOf(bare(one)), pairsOf(bare(other))];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
}

/** Finds a lesson by its id or its name, however spaced. Throws a PuzzleError that suggests the nearest. */
export function subjectNamed(name: string, plugins: readonly Technique[] = []): Subject {
  const subjects = [...PRIMERS, ...TAUGHT, ...plugins];
  const found =
    subjects.find(({ id }) => id === name) ??
    subjects.find((subject) => [subject.id, subject.name].some((each) => bare(each) === bare(name)));
  if (found) return found;
  const [nearest] = subjects.toSorted((a, b) => likeness(b.id, name) - likeness(a.id, name));
  const near = TAUGHT.find(({ family }) => family === bare(name)) ?? (likeness(nearest.id, name) > 0.4 && nearest);
  const advice = `${near ? `Did you mean ${near.id}? ` : ''}\`stepdoku learn --list\` shows them all.`;
  throw new PuzzleError('unknown-lesson', `There is no lesson "${name}". ${advice}`, { name });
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
  const [clearest] = TAUGHT.includes(subject) ? await bankOf(subject.id) : [];
  const example = (clearest && exampleIn(fromPuzzleObject(clearest.position), subject)) ?? fallback;
  return { ...common, sections: sectionsOf(subject.lesson), example, scenes: example ? exampleScenes(example) : [] };
}
