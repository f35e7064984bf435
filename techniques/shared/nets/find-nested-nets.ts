import type { Board } from '../../../src/grid/board.ts';
import type { CellSet } from '../../../src/grid/cell-set.ts';
import type { Budget } from '../../../src/step/budget.ts';
import type { Finding } from '../../../src/step/technique.ts';
import type { PatternFact } from '../facts/fact.ts';
import { byWeight, suppositionsOf } from './failures.ts';
import { dropLemmas, refuteNested } from './nesting.ts';
import { contradictionOf, type Forcing } from './net.ts';
import type { WeighedNet } from './shrink.ts';
import { type Supposition, Tracer } from './tracer.ts';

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
