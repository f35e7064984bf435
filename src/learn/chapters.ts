import type { Track } from './outline.ts';

export interface ChapterPlan {
  /** Stored in the learner's progress, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly track: Track;
  /** The primers, families and single techniques that it takes, in order. Each technique follows what it builds on. */
  readonly takes: readonly string[];
  /** The last chapter that its puzzle takes for granted, where that is not the one before it. */
  readonly after?: string;
}

export const RARE: ChapterPlan = { id: 'rare', title: 'Rare patterns', track: 'rare', takes: [], after: 'als' };

export const SHAPES: ChapterPlan = variant('shapes', 'Diagonal and jigsaw', 'variant-rules');
export const KILLER: ChapterPlan = variant('killer', 'Killer', 'killer-rules');

function variant(id: string, title: string, primer: string): ChapterPlan {
  return { id, title, track: 'variants', takes: [primer], after: 'subsets' };
}

function main(id: string, title: string, takes: readonly string[]): ChapterPlan {
  return { id, title, track: 'main', takes };
}

export const CHAPTER_PLANS: readonly ChapterPlan[] = [
  main('singles', 'First steps', ['rules', 'notation', 'hidden-single', 'scanning', 'candidates', 'singles']),
  main('subsets', 'Pointing, pairs and triples', ['snyder', 'intersections', 'hidden-pair', 'full-marks', 'subsets']),
  main('fish', 'Fish', ['x-wing', 'swordfish', 'jellyfish']),
  main('wings', 'Links and wings', ['links', 'single-digit', 'wings']),
  main('uniqueness', 'Uniqueness', ['unique-rectangle-1', 'uniqueness']),
  main('chains', 'Colouring and chains', ['coloring', 'chains']),
  main('finned-fish', 'Finned and Franken fish', ['fish']),
  main('als', 'Almost locked sets', ['als', 'ahs-aic']),
  main('forcing', 'Forcing chains and nets', ['forcing', 'uniqueness-chain', 'search']),
  RARE,
  SHAPES,
  KILLER,
];

/** The id of the puzzle that ends a chapter. */
export function puzzleIdOf({ id }: Pick<ChapterPlan, 'id'>): string {
  return `${id}-puzzle`;
}

export function isPuzzleId(id: string): boolean {
  return CHAPTER_PLANS.some((plan) => puzzleIdOf(plan) === id);
}
