import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import type { CellSet } from '../../../src/grid/cell-set.ts';
import { countOf, digitBit } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import type { Finding } from '../../../src/step/technique.ts';
import type { PatternFact } from '../facts/fact.ts';
import { byWeight, failuresAmong, suppositionsOf, type WeighedNet } from './failures.ts';
import { contradictionOf, type Forcing } from './net.ts';
import { LINE, type Supposition, Tracer } from './tracer.ts';
import { OPTIONS, Rule, SETTLED, type Trail } from './trail.ts';

/** How much lighter a lemma counts for each single that it sets off. */
const SINGLE_BONUS = 4 * LINE;

function strongLinksOf({ choices, left }: Trail, item: Candidate): number {
  let links = 0;
  for (let at = item * choices.stride, end = at + choices.choiceCount[item]; at < end; at++) {
    if (countOf(left[choices.choiceAt[at]] & OPTIONS) === 2) links++;
  }
  return links;
}

/** The candidates that fail as inner suppositions where the outer one has stalled, the most promising first. */
function refutable(tracer: Tracer, cells: CellSet): Candidate[] {
  const { trail } = tracer;
  const suppositions = suppositionsOf(trail).filter(({ on, candidate }) => on && cells.has(cellOf(candidate)));
  return failuresAmong(tracer, suppositions, 'pairs', trail.checkpoint())
    .map(({ candidate, weight }) => ({ candidate, weight: weight - SINGLE_BONUS * strongLinksOf(trail, candidate) }))
    .sort(byWeight)
    .map(({ candidate }) => candidate);
}

/** Removes a candidate if supposing it fails, and follows that up. */
function applyLemma(tracer: Tracer, item: Candidate): void {
  const { trail } = tracer;
  if (trail.failed || !trail.has(item) || trail.left[cellOf(item)] >= SETTLED) return;
  const stall = trail.checkpoint();
  const deadEnd = tracer.follow(item, true, 'pairs', stall) ? tracer.lightestDeadEnd() : undefined;
  if (deadEnd === undefined) {
    trail.rewind(stall);
    return;
  }
  const net = tracer.traceDeadEnd(deadEnd, stall.deductions);
  const losses = [...net.deductions.flatMap((deduction) => deduction.losses), ...net.ends].filter(
    ({ by }) => by < stall.deductions,
  );
  tracer.lemmas[stall.deductions] = { net, losses, weight: tracer.weighDeadEnd(deadEnd, stall.deductions) };
  trail.rewind(stall);
  trail.begin(Rule.lemma, cellOf(item), digitBit(digitOf(item)));
  trail.remove(item);
  tracer.propagate('pairs');
}

function settledCells({ layout, left }: Trail): number {
  let count = 0;
  for (let cell = 0; cell < layout.cellCount; cell++) if (left[cell] >= SETTLED) count++;
  return count;
}

function traceFailed(tracer: Tracer): WeighedNet {
  const deadEnd = tracer.lightestDeadEnd();
  return { net: tracer.traceDeadEnd(deadEnd), weight: tracer.weighDeadEnd(deadEnd) };
}

/** Follows a supposition, and whenever it stalls rules candidates of these cells out by inner suppositions. */
function refuteNested(tracer: Tracer, { candidate, on }: Supposition, cells: CellSet): WeighedNet | undefined {
  const { trail } = tracer;
  tracer.follow(candidate, on, 'pairs');
  while (!trail.failed) {
    const items = refutable(tracer, cells);
    if (items.length === 0 || !tracer.mayGoOn) return undefined;
    // A placement makes lighter lemmas possible, so the heavy ones wait for a fresh look.
    const settled = settledCells(trail);
    for (const item of items) if (settledCells(trail) === settled) applyLemma(tracer, item);
  }
  return traceFailed(tracer);
}

/** Tries the net without each of its lemmas in turn: later ones often make an earlier one needless. */
function dropLemmas(tracer: Tracer, { candidate, on }: Supposition, found: WeighedNet): WeighedNet {
  const lemmasOf = ({ net }: WeighedNet): Candidate[] =>
    net.deductions.flatMap(({ inner, kept }) => (inner ? kept : []));
  let best = found;
  for (const dropped of lemmasOf(found).reverse()) {
    const kept = lemmasOf(best).filter((item) => item !== dropped);
    tracer.follow(candidate, on, 'pairs');
    for (const item of kept) applyLemma(tracer, item);
    const other = tracer.trail.failed ? traceFailed(tracer) : best;
    if (other.weight < best.weight) best = other;
  }
  return best;
}

/** Nesting is dear, so the smallest is chosen from this many nets at a time and not from all. */
const FINALISTS = 4;
/** Nearly every false candidate has a nested net, and a list of them all would help nobody. */
const MOST_LISTED = 2 * FINALISTS;

/** The suppositions that a plain net cannot refute. Those that narrow the grid most leave least to the inner ones. */
function stalledSuppositions(tracer: Tracer): Supposition[] {
  const { trail } = tracer;
  const stalled = suppositionsOf(trail).flatMap(({ candidate, on }) =>
    tracer.follow(candidate, on, 'pairs')
      ? []
      : [{ candidate, on, weight: -trail.narrowed.end - 4 * trail.deductions }],
  );
  return stalled.sort(byWeight);
}

/** The nets with inner suppositions, which are made only in these cells. They may use these facts. */
export function* findNestedNets(
  board: Board,
  budget: Budget,
  cells: CellSet,
  facts?: readonly PatternFact[],
): Generator<Finding<Forcing>> {
  const tracer = new Tracer(board, budget, facts);
  const finalists: WeighedNet[] = [];
  const chosen = (): Finding<Forcing>[] =>
    finalists
      .splice(0)
      .sort(byWeight)
      .map(({ net }) => contradictionOf(net));
  let listed = 0;
  for (const supposition of stalledSuppositions(tracer)) {
    if (listed === MOST_LISTED) {
      budget.truncated = true;
      return;
    }
    const found = refuteNested(tracer, supposition, cells);
    if (found) finalists.push(dropLemmas(tracer, supposition, found));
    if (!tracer.mayGoOn) break;
    if (finalists.length < FINALISTS) continue;
    listed += FINALISTS;
    yield* chosen();
  }
  yield* chosen();
}
