// The shortest path counts basics as free. Where they stall it takes a step after which they finish the puzzle, if
// there is one, and otherwise the step that opens it most. The search is greedy, so a still shorter path may exist.
import type { Board } from '../../grid/board.ts';
import { candidate, effectsKey } from '../../grid/candidate.ts';
import { guessesIn, isBasic, isSingleStep, levelRank, type Step, type Technique } from '../../step/technique.ts';
import { stepsBehind } from '../dependencies.ts';
import { effortOf, totalEffort } from '../effort.ts';
import { coreOf } from '../naming.ts';
import { nextStep, stepsOf } from '../pipeline.ts';
import { openSingles, type Repertoire, stallOf, standardPath } from '../repertoire.ts';
import { replay } from '../replay.ts';

/** This much effort halves a step's worth, so that the log does not become a few monstrous nets. */
const HALVING_EFFORT = 12;

/** No technique is of a higher level than the standard path needs. */
export function* shortestPath(start: Board, repertoire: Repertoire): Generator<Step> {
  const standard = [...standardPath(start, repertoire)];
  const last = standard.at(-1);
  const end = last?.board.after(last.finding);
  if (!end || end.openCount > 0) return yield* standard;
  const goals = end.values().map((digit, cell) => candidate(cell, digit));
  const greedy = greedySteps(start, withinLevel(standard, repertoire.techniques), repertoire);
  const [best] = [...(greedy ? [greedy] : []), standard]
    .map((steps) => stepsBehind(steps, goals))
    .sort((a, b) => guessesIn(a) - guessesIn(b) || hardCount(a) - hardCount(b) || totalEffort(a) - totalEffort(b));
  yield* withSinglesAsSeen(start, best, repertoire);
}

function hardCount(steps: readonly Step[]): number {
  return steps.filter(({ technique }) => !isBasic(technique)).length;
}

/** A technique with an allowance of its own is too slow to list in full, unless the puzzle needs it. */
function withinLevel(steps: readonly Step[], techniques: readonly Technique[]): Technique[] {
  const used = new Set(steps.map(({ technique }) => technique));
  const rank = Math.max(...[...used].map(({ level }) => levelRank(level)));
  return techniques.filter(
    (technique) =>
      !isBasic(technique) && levelRank(technique.level) <= rank && (!technique.allowance || used.has(technique)),
  );
}

function greedySteps(start: Board, advanced: readonly Technique[], repertoire: Repertoire): Step[] | undefined {
  const { basics, budget } = repertoire;
  const steps: Step[] = [];
  for (let board = start; board.openCount > 0; ) {
    const step = nextStep(board, basics, budget) ?? bestStep(board, advanced, repertoire);
    if (!step || budget.exhausted) return undefined;
    steps.push(step);
    board = board.after(step.finding);
  }
  return steps;
}

function bestStep(board: Board, advanced: readonly Technique[], repertoire: Repertoire): Step | undefined {
  const { basics, budget } = repertoire;
  const before = board.candidateCount;
  const leftAfter = new Map<string, number>();
  let best: { step: Step; finishes: boolean; worth: number } | undefined;
  for (const technique of advanced) {
    if (technique.guesses && best) continue;
    // The basics that are tried after each step would otherwise use up the allowance of this search.
    for (const step of [...stepsOf(board, technique, budget)]) {
      const key = effectsKey(step.finding);
      const left = leftAfter.get(key) ?? stallOf(board.after(step.finding), basics, budget).candidateCount;
      leftAfter.set(key, left);
      const finishes = left === 0;
      if (best && (best.finishes ? !finishes : !finishes && before - left <= best.worth)) continue;
      const worth = (before - left) / (1 + effortOf(step) / HALVING_EFFORT);
      const doesMore = (other: Step): boolean =>
        other.technique === technique && step.finding.eliminations.length > other.finding.eliminations.length;
      const isBetter =
        !best || finishes !== best.finishes || worth > best.worth || (worth === best.worth && doesMore(best.step));
      if (isBetter) best = { step, finishes, worth };
    }
  }
  return best && coreOf(best.step, repertoire, 'basics');
}

/** The same steps, with each run of singles in the order that a person sees them. */
function withSinglesAsSeen(start: Board, steps: readonly Step[], repertoire: Repertoire): Step[] {
  const ordered: Step[] = [];
  let run = new Set<number>();
  let board = start;
  const endRun = (): void => {
    for (let count = run.size; count > 0; count--) {
      const single = openSingles(board, repertoire).find(({ finding }) => run.has(finding.placements[0])) as Step;
      ordered.push(single);
      board = board.after(single.finding);
    }
    run = new Set();
  };
  for (const step of replay(start, steps, repertoire)) {
    if (isSingleStep(step.technique)) {
      run.add(step.finding.placements[0]);
      continue;
    }
    endRun();
    ordered.push(step);
    board = board.after(step.finding);
  }
  endRun();
  return ordered;
}
