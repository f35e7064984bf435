import type { Board } from '../../../src/grid/board.ts';
import type { Budget } from '../../../src/step/budget.ts';
import type { Finding } from '../../../src/step/technique.ts';
import type { PatternFact } from '../facts/fact.ts';
import { byWeight, type Failure, failuresAmong, othersThan, suppositionsOf } from './failures.ts';
import { contradictionOf, type Forcing } from './net.ts';
import { shrinkFailure } from './shrink.ts';
import { LINE, Tracer } from './tracer.ts';
import { traceVerity, type Verity, veritiesOf } from './verities.ts';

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

/** The nets of a position, roughly the lightest first. They may use these facts. */
export function* findNets(board: Board, budget: Budget, facts?: readonly PatternFact[]): Generator<Finding<Forcing>> {
  const tracer = new Tracer(board, budget, facts);
  const suppositions = suppositionsOf(tracer.trail);
  const bySingles = failuresAmong(tracer, suppositions, 'singles');
  yield* findingsOf(
    tracer,
    bySingles.filter(({ weight }) => weight <= SHORT),
  );

  const rest = othersThan(bySingles, suppositions);
  const failures = [...bySingles.filter(({ weight }) => weight > SHORT), ...failuresAmong(tracer, rest, 'pairs')];
  yield* findingsOf(tracer, failures.filter(({ weight }) => weight <= BEARABLE).sort(byWeight));

  const long = failures.filter(({ weight }) => weight > BEARABLE);
  yield* findingsOf(tracer, [...long, ...veritiesOf(tracer)].sort(byWeight));
}
