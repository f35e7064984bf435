import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate } from '../../../src/grid/candidate.ts';
import { countOf, digitsOf } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import type { PatternFact } from '../facts/fact.ts';
import { type Choice, candidatesOf } from './choices.ts';
import {
  byWeight,
  type Failure,
  failuresAmong,
  othersThan,
  shrink,
  shrinkFailure,
  suppositionsOf,
} from './failures.ts';
import { contradictionOf, type Forcing, findingBy } from './net.ts';
import { LINE, Tracer } from './tracer.ts';

/** A candidate that goes whichever option of a choice is true. */
interface Verity {
  readonly split: Choice;
  readonly victim: Candidate;
  readonly weight: number;
}

/** The candidates that the cells keep under each supposition that does not fail. */
function outcomesOf(tracer: Tracer): Map<Candidate, Uint16Array> {
  const { board, layout, left } = tracer.trail;
  const outcomes = new Map<Candidate, Uint16Array>();
  for (const item of board.allCandidates()) {
    if (!tracer.follow(item, true, 'pairs')) outcomes.set(item, left.slice(0, layout.cellCount));
    if (!tracer.mayGoOn) break;
  }
  return outcomes;
}

function victimsOf({ trail }: Tracer, outcomes: readonly Uint16Array[]): Candidate[] {
  const victims: Candidate[] = [];
  for (let cell = 0; cell < trail.layout.cellCount; cell++) {
    let gone = trail.start.left[cell];
    for (let at = 0; gone && at < outcomes.length; at++) gone &= ~outcomes[at][cell];
    for (const digit of digitsOf(gone)) victims.push(candidate(cell, digit));
  }
  return victims;
}

/** For each candidate that some choice rules out in every case, the lightest such choice; lightest first. */
function veritiesOf(tracer: Tracer): Verity[] {
  const { choices, start } = tracer.trail;
  const known = outcomesOf(tracer);
  const best = new Map<Candidate, Verity>();
  for (let split = 0; split < choices.count && tracer.mayGoOn; split++) {
    if (countOf(start.left[split]) < 2) continue;
    const options = candidatesOf(choices, split, start.left[split]);
    const outcomes = options.map((item) => known.get(item)).filter((outcome) => outcome !== undefined);
    const victims = outcomes.length === options.length ? victimsOf(tracer, outcomes) : [];
    if (victims.length === 0) continue;
    const weights = victims.map(() => 0);
    for (const item of options) {
      tracer.follow(item, true, 'pairs');
      for (const [at, victim] of victims.entries()) weights[at] += tracer.weighRemoval(victim);
    }
    for (const [at, victim] of victims.entries()) {
      const weight = weights[at];
      if (weight < (best.get(victim)?.weight ?? Number.POSITIVE_INFINITY)) best.set(victim, { split, victim, weight });
    }
  }
  return [...best.values()].sort(byWeight);
}

function traceVerity(tracer: Tracer, { split, victim }: Verity): Finding<Forcing> {
  const { trail } = tracer;
  const cases = candidatesOf(trail.choices, split, trail.start.left[split]).map((item) => {
    const attempt = (): number => {
      tracer.follow(item, true, 'pairs');
      return trail.has(victim) ? Number.POSITIVE_INFINITY : tracer.weighRemoval(victim);
    };
    return shrink(tracer, attempt, () => tracer.trace([victim])).net;
  });
  return findingBy({ cases, split, fact: tracer.factOf(split) }, NONE, [victim]);
}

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
