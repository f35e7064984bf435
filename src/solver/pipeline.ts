import type { Board } from '../grid/board.ts';
import { cellOf } from '../grid/candidate.ts';
import { countOf } from '../grid/digits.ts';
import type { Layout } from '../grid/layout.ts';
import type { Budget } from '../step/budget.ts';
import { meetsNeeds } from '../step/needs.ts';
import { type Finding, NO_FINDINGS, type Reach, type Step, type Technique } from '../step/technique.ts';

/** The techniques that may run on this puzzle. `unique`: it has been shown to have one solution. */
export function fitting(techniques: readonly Technique[], layout: Layout, unique: boolean): Technique[] {
  return techniques.filter(({ needs }) => meetsNeeds(needs, layout, unique));
}

/** A step of the first technique that has one, chosen as HoDoKu chooses. */
export function nextStep(board: Board, techniques: readonly Technique[], budget: Budget): Step | undefined {
  for (let index = 0; index < techniques.length; index++) {
    const technique = techniques[index];
    budget.begin(technique.allowance);
    const findings = technique.find(board, budget);
    if (findings === NO_FINDINGS) continue;
    const finding: Finding | undefined = technique.takesMost
      ? removingMost(board, findings)
      : findings[Symbol.iterator]().next().value;
    if (finding && !finding.isUnrated) return { technique, finding, board };
    // Logic that was cut off has not stalled, so the later techniques, guessing among them, get no turn.
    if (budget.truncated && budget.exhausted) break;
  }
  return undefined;
}

/** Of those that remove equally many, the first. A placement removes the other candidates of its cell. */
function removingMost(board: Board, findings: Iterable<Finding>): Finding | undefined {
  let best: Finding | undefined;
  let most = 0;
  for (const finding of findings) {
    const { placements, eliminations } = finding;
    const count = placements.reduce(
      (sum, item) => sum + countOf(board.candidates(cellOf(item))) - 1,
      eliminations.length,
    );
    if (best && count <= most) continue;
    best = finding;
    most = count;
  }
  return best;
}

/** One technique's simplest step for every conclusion that it can reach here. */
export function* stepsOf(board: Board, technique: Technique, budget: Budget, reach?: Reach): Generator<Step> {
  const placed = new Set<number>();
  const removed = new Set<number>();
  budget.begin(technique.allowance);
  for (const finding of technique.find(board, budget, reach)) {
    const known = placed.size + removed.size;
    for (const item of finding.placements) placed.add(item);
    for (const item of finding.eliminations) removed.add(item);
    if (placed.size + removed.size > known) yield { technique, finding, board };
  }
}

/** Every technique's steps, in pipeline order. A guess is offered only where logic has nothing. */
export function* allSteps(board: Board, techniques: readonly Technique[], budget: Budget): Generator<Step> {
  let found = false;
  for (const technique of techniques) {
    if (found && technique.guesses) continue;
    if (budget.mustStop()) return;
    for (const step of stepsOf(board, technique, budget)) {
      found = true;
      yield step;
      if (budget.mustStop()) return;
    }
  }
}
