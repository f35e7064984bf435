import { createGrid, type Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import type { Random } from '../grid/random.ts';
import { defaultBoxShape, type Rules } from '../grid/rules.ts';
import { drawCages, varyCages } from './cages.ts';
import type { Draft, Recipe } from './draft.ts';
import { fillGrid } from './fill.ts';
import { dig, varyGivens } from './givens.ts';
import { drawRegions } from './regions.ts';

/** What a goal returns for a puzzle that meets it. */
export const MET: number = Number.POSITIVE_INFINITY;

/** Judges a puzzle with one solution: MET, or a number that is higher for a nearer miss. 1 is a clear gain. */
export type Goal = (puzzle: Grid) => number;

export interface Climb {
  /** The puzzle that met the goal, if one did. */
  readonly found?: Draft;
  /** How many puzzles were made and judged. */
  readonly tries: number;
}

/** A climb is given up after this many tries with no new best. */
const PATIENCE = 150;
/** A puzzle that is worse by this much is still moved to about one time in three, to get off small peaks. */
const TEMPERATURE = 0.3;

/**
 * Makes a fresh puzzle, and then changes it a little at a time, going on from each near miss, until it meets the goal
 * or the climb stops gaining. Call it again, with other random numbers, until it finds one.
 */
export function steer(recipe: Recipe, goal: Goal, random: Random, maxTries: number = Number.POSITIVE_INFINITY): Climb {
  const vary = recipe.variants?.includes('killer') ? varyCages : varyGivens;
  let current: Draft | undefined;
  let currentScore = Number.NEGATIVE_INFINITY;
  let best = currentScore;
  let tries = 0;
  for (let lastGain = 0; tries < maxTries && tries - lastGain < PATIENCE; ) {
    tries++;
    const draft = current ? vary(current, recipe, random) : freshDraft(recipe, random);
    if (!draft) continue;
    const score = goal(createGrid(draft));
    if (score === MET) return { found: draft, tries };
    if (score > best) [best, lastGain] = [score, tries];
    if (score >= currentScore + TEMPERATURE * Math.log(random.next())) [current, currentScore] = [draft, score];
  }
  return { tries };
}

/** The rules of a recipe, before regions and cages are drawn. */
export function plainRules({ variants = [], size = 9 }: Recipe): Rules {
  const boxes = variants.includes('jigsaw') || (!variants.includes('latin') && defaultBoxShape(size) !== undefined);
  return { size, boxes, ...(variants.includes('diagonal') && { diagonals: 'both' }) };
}

function freshDraft(recipe: Recipe, random: Random): Draft | undefined {
  const { variants = [], fill = 'backtrack', symmetry } = recipe;
  let rules = plainRules(recipe);
  if (variants.includes('jigsaw'))
    rules = { ...rules, regions: drawRegions(rules.size, symmetry === 'rotational', random) };
  const solution = fillGrid(layoutOf(rules), fill, random);
  return solution && (variants.includes('killer') ? drawCages : dig)(rules, solution, recipe, random);
}
