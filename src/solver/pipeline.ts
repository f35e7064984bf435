import type { Board } from '../grid/board.ts';
import type { Layout } from '../grid/layout.ts';
import type { Budget } from '../step/budget.ts';
import { meetsNeeds } from '../step/needs.ts';
import { NO_FINDINGS, type Step, type Technique } from '../step/technique.ts';

/** The techniques that may run on this puzzle. `unique`: it has been shown to have one solution. */
export function fitting(techniques: readonly Technique[], layout: Layout, unique: boolean): Technique[] {
  return techniques.filter(({ needs }) => meetsNeeds(needs, layout, unique));
}

/** The simplest step of the first technique that has one. */
export function nextStep(board: Board, techniques: readonly Technique[], budget: Budget): Step | undefined {
  for (let index = 0; index < techniques.length; index++) {
    const technique = techniques[index];
    budget.begin(technique.allowance);
    const findings = technique.find(board, budget);
    if (findings === NO_FINDINGS) continue;
    const first = findings[Symbol.iterator]().next();
    if (!first.done) return { technique, finding: first.value, board };
    // Logic that was cut off has not stalled, so the later techniques, guessing among them, get no turn.
    if (budget.truncated && budget.exhausted) break;
  }
  return undefined;
}

/** One technique's simplest step for every conclusion that it can reach here. */
export function* stepsOf(board: Board, technique: Technique, budget: Budget): Generator<Step> {
  const placed = new Set<number>();
  const removed = new Set<number>();
  budget.begin(technique.allowance);
  for (const finding of technique.find(board, budget)) {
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
    for (const step of stepsOf(board, technique, budget)) {
      found = true;
      yield step;
    }
  }
}
