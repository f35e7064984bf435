import { type Choice, NO_CHOICE } from './choices.ts';
import type { Failure } from './failures.ts';
import type { Net } from './net.ts';
import type { Tracer } from './tracer.ts';

export interface WeighedNet {
  readonly net: Net;
  readonly weight: number;
}

function choicesIn({ deductions, emptied = NO_CHOICE }: Net): Choice[] {
  return [...deductions.flatMap(({ choices }) => choices), emptied].filter((choice) => choice !== NO_CHOICE).reverse();
}

/**
 * The first way that a search finds is seldom the shortest. This bans each choice of the net in turn, and keeps the ban
 * whenever the way round it is lighter. `attempt` runs the search and weighs it; `trace` reads the net off.
 */
export function shrink(tracer: Tracer, attempt: () => number, trace: () => Net): WeighedNet {
  const { banned } = tracer.trail;
  let weight = attempt();
  let net = trace();
  const queue = new Set(choicesIn(net));
  for (const choice of queue) {
    banned[choice] = 1;
    const other = attempt();
    if (other >= weight) {
      banned[choice] = 0;
      continue;
    }
    weight = other;
    net = trace();
    for (const next of choicesIn(net)) queue.add(next);
  }
  banned.fill(0);
  return { net, weight };
}

export function shrinkFailure(tracer: Tracer, { candidate, on, rules }: Failure): WeighedNet {
  return shrink(
    tracer,
    () =>
      tracer.follow(candidate, on, rules) ? tracer.weighDeadEnd(tracer.lightestDeadEnd()) : Number.POSITIVE_INFINITY,
    () => tracer.traceDeadEnd(tracer.lightestDeadEnd()),
  );
}
