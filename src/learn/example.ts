import { cellOf, digitOf } from '../grid/candidate.ts';
import { type Grid, hasOwnMarks } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { ExplainedStep } from '../step/explained.ts';
import type { Part } from '../step/picture.ts';
import { isSingleStep } from '../step/technique.ts';
import { capitalised, gathered, sayCells, sayDigits, sayEffects, sayHouses } from '../step/wording.ts';
import type { Scene } from './scene.ts';

/** A step with the position before it. */
export interface Example {
  readonly grid: Grid;
  readonly step: ExplainedStep;
}

/** A longer list of cells says less than the board does. */
const MOST_NAMED = 9;
const NUMBERED = /^\d+\. /;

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

/** "Base: rows 2 and 7, with 5 in r2c3, r2c8, r7c3 and r7c8." */
function sayPart(layout: Layout, { label, houses = [], cells = [], candidates = [] }: Part): string {
  const sayFew = (some: readonly number[]): string =>
    some.length > MOST_NAMED ? `${some.length} cells` : sayCells(layout, some);
  const held = gathered(candidates).map(({ digits, cells }) => `${sayDigits(digits)} in ${sayFew(cells)}`);
  const bare = cells.some((cell) => !candidates.some((item) => cellOf(item) === cell)) ? sayFew(cells) : '';
  const place = houses.length > 0 ? sayHouses(houses.map((house) => layout.houses[house])) : bare;
  const named = place || held.length > 3 ? [place || sayFew([...new Set(candidates.map(cellOf))])] : [];
  const said = [...named, ...(held.length > 0 && held.length <= 3 ? [held.join('; ')] : [])].join(', with ');
  return capitalised(said.startsWith(label) ? `${said}.` : `${label}: ${said}.`);
}

function isEmpty({ houses = [], cells = [], candidates = [] }: Part): boolean {
  return houses.length + cells.length + candidates.length === 0;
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
  // What a chain takes as true and false is shown by its walk.
  const parts = picture.parts.filter(
    (part) => !isEmpty(part) && !(walk.length > 0 && ['on', 'off'].includes(part.role)),
  );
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
