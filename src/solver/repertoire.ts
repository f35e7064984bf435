import type { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import { Budget } from '../step/budget.ts';
import type { Unlocks } from '../step/prospect.ts';
import { isBasic, isSingleStep, type Step, type Technique } from '../step/technique.ts';
import { effortOf } from './effort.ts';
import { fitting, nextStep } from './pipeline.ts';

/** The techniques of one solve, sorted by what they ask of a person, with the work that they may spend. */
export interface Repertoire {
  readonly techniques: readonly Technique[];
  readonly singles: readonly Technique[];
  /** With the singles. */
  readonly basics: readonly Technique[];
  readonly budget: Budget;
}

/** A batch asks for the same again and again. */
let latest: { all: readonly Technique[]; layout: Layout; unique: boolean; sorted: Omit<Repertoire, 'budget'> };

/** Those of the techniques that may run on this puzzle. `unique`: it has been shown to have one solution. */
export function repertoireOf(all: readonly Technique[], layout: Layout, unique: boolean, budget: Budget): Repertoire {
  if (latest?.all !== all || latest.layout !== layout || latest.unique !== unique) {
    const techniques = fitting(all, layout, unique);
    const sorted = { techniques, singles: techniques.filter(isSingleStep), basics: techniques.filter(isBasic) };
    latest = { all, layout, unique, sorted };
  }
  return { ...latest.sorted, budget };
}

/** Every open single, in the order that a person sees them. */
export function openSingles(board: Board, { singles, budget }: Repertoire): Step[] {
  const weighed = singles.flatMap((technique) => {
    budget.begin(technique.allowance);
    return Array.from(technique.find(board, budget), (finding) => {
      const step = { technique, finding, board };
      return { step, effort: effortOf(step) };
    });
  });
  return weighed.sort((a, b) => a.effort - b.effort).map(({ step }) => step);
}

/** The position in which these techniques have nothing left. */
export function stallOf(start: Board, techniques: readonly Technique[], budget: Budget): Board {
  let board = start;
  for (let step = nextStep(board, techniques, budget); step; step = nextStep(board, techniques, budget)) {
    board = board.after(step.finding);
  }
  return board;
}

/** Starts again from the first technique after every step. */
export function* standardPath(start: Board, { techniques, budget }: Repertoire): Generator<Step> {
  for (let board = start; board.openCount > 0 && !budget.exhausted; ) {
    const step = nextStep(board, techniques, budget);
    if (!step) return;
    yield step;
    board = board.after(step.finding);
  }
}

/** What follows from a step by singles, and then by basics. */
export function unlocksOf(
  { board, finding }: { board: Board; finding: Effects },
  { singles, basics }: Repertoire,
): Unlocks {
  // A budget of its own, because the search that found the step may not have ended.
  const budget = new Budget();
  const stall = stallOf(board.after(finding), singles, budget);
  const digits = board.openCount - stall.openCount;
  if (stall.openCount === 0) return { digits, finish: 'singles' };
  return { digits, finish: stallOf(stall, basics, budget).openCount === 0 ? 'basics' : null };
}
