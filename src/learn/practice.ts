// Whole puzzles for a learner: the one that ends a chapter, one from whatever has been passed, and one for a weak spot.
import { CATALOGUE } from '../catalogue.ts';
import type { Recipe } from '../generator/draft.ts';
import { logStart } from '../generator/goals.ts';
import { shuffle } from '../generator/shuffle.ts';
import { type Goal, MET, steer } from '../generator/steer.ts';
import { createGrid, type Grid, restarted } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Random } from '../grid/random.ts';
import { isSingleStep, type Technique } from '../step/technique.ts';
import { bankOf, simplerThan, simplestStep } from './bank.ts';
import { CHAPTER_PLANS, type ChapterPlan, puzzleIdOf } from './chapters.ts';
import { techniquesOf } from './course.ts';
import { type Game, startGame } from './game/game.ts';

/** What a puzzle may ask of its solver. */
export interface Syllabus {
  /** These alone must stall on it. */
  readonly earlier: readonly Technique[];
  /** These must solve it. */
  readonly allowed: readonly Technique[];
}

export interface Practice {
  readonly puzzle: Grid;
  readonly label: string;
  /** The ids of the techniques that solve it. */
  readonly techniques: readonly string[];
}

/** After this many tries at a fresh puzzle, one that a chapter keeps will do. */
const MOST_TRIES = 600;
/** With no givens to spare, even a puzzle of singles is a long hunt for a beginner. */
const BEGINNERS_GIVENS = 34;

export function syllabusOf(plan: ChapterPlan): Syllabus {
  const last = plan.after ? CHAPTER_PLANS.findIndex(({ id }) => id === plan.after) : CHAPTER_PLANS.indexOf(plan) - 1;
  const earlier = CHAPTER_PLANS.slice(0, last + 1).flatMap(techniquesOf);
  const inOrder = (techniques: readonly Technique[]): Technique[] =>
    CATALOGUE.filter((technique) => !technique.guesses && techniques.includes(technique));
  return { earlier: inOrder(earlier), allowed: inOrder([...earlier, ...techniquesOf(plan)]) };
}

export function syllabusGoal({ earlier, allowed }: Syllabus): Goal {
  return (puzzle) => {
    const { steps, end } = logStart(puzzle, earlier);
    // A puzzle that is too easy is the nearer the more work it took, and one that is too hard the more of it was done.
    if (end.openCount === 0)
      return Math.min(0, 0.2 * steps.filter(({ technique }) => !isSingleStep(technique)).length - 3);
    const { openCount } = logStart(puzzle, allowed).end;
    return openCount === 0 ? MET : -openCount / 15;
  };
}

export function recipeFor({ allowed }: Syllabus): Recipe {
  return { symmetry: 'rotational', clues: allowed.every(isSingleStep) ? BEGINNERS_GIVENS : 0 };
}

/** One of the puzzles that a chapter keeps, in disguise, if one fits the syllabus as the techniques now are. */
async function keptPuzzle(plan: ChapterPlan, syllabus: Syllabus, random: Random): Promise<Grid | undefined> {
  const goal = syllabusGoal(syllabus);
  const kept = random.shuffled(await bankOf(puzzleIdOf(plan)));
  // A bounded search may lose a deep pattern once its cells come in another order.
  return [...kept.map((puzzle) => shuffle(puzzle, random)), ...kept].find((puzzle) => goal(puzzle) === MET);
}

function freshPuzzle(syllabus: Syllabus, random: Random): Grid | undefined {
  for (let left = MOST_TRIES; left > 0; ) {
    const { found, tries } = steer(recipeFor(syllabus), syllabusGoal(syllabus), random, left);
    if (found) return createGrid(found);
    left -= tries;
  }
  return undefined;
}

function practiceOf(puzzle: Grid, label: string, { allowed }: Syllabus): Practice {
  return { puzzle, label, techniques: allowed.map(({ id }) => id) };
}

/** Singles are found without pencil marks, and every later technique is taught with them. */
export function practiceGame({ puzzle, label, techniques }: Practice): Game {
  const hasAutomaticMarks = CATALOGUE.some((each) => techniques.includes(each.id) && !isSingleStep(each));
  return { ...startGame(puzzle, label), techniques, hasAutomaticMarks };
}

/** The puzzle that ends a chapter, by the id of its topic. */
export async function chapterPuzzle(id: string, seed: number): Promise<Practice> {
  const plan = CHAPTER_PLANS.find((each) => puzzleIdOf(each) === id);
  const random = new Random(seed);
  const kept = plan && (await keptPuzzle(plan, syllabusOf(plan), random));
  // A technique that is added to an earlier chapter may make every kept puzzle too easy.
  const puzzle = kept ?? (plan?.track === 'main' ? freshPuzzle(syllabusOf(plan), random) : undefined);
  if (!plan || !puzzle) throw new PuzzleError('no-drills', 'This chapter has no puzzle.');
  return practiceOf(puzzle, `Chapter: ${plan.title}`, syllabusOf(plan));
}

/** A classic puzzle that singles and these techniques solve, and that needs the furthest of them that it can. */
export async function puzzleFrom(passed: readonly string[], seed: number): Promise<Practice> {
  const random = new Random(seed);
  const isKnown = (technique: Technique): boolean => isSingleStep(technique) || passed.includes(technique.id);
  for (const plan of CHAPTER_PLANS.filter(({ track }) => track === 'main').reverse()) {
    if (!techniquesOf(plan).some(isKnown)) continue;
    const { earlier, allowed } = syllabusOf(plan);
    const syllabus = { earlier: earlier.filter(isKnown), allowed: allowed.filter(isKnown) };
    const puzzle = freshPuzzle(syllabus, random) ?? (await keptPuzzle(plan, syllabus, random));
    if (puzzle) return practiceOf(puzzle, `From your lessons, up to ${plan.title}`, syllabus);
  }
  throw new PuzzleError('limit', 'No puzzle was found for these lessons.');
}

/** A puzzle on which simpler techniques stall until this one is used. If it can be had, it needs nothing else unknown. */
export async function puzzleNeeding(technique: Technique, passed: readonly string[], seed: number): Promise<Practice> {
  const random = new Random(seed);
  const label = `Practice: ${technique.name}`;
  const simpler = simplerThan(technique);
  const withIt = (isKnown: (each: Technique) => boolean): Technique[] =>
    CATALOGUE.filter((each) => each === technique || isSingleStep(each) || (!each.guesses && isKnown(each)));
  const known = withIt(({ id }) => passed.includes(id));
  const plain = { earlier: simpler, allowed: isSingleStep(technique) ? withIt(() => false) : known };
  const fresh =
    CHAPTER_PLANS.some((plan) => plan.track === 'main' && techniquesOf(plan).includes(technique)) &&
    freshPuzzle(plain, random);
  if (fresh) return practiceOf(fresh, label, plain);
  // A pattern that is too rare to wait for, or a variant's, has the puzzles that its drills came from.
  const positions = random.shuffled(await bankOf(technique.id));
  if (positions.length === 0) throw new PuzzleError('no-drills', `There is no puzzle for ${technique.name}.`);
  const kept = positions
    .map((position) => shuffle(restarted(position), random))
    .filter((puzzle) => simplestStep(logStart(puzzle, simpler).end, technique));
  const widest = withIt(({ optional }) => !optional);
  for (const allowed of [known, withIt((each) => simpler.includes(each)), widest]) {
    const puzzle = kept.find((each) => logStart(each, allowed).end.openCount === 0);
    if (puzzle) return practiceOf(puzzle, label, { earlier: simpler, allowed });
  }
  // Where the pattern comes only after harder ones, the game starts at the drill's own position.
  return practiceOf(kept[0] ?? positions[0], label, { earlier: simpler, allowed: widest });
}
