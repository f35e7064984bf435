import type { Board } from '../grid/board.ts';
import { type Candidate, candidate } from '../grid/candidate.ts';
import { isSingleStep, levelRank, type Step, type Technique } from '../step/technique.ts';
import { settles, stepsBehind } from './dependencies.ts';
import { effortOf, leastEffortOf, mostTruthsOf, totalEffort } from './effort.ts';
import { coreOf } from './naming.ts';
import type { Path } from './paths/names.ts';
import { stepsOf } from './pipeline.ts';
import { openSingles, type Repertoire, standardPath } from './repertoire.ts';
import { replay } from './replay.ts';

/** What a cell holds or, with a digit, whether it holds that one. */
export interface Question {
  readonly cell: number;
  readonly digit?: number;
}

/** Whether a position has decided the cell, or the digit in it. */
export function decides(end: Board, { cell, digit }: Question): boolean {
  return digit === undefined ? end.value(cell) !== 0 : !end.has(cell, digit);
}

/** Of the steps that a path took to `end`, where the question is decided, those that the answer rests on. */
export function reasonFor(
  { cell, digit }: Question,
  walked: readonly Step[],
  end: Board,
  repertoire: Repertoire,
  path: Path,
): Step[] {
  if (walked.length === 0) return [];
  const goal = candidate(cell, digit ?? end.value(cell));
  const behind = stepsBehind(walked, [goal]);
  return replay(walked[0].board, path === 'easiest' ? shortcut(behind, walked, goal, repertoire) : behind, repertoire);
}

/**
 * The path is on its way to the whole solution, and may come to the goal by a long way round. One step aimed at the
 * goal, such as a short contradiction, is tried from the start, from the first stall of singles, and from the last.
 * It is of no heavier kind than the long way: one net may be less to read than a dozen singles, but it is no easier.
 */
function shortcut(behind: Step[], walked: readonly Step[], goal: Candidate, repertoire: Repertoire): Step[] {
  const isStall = (at: number): boolean =>
    !isSingleStep(walked[at].technique) && (at === 0 || walked[at - 1].finding.placements.length > 0);
  const stalls = [...walked.keys()].filter(isStall);
  const heaviest = Math.max(...behind.map(({ technique }) => weightOf(technique)));
  const techniques = repertoire.techniques.filter((technique) => weightOf(technique) <= heaviest);
  let best = behind;
  for (const at of new Set([0, ...stalls.slice(0, 1), ...stalls.slice(-1)])) {
    for (const ending of endingsAt(walked[at].board, goal, () => readingEffort(best), { ...repertoire, techniques })) {
      const steps = stepsBehind([...walked.slice(0, at), ...ending], [goal]);
      if (readingEffort(steps) < readingEffort(best)) best = steps;
    }
  }
  return best;
}

/** Patterns, then chains, then nets. */
function weightOf({ level, isNet, guesses }: Technique): number {
  return isNet || guesses ? 2 : Number(levelRank(level) > levelRank('hard'));
}

/** In an answer even a single has to be read, so each step counts as a truth more. */
function readingEffort(steps: readonly Step[]): number {
  return totalEffort(steps) + steps.length;
}

/** Each open step of less effort than `ceiling` that settles the goal, by itself or with the single that it leaves. */
function* endingsAt(board: Board, goal: Candidate, ceiling: () => number, repertoire: Repertoire): Generator<Step[]> {
  if (!board.hasCandidate(goal)) return;
  for (const technique of repertoire.techniques) {
    if (technique.guesses || leastEffortOf(technique) >= ceiling()) continue;
    for (const step of [...stepsOf(board, technique, repertoire.budget, () => mostTruthsOf(technique, ceiling()))]) {
      const singles = settles(step, goal) ? [undefined] : openSingles(board.after(step.finding), repertoire);
      for (const single of singles) {
        if (single && !settles(single, goal)) continue;
        if (effortOf(step) >= ceiling()) continue;
        const core = coreOf(step, repertoire, 'singles');
        if (core === step) yield single ? [step, single] : [step];
        else
          yield [core, ...standardPath(board.after(core.finding), { ...repertoire, techniques: repertoire.singles })];
      }
    }
  }
}
