// Every deduction of a net is an ordinary deduction in the position that the supposition makes. So a supposition that ends
// in a contradiction is false, and what follows from every option of a cell or house is true.
import type { Board } from '../../src/grid/board.ts';
import type { Budget } from '../../src/step/budget.ts';
import type { Finding, Technique } from '../../src/step/technique.ts';
import { describeForcing, proveForcing } from './search/describe.ts';
import { byWeight, type Failure, failuresAmong, suppositionsOf } from './search/failures.ts';
import { contradictionOf, type Forcing } from './search/net.ts';
import { shrinkFailure } from './search/shrink.ts';
import { LINE, Tracer } from './search/tracer.ts';
import { traceVerity, type Verity, veritiesOf } from './search/verities.ts';

/** A net of singles up to this weight is taken without looking for a smaller one that uses pairs and pointing. */
const SHORT = 16 * LINE;
/** A contradiction up to this weight is taken without looking for a smaller argument by cases. */
const BEARABLE = 30 * LINE;
/** Shrinking can change which net is the smallest, so this many are shrunk before one is chosen. */
const FINALISTS = 3;

function* findingsOf(tracer: Tracer, leads: readonly (Failure | Verity)[]): Generator<Finding<Forcing>> {
  for (let at = 0; at < leads.length; at += FINALISTS) {
    const finalists = leads.slice(at, at + FINALISTS).map((lead) => {
      if ('split' in lead) return { weight: lead.weight, finding: traceVerity(tracer, lead) };
      const { net, weight } = shrinkFailure(tracer, lead);
      return { weight, finding: contradictionOf(net) };
    });
    for (const { finding } of finalists.sort(byWeight)) yield finding;
    if (!tracer.mayGoOn) return;
  }
}

function* findNets(board: Board, budget: Budget): Generator<Finding<Forcing>> {
  const tracer = new Tracer(board, budget);
  const suppositions = suppositionsOf(tracer.trail);
  const bySingles = failuresAmong(tracer, suppositions, 'singles');
  yield* findingsOf(
    tracer,
    bySingles.filter(({ weight }) => weight <= SHORT),
  );

  const failed = new Set(bySingles.map(({ candidate, on }) => (on ? candidate : ~candidate)));
  const rest = suppositions.filter(({ candidate, on }) => !failed.has(on ? candidate : ~candidate));
  const failures = [...bySingles.filter(({ weight }) => weight > SHORT), ...failuresAmong(tracer, rest, 'pairs')];
  yield* findingsOf(tracer, failures.filter(({ weight }) => weight <= BEARABLE).sort(byWeight));

  const long = failures.filter(({ weight }) => weight > BEARABLE);
  yield* findingsOf(tracer, [...long, ...veritiesOf(tracer)].sort(byWeight));
}

export const forcingNet: Technique<Forcing> = {
  id: 'forcing-net',
  name: 'Forcing Net',
  family: 'forcing',
  level: 'extreme',
  score: 700,
  lesson: {
    buildsOn: ['forcing-chain', 'pointing', 'claiming', 'naked-pair', 'hidden-pair'],
    otherNames: ["Bowman's Bingo", 'Contradiction Net'],
    gist: 'Suppose something and solve on from there; if the puzzle breaks, it was wrong.',
    idea: 'Suppose something, and solve on from there with singles, pointing, claiming and pairs. In a chain each link rests on the one before; in a net a move may rest on several earlier ones, so the lines branch and join again. If you reach a contradiction, the supposition is false. If every option of a cell or house leads to the same result, the result is true.',
    why: 'Each move is a sound deduction in the grid as it would be if the supposition were true. Sound deductions from true facts never empty a cell, so if one is emptied, the one thing that you did not know is to blame.',
    spot: 'Start from a candidate that sets off several strong links at once. Mark what becomes true and false in a colour of its own, and watch for cells and houses that are running out of options. When it fails, trace back and keep only the moves that the failure needed.',
    mistake:
      'Keeping what you found along the way. It all rested on a supposition that turned out to be false. And a supposition that meets no contradiction is not shown to be true.',
  },
  find: findNets,
  prove: proveForcing,
  describe: (finding, board) => describeForcing('Forcing Net', finding, board),
};
