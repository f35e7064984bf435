// The outline of the course, which needs no technique to be loaded.
import { plainName } from '../solver/names.ts';
import type { Level } from '../step/technique.ts';

/** A lesson as the course lists it, or the puzzle that ends a chapter. */
export interface Topic {
  readonly id: string;
  readonly name: string;
  /** What it is about, in a sentence. */
  readonly gist: string;
  readonly otherNames: readonly string[];
  readonly buildsOn: readonly string[];
  /** Only a technique has one. */
  readonly level?: Level;
  readonly hasDrills: boolean;
  readonly isPuzzle?: true;
}

/** The main path leads from the rules to forcing nets, and rests on nothing in the other two. */
type Track = 'main' | 'rare' | 'variants';

export interface Chapter {
  readonly id: string;
  readonly title: string;
  /** The title with its number, or with what sets it apart from the main path. */
  readonly heading: string;
  readonly track: Track;
  /** The last is its puzzle. */
  readonly topics: readonly Topic[];
}

/** The first lesson that goes by this name, here or elsewhere, or failing that has it within a name. */
export function topicCalled(topics: readonly Topic[], text: string): Topic | undefined {
  const wanted = plainName(text);
  const lessons = wanted ? topics.filter(({ isPuzzle }) => !isPuzzle) : [];
  const ours = ({ id, name }: Topic): string[] => [id, name].map(plainName);
  const others = ({ otherNames }: Topic): string[] => otherNames.map(plainName);
  const called = (fits: (name: string) => boolean): Topic | undefined =>
    lessons.find((topic) => ours(topic).some(fits)) ?? lessons.find((topic) => others(topic).some(fits));
  return called((name) => name === wanted) ?? called((name) => name.includes(wanted));
}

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
