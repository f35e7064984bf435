import type { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import type { Budget } from './budget.ts';
import type { Line, Prose } from './explanation.ts';
import type { Need } from './needs.ts';
import type { Picture } from './picture.ts';
import type { Truth } from './proof/truth.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'unfair', 'extreme'] as const;
export type Level = (typeof LEVELS)[number];

export function levelRank(level: Level): number {
  return LEVELS.indexOf(level);
}

/** Whether a step of this level is shown with its notation. Those who meet the first techniques have not learnt it. */
export function isNotated(level: Level): boolean {
  return levelRank(level) >= levelRank('hard');
}

/** One instance of a technique: what it does, and the pattern behind it as plain data. It holds no prose. */
export interface Finding<Pattern = unknown> extends Effects {
  readonly pattern: Pattern;
  /** On the Sudoku Explainer scale, in tenths. Only the techniques of that preset set it. */
  readonly rating?: number;
  /** For a chain or net: the inferences that a reader must follow, which its truths alone do not tell. */
  readonly inferences?: number;
  /** A form that the standard path passes over, so that ratings stay as they are. `find` yields these last. */
  readonly isUnrated?: true;
}

/** A finding put into words and a picture. The conclusions are added to each from the finding's effects. */
export interface Description {
  /** A heading such as "X-Wing on 5". The technique's name by default. */
  readonly title?: string;
  /** The pattern on one line as forums write it, without the `=>` and what follows. Empty for a single. */
  readonly notation: string;
  /** The same as a forum post has it, where that differs: a line for each branch, and nothing left out. */
  readonly posted?: readonly string[];
  /** Why the conclusion follows, naming this step's own cells and digits. With a walk, what follows its lines. */
  readonly reasoning: Prose;
  /** With a walk: what is said ahead of it, and a line for each of its stages. */
  readonly opening?: Prose;
  readonly lines?: readonly Line[];
  /** Where to look, if the proof does not say it well. */
  readonly where?: string;
  readonly picture: Picture;
}

/** A technique taught to a learner, in plain paragraphs. */
export interface Lesson {
  /** The ids of the lessons to take first. */
  readonly buildsOn: readonly string[];
  /** What other sites and programs call it. A name that several techniques share stands for them all. */
  readonly otherNames?: readonly string[];
  /** What it is, in two lines for someone who knows only the rules. It is the first hint too, so it names no cell. */
  readonly gist: string;
  /** The houses in which the text lays the pattern, where it could lie in others. The example is chosen to match. */
  readonly along?: 'row' | 'column' | 'box';
  readonly idea: string;
  readonly why: string;
  readonly spot: string;
  readonly mistake: string;
  /** Shapes of it that have names of their own. */
  readonly forms?: readonly { readonly name: string; readonly text: string }[];
}

/** The most truths that a finding may have and still be wanted. It can fall as a search goes on. */
export type Reach = () => number;

export const ANY_SIZE: Reach = () => Number.POSITIVE_INFINITY;

export interface Technique<Pattern = unknown> {
  readonly id: string;
  readonly name: string;
  readonly family: string;
  readonly level: Level;
  readonly score: number;
  /** Off unless asked for. */
  readonly optional?: true;
  /** Its steps are guesses, and have no proof. */
  readonly guesses?: true;
  /** It solves on from a supposition. People take that for trial and error, so the easiest path leaves it for last. */
  readonly isNet?: true;
  /** The standard path takes its step that removes most, where otherwise it takes the first. */
  readonly takesMost?: true;
  /** What must be true of the puzzle for it to run. */
  readonly needs?: readonly Need[];
  /** With fewer truths it has a narrower name, or cannot be. A search for something easier can then pass it by. */
  readonly fewestTruths?: number;
  /** The work that one search may spend, where the default does not suit. */
  readonly allowance?: number;
  readonly lesson: Lesson;
  /**
   * Lazily yields the instances that change something, simplest first. Most callers take only the first few. It may
   * leave out those beyond `reach`, to save work.
   */
  find(board: Board, budget: Budget, reach?: Reach): Iterable<Finding<Pattern>>;
  /** The instances made of these truths alone, for a technique whose `find` yields only the shortest. */
  findWithin?(board: Board, truths: readonly Truth[]): Iterable<Finding<Pattern>>;
  /** Exactly the truths that the reasoning uses. */
  prove(finding: Finding<Pattern>, board: Board): Truth[];
  describe(finding: Finding<Pattern>, board: Board): Description;
}

/** What the techniques of a family share, for each to spread into itself: the three functions, and these fields. */
export type Reasoning<Pattern, Fields extends keyof Technique = never> = Pick<
  Technique<Pattern>,
  'find' | 'findWithin' | 'prove' | 'describe' | Fields
>;

/** A finding with the technique that found it: enough to score, but not to explain. */
export interface BareStep {
  readonly technique: Technique;
  readonly finding: Finding;
}

/** The same with the position that it was found in. */
export interface Step extends BareStep {
  readonly board: Board;
}

/** For the half of a finding's effects that is empty. */
export const NONE: readonly number[] = [];

/** For a search that can tell at once that there is nothing, and so need not start a generator. */
export const NO_FINDINGS: readonly never[] = [];

/** Whether a step only fills in a cell that had one choice. */
export function isSingleStep(technique: Pick<Technique, 'family'>): boolean {
  return technique.family === 'singles';
}

export function guessesIn(steps: readonly BareStep[]): number {
  return steps.filter(({ technique }) => technique.guesses).length;
}

const BASIC_FAMILIES = ['singles', 'intersections', 'subsets'];
const BASIC_CAGE_STEPS = ['cage-last-cell', 'cage-combinations'];

/** Basics are the steps that a practised solver takes without counting them. */
export function isBasic({ id, family }: Pick<Technique, 'id' | 'family'>): boolean {
  return BASIC_FAMILIES.includes(family) || BASIC_CAGE_STEPS.includes(id);
}
