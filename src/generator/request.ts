import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { checkRules } from '../grid/rules.ts';
import type { SeRange } from '../rating/ranges.ts';
import type { Level, Technique } from '../step/technique.ts';
import type { Recipe } from './draft.ts';
import { plainRules } from './steer.ts';

/** How many puzzles are made and judged, for each one wanted, before the search gives up. */
export const DEFAULT_TRIES = 30_000;
/** A try at a killer takes many times as long. */
export const KILLER_TRIES = 2000;

/** Puzzles above this need nested chains, which take far too long for a search to wait for. */
const SE_SCALE: SeRange = { least: 1, most: 10.5 };

export interface Request extends Recipe {
  /** The same seed gives the same puzzles. */
  readonly seed: number;
  /** Several are aimed at in turn. */
  readonly level?: Level | readonly Level[];
  /** The range of the Sudoku Explainer rating. */
  readonly se?: SeRange;
  /** The id of a technique that the log must use, with nothing harder before it. */
  readonly needs?: string;
  /** The limit on tries for each puzzle. */
  readonly tries?: number;
}

/** Techniques that were chosen in place of the default ones. The puzzle must then be solved by them, with no guess. */
export interface Chosen {
  readonly techniques: readonly Technique[];
  /** What they were chosen from. */
  readonly catalogue: readonly Technique[];
}

export const SEEDS: number = 2 ** 32;

export function randomSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

export function levelsOf({ level = [] }: Request): Level[] {
  return [level].flat();
}

/** Whether the request asks for a difficulty, so that not just any puzzle will do. */
export function isSteered({ level, se, needs }: Request): boolean {
  return (level ?? se ?? needs) !== undefined;
}

export function triesOf({ tries, variants }: Request): number {
  return tries ?? (variants?.includes('killer') ? KILLER_TRIES : DEFAULT_TRIES);
}

export function refusal(message: string): PuzzleError {
  return new PuzzleError('impossible-request', message);
}

/** Throws a PuzzleError that says why, if no grid can be of this kind. */
export function checkRequest(request: Request): void {
  const { variants = [], fill = 'backtrack', clues = 0, se } = request;
  const rules = plainRules(request);
  checkRules(rules);
  const boxKinds = variants.filter((variant) => ['classic', 'latin', 'jigsaw'].includes(variant));
  const [one, other] = new Set(boxKinds);
  if (other) {
    const reason = 'a classic grid has boxes, a jigsaw has regions in their place, and a Latin square has neither';
    throw refusal(`A puzzle cannot be both ${one} and ${other}: ${reason}.`);
  }
  const extra = variants.find((variant) => variant !== 'classic' && variant !== 'latin');
  if (extra && fill !== 'backtrack') {
    throw refusal(`The ${fill} fill is for classic and Latin grids only. A ${extra} puzzle takes the backtrack fill.`);
  }
  if (se && (extra || !layoutOf(rules).isClassic)) {
    throw refusal('The Sudoku Explainer scale rates only classic 9x9 puzzles. Ask for a level instead.');
  }
  if (se && (se.most < SE_SCALE.least || se.least > SE_SCALE.most)) {
    throw refusal(`Puzzles can be asked for with SE ratings from ${SE_SCALE.least.toFixed(1)} to ${SE_SCALE.most}.`);
  }
  const cells = rules.size ** 2;
  if (clues >= cells) throw refusal(`A grid of ${cells} cells with ${clues} clues leaves nothing to solve.`);
}
