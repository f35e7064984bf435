import { type Candidate, cellOf, digitOf } from '../grid/candidate.ts';
import { type Grid, hasOwnMarks } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { ExplainedStep } from '../step/explained.ts';
import type { Part, Picture } from '../step/picture.ts';
import { isSingleStep } from '../step/technique.ts';
import { NUMBERED } from '../step/telling.ts';
import { capitalised, gathered, sayCells, sayDigits, sayEffects, sayHouses, sayList } from '../step/wording.ts';
import type { Scene } from './scene.ts';

/** A step with the position before it. */
export interface Example {
  readonly grid: Grid;
  readonly step: ExplainedStep;
}

/** A longer list of cells says less than the board does. */
const MOST_NAMED = 9;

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

function sayFew(layout: Layout, cells: readonly number[]): string {
  return cells.length > MOST_NAMED
    ? `${cells.length} cells`
    : sayCells(
        layout,
        cells.toSorted((a, b) => a - b),
      );
}

/** "5 in r2c3 and r2c8", or where the cells differ "r4c3 (1, 8) and r7c2 (7, 8)". */
function sayHeld(layout: Layout, candidates: readonly Candidate[]): string {
  const groups = gathered(candidates);
  const cells = [...new Set(candidates.map(cellOf))].sort((a, b) => a - b);
  if (groups.length === 1) return `${sayDigits(groups[0].digits)} in ${sayFew(layout, cells)}`;
  if (cells.length > MOST_NAMED) return sayFew(layout, cells);
  const digitsIn = (cell: number): number[] => candidates.filter((item) => cellOf(item) === cell).map(digitOf);
  return sayList(cells.map((cell) => `${layout.nameOf[cell]} (${digitsIn(cell).sort().join(', ')})`));
}

/** "Base: rows 2 and 7, with 5 in r2c3, r2c8, r7c3 and r7c8." */
function sayPart(layout: Layout, { label, houses = [], cells = [], candidates = [] }: Part): string {
  const namesPlace = /^(row|column|box|region)e?s? \d/.test(label);
  const isBare = (cell: number): boolean => !candidates.some((item) => cellOf(item) === cell);
  const inHouses = houses.length > 0 && sayHouses(houses.map((house) => layout.houses[house]));
  const place = namesPlace ? label : inHouses || (cells.some(isBare) && sayFew(layout, cells));
  const said = [place, candidates.length > 0 && sayHeld(layout, candidates)].filter(Boolean).join(', with ');
  if (namesPlace || said.startsWith(label)) return `It lies in ${said}.`;
  if (/^one is \d$/.test(label)) return `One of ${sayFew(layout, candidates.map(cellOf))} is ${label.at(-1)}.`;
  if (/^\d locked$/.test(label)) return `The ${label[0]} is locked in ${said}.`;
  return `${capitalised(label)}: ${said}.`;
}

function isEmpty({ houses = [], cells = [], candidates = [] }: Part): boolean {
  return houses.length + cells.length + candidates.length === 0;
}

/** A walk shows by itself what it takes as true and false, and the cells where it starts and ends. */
function partsBeforeWalk({ parts, walk = [] }: Picture): Part[] {
  const drawn = parts.filter((part) => !isEmpty(part));
  if (walk.length === 0) return drawn;
  const own = drawn.filter(({ role }) => role !== 'on' && role !== 'off');
  return own.some(({ candidates }) => candidates?.length) ? own : [];
}

/** The reasoning before and after the lines of its walk. Without a walk it all comes after. */
function reasoningOf(layout: Layout, step: ExplainedStep): { opening: string[]; closing: string[] } {
  const told = step.picture.walk?.map(({ text }) => text) ?? [];
  const lines = step.explanation.slice(0, -sayEffects(layout, step).length).trim().split('\n').filter(Boolean);
  const isTold = (line: string): boolean => told.length > 0 && (told.includes(line) || NUMBERED.test(line));
  const first = Math.max(0, lines.findIndex(isTold));
  return { opening: lines.slice(0, first), closing: lines.slice(lines.findLastIndex(isTold) + 1) };
}

/** A step stage by stage: the bare position, where to look, each part, each link, the reason and the conclusion. */
export function exampleScenes({ grid, step }: Example): Scene[] {
  const layout = layoutOf(grid.rules);
  const { picture, name, where, placements, eliminations } = step;
  const { walk = [] } = picture;
  const parts = partsBeforeWalk(picture);
  // A picture lists its backdrop first, but the parts with candidates in them are what one looks for first.
  const told = parts.toSorted((a, b) => Number(!a.candidates?.length) - Number(!b.candidates?.length));
  const partLines = told.map((part) => sayPart(layout, part));
  const { opening, closing } = reasoningOf(layout, step);
  const digit = needsNoMarks({ grid, step }) ? undefined : soleDigit(step);
  const board = { grid, hideMarks: needsNoMarks({ grid, step }) };
  const stages = [
    { title: 'Where to look', paragraphs: [where] },
    ...parts.map((_, at) => ({
      title: parts.length > 1 ? `The pattern, part ${at + 1} of ${parts.length}` : 'The pattern',
      paragraphs: partLines.slice(0, at + 1),
      picture: { parts: parts.filter((part) => told.indexOf(part) <= at) },
    })),
    { title: 'The plan', paragraphs: opening, picture: { parts } },
    ...walk.map(({ text }, link) => ({ title: 'Link by link', paragraphs: [text], link })),
    { title: 'Why it works', paragraphs: closing, picture },
    {
      title: 'The conclusion',
      paragraphs: [sayEffects(layout, step), `In short: ${step.notation}`],
      picture,
      effects: { placements, eliminations },
    },
  ];
  return [
    { ...board, title: 'The position', paragraphs: [`${name} applies here. See if you can find it before you go on.`] },
    ...stages.filter(({ paragraphs }) => paragraphs.length > 0).map((stage) => ({ ...board, digit, ...stage })),
  ];
}
