// The pages of a lesson, and those that a worked example makes.
import { digitOf, type Effects } from '../grid/candidate.ts';
import type { Digits } from '../grid/digits.ts';
import { type Grid, hasOwnMarks } from '../grid/grid.ts';
import type { ExplainedStep } from '../step/explained.ts';
import type { Line } from '../step/explanation.ts';
import type { Part, Picture } from '../step/picture.ts';
import { isSingleStep } from '../step/technique.ts';

/** One page of a lesson: a board, and what is said about it. */
export interface Scene {
  readonly title: string;
  readonly paragraphs: readonly (string | Line)[];
  /** The step as forums write it, to go under the words. */
  readonly notation?: string;
  readonly grid: Grid;
  readonly picture?: Picture;
  readonly effects?: Effects;
  /** The digit to highlight. */
  readonly digit?: number;
  /** Only the candidates that the picture marks are shown. */
  readonly hideMarks?: boolean;
  /** Shown in place of the grid's candidates. */
  readonly pencilMarks?: readonly Digits[];
  readonly drawings?: { readonly snyder: readonly Digits[] };
  /** The stage of the example's walk that this page shows. */
  readonly link?: number;
}

export function textOf(paragraph: string | Line): string {
  return typeof paragraph === 'string' ? paragraph : paragraph.text;
}

/** A lesson that is about no technique. */
export interface Primer {
  readonly id: string;
  readonly name: string;
  readonly buildsOn: readonly string[];
  readonly gist: string;
  scenes(): Scene[];
}

/** A step with the position before it. */
export interface Example {
  readonly grid: Grid;
  readonly step: ExplainedStep;
}

/** The one digit that a step is about, if there is just one. */
export function soleDigit({ proof = [], placements, eliminations }: ExplainedStep): number | undefined {
  const digits = new Set([...placements, ...eliminations].map(digitOf));
  for (const truth of proof) digits.add('digit' in truth ? truth.digit : 0);
  return digits.size === 1 && proof.length > 0 ? [...digits][0] : undefined;
}

/** A single that follows from the filled cells alone is learnt without pencil marks, which would give it away. */
export function needsNoMarks({ grid, step }: Example): boolean {
  return isSingleStep(step) && !hasOwnMarks(grid);
}

/** The board of an example with nothing of its step drawn, and with all of it. */
export function boardsOf(example: Example): Record<'bare' | 'whole', Omit<Scene, 'title' | 'paragraphs'>> {
  const { grid, step } = example;
  const { picture, placements, eliminations } = step;
  const hideMarks = needsNoMarks(example);
  const bare = { grid, hideMarks, digit: hideMarks ? undefined : soleDigit(step) };
  return { bare, whole: { ...bare, picture, effects: { placements, eliminations } } };
}

/** A walk shows by itself what it takes as true and false, and the cells where it starts and ends. */
function partsBeforeWalk({ parts, walk = [] }: Picture): Part[] {
  const drawn = parts.filter(({ houses, cells, candidates }) => houses?.length || cells?.length || candidates?.length);
  if (walk.length === 0) return drawn;
  const own = drawn.filter(({ role }) => role !== 'on' && role !== 'off');
  return own.some(({ candidates }) => candidates?.length) ? own : [];
}

/** A step stage by stage: each part of its pattern, each link, and the reason with the conclusion. */
export function exampleScenes(example: Example): Scene[] {
  const { picture, words, notation } = example.step;
  const { bare, whole } = boardsOf(example);
  const parts = partsBeforeWalk(picture);
  // A pattern of one part is taken in at a glance.
  const built = parts.length < 2 ? [] : parts;
  // A picture lists its backdrop first, but its candidates and cells are what one looks for first.
  const turnOf = ({ candidates = [], cells = [] }: Part): number =>
    candidates.length > 0 ? 0 : cells.length > 0 ? 1 : 2;
  const told = built.toSorted((a, b) => turnOf(a) - turnOf(b));
  return [
    ...told.map(({ sentence = '' }, at) => ({
      ...bare,
      title: 'The pattern, part by part',
      paragraphs: [{ text: sentence }],
      picture: { parts: parts.filter((part) => told.indexOf(part) <= at) },
    })),
    { ...bare, title: 'The plan', paragraphs: words.opening, picture: { parts } },
    ...words.lines.map((line, link) => ({ ...bare, title: 'Link by link', paragraphs: [line], link })),
    { ...whole, title: 'What follows here', paragraphs: [...words.closing, { text: words.conclusion }], notation },
  ].filter(({ paragraphs }) => paragraphs.length > 0);
}
