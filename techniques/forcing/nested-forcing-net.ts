// Inside a supposition, an inner supposition that ends in a contradiction is false for as long as the outer one holds.
// That is a sound deduction of the outer net, so if the outer net then ends in a contradiction, its supposition is false.
import type { Board } from '../../src/grid/board.ts';
import type { Budget } from '../../src/step/budget.ts';
import type { Finding, Technique } from '../../src/step/technique.ts';
import { describeForcing, proveForcing } from './search/describe.ts';
import { byWeight, suppositionsOf } from './search/failures.ts';
import { dropLemmas, refuteNested } from './search/nesting.ts';
import { contradictionOf, type Forcing } from './search/net.ts';
import type { WeighedNet } from './search/shrink.ts';
import { type Supposition, Tracer } from './search/tracer.ts';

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

function* findNestedNets(board: Board, budget: Budget): Generator<Finding<Forcing>> {
  const tracer = new Tracer(board, budget);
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
    const found = refuteNested(tracer, supposition);
    if (found) finalists.push(dropLemmas(tracer, supposition, found));
    if (!tracer.mayGoOn) break;
    if (finalists.length < FINALISTS) continue;
    listed += FINALISTS;
    yield* chosen();
  }
  yield* chosen();
}

export const nestedForcingNet: Technique<Forcing> = {
  id: 'nested-forcing-net',
  name: 'Nested Forcing Net',
  family: 'forcing',
  level: 'extreme',
  score: 2000,
  optional: true,
  allowance: 2_000_000,
  lesson: {
    buildsOn: ['forcing-net'],
    gist: 'Suppose something, and suppose again inside that, until the puzzle breaks.',
    idea: 'A net that has stalled can be helped on by a second net inside it. Keep the first supposition, make an inner one as well, and follow both to a contradiction. The inner supposition is then false, and the outer net goes on without that candidate.',
    why: 'While you work under a supposition you may use any sound technique, and a forcing net is one. Each inner net removes one candidate from the supposed grid. If the outer net reaches a contradiction in the end, its own supposition is false.',
    spot: 'Only the very hardest puzzles need this. Choose an outer supposition that fills in as much as possible. For the inner ones, choose candidates with a strong link, so that each failure places a digit.',
    mistake:
      'Removing the inner candidate from the real grid. It is false only if the outer supposition is true, and that is just what you go on to disprove.',
  },
  find: findNestedNets,
  prove: proveForcing,
  describe: (finding, board) => describeForcing('Nested Forcing Net', finding, board),
};
