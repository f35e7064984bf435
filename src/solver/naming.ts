// One argument has one name. A step's argument is its truths, so its name is that of the first technique which can do
// all that it does with those truths alone.
import type { Board } from '../grid/board.ts';
import { perBoard } from '../grid/memo.ts';
import { Budget } from '../step/budget.ts';
import { proofOf } from '../step/explained.ts';
import { scopeOf, type Truth, truthKey } from '../step/proof/truth.ts';
import { type Finding, isBasic, isSingleStep, levelRank, type Step, type Technique } from '../step/technique.ts';
import { type Repertoire, stallOf } from './repertoire.ts';

/** The step of the first technique that needs no other truths and does all that this one does, or else this one. */
export function narrowest(step: Step, repertoire: Repertoire): Step {
  return firstDoingAll(step, repertoire, []);
}

/**
 * As `narrowest`, for a caller that can spare the step's own conclusion. A supposition, or a chain of sets that overlap,
 * often only leads by easy moves into a smaller argument. That one is then the step, and singles or basics do the rest.
 */
export function coreOf(step: Step, repertoire: Repertoire, rest: 'singles' | 'basics'): Step {
  const { level, family } = step.technique;
  return firstDoingAll(step, repertoire, level === 'extreme' || family === 'als' ? repertoire[rest] : []);
}

function firstDoingAll(step: Step, repertoire: Repertoire, followedBy: readonly Technique[]): Step {
  const { board } = step;
  for (const other of stepsWithin(step, repertoire)) {
    if (covers(stallOf(board.after(other.finding), followedBy, new Budget()), board.after(step.finding))) return other;
  }
  return step;
}

/**
 * The techniques that may lend a step its name: those up to its own. A large fish or set that is nothing but strong
 * links may also take a name from the chains, which come after it.
 */
function lendersOf(step: Step, { techniques }: Repertoire): readonly Technique[] {
  const { technique, board } = step;
  if (isBasic(technique) || technique.guesses || isColoring(technique)) return [];
  const isLink = (truth: Truth): boolean =>
    scopeOf(board.layout, truth).filter((item) => board.hasCandidate(item)).length === 2;
  const at = techniques.findIndex(({ id }) => id === technique.id);
  const isChainInDisguise = !isKnownBySight(technique) && !technique.findWithin && proofOf(step).every(isLink);
  return at < 0 || isChainInDisguise ? techniques : techniques.slice(0, at + 1);
}

/** Colouring is a way to find chains, and neither lends them its name nor takes theirs. */
function isColoring({ family }: Technique): boolean {
  return family === 'coloring';
}

function isKnownBySight(technique: Technique): boolean {
  return levelRank(technique.level) <= levelRank('hard') && !isColoring(technique) && !isSingleStep(technique);
}

/** The steps made of this one's truths, narrowest first. Of its own technique, only those with fewer. */
function* stepsWithin(step: Step, repertoire: Repertoire): Generator<Step> {
  const { board } = step;
  const truths = proofOf(step);
  const keys = keysOf(step);
  for (const technique of lendersOf(step, repertoire)) {
    if ((technique.fewestTruths ?? 0) > keys.length) continue;
    const findings = technique.findWithin?.(board, truths);
    const most = technique.id === step.technique.id ? keys.length - 1 : keys.length;
    for (const other of findings ? stepsFrom(board, technique, findings) : patternsOf(board, technique)) {
      const own = keysOf(other);
      if (own.length <= most && own.every((key) => keys.includes(key))) yield other;
    }
  }
}

function stepsFrom(board: Board, technique: Technique, findings: Iterable<Finding>): Step[] {
  return Array.from(findings, (finding) => ({ technique, finding, board }));
}

const patternsOn = perBoard(() => new Map<Technique, Step[]>());

/** Every instance of a pattern that is known by sight. */
function patternsOf(board: Board, technique: Technique): Step[] {
  if (!isKnownBySight(technique)) return [];
  const known = patternsOn(board);
  // A budget of its own, because the search that found the step may not have ended.
  const steps = known.get(technique) ?? stepsFrom(board, technique, technique.find(board, new Budget()));
  known.set(technique, steps);
  return steps;
}

const keys = new WeakMap<Step, string[]>();

/** A key for each truth. Two places that are alone in both their row and their box are one truth. */
function keysOf(step: Step): string[] {
  const { board } = step;
  const own =
    keys.get(step) ??
    proofOf(step).map((truth) =>
      truth.kind === 'house'
        ? `${truth.digit} in ${board.cellsIn(truth.house, truth.digit)}`
        : truthKey(board.layout, truth),
    );
  keys.set(step, own);
  return own;
}

/** Whether one position has lost every candidate that the other has. */
function covers(one: Board, other: Board): boolean {
  const allowed = other.domains();
  return one.domains().every((digits, cell) => (digits & ~allowed[cell]) === 0);
}

/**
 * Each argument among the steps of one position, once, as `named` gives it. A step is left out if an earlier one does
 * all that it does with some of its truths: it is that step again, reversed or padded.
 */
export function* distinctSteps(steps: Iterable<Step>, named = (step: Step): Step => step): Generator<Step> {
  const kept: { truths: string[]; after: Board }[] = [];
  const isRepeat = (step: Step): boolean => {
    const truths = keysOf(step);
    const after = step.board.after(step.finding);
    return kept.some(
      (earlier) => earlier.truths.every((truth) => truths.includes(truth)) && covers(earlier.after, after),
    );
  };
  for (const found of steps) {
    if (isRepeat(found)) continue;
    const step = named(found);
    if (step !== found && isRepeat(step)) continue;
    kept.push({ truths: keysOf(step), after: step.board.after(step.finding) });
    yield step;
  }
}

/** Whether two nets are one argument entered by different doors: the smaller shares half its truths with the other. */
export function areVariations(one: Step, other: Step): boolean {
  const [own, others] = [keysOf(one), keysOf(other)];
  return 2 * own.filter((key) => others.includes(key)).length >= Math.min(own.length, others.length);
}
