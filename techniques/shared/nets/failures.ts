import { candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitsOf, hasDigit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type Choice, NO_CHOICE } from './choices.ts';
import type { Net } from './net.ts';
import type { NetRules, Supposition, Tracer } from './tracer.ts';
import { type Checkpoint, SETTLED, type Trail } from './trail.ts';

/** A supposition that leads to a contradiction, and what it takes to show that. */
export interface Failure extends Supposition {
  readonly rules: NetRules;
  readonly weight: number;
}

export function byWeight(a: { readonly weight: number }, b: { readonly weight: number }): number {
  return a.weight - b.weight;
}

/** Every open candidate as true, and then every one as false. */
export function suppositionsOf({ layout, left }: Trail): Supposition[] {
  const suppositions: Supposition[] = [];
  for (const on of [true, false]) {
    for (let cell = 0; cell < layout.cellCount; cell++) {
      if (left[cell] >= SETTLED) continue;
      for (const digit of digitsOf(left[cell])) suppositions.push({ candidate: candidate(cell, digit), on });
    }
  }
  return suppositions;
}

/** The suppositions that are not among those known to fail. */
export function othersThan(failures: readonly Failure[], suppositions: readonly Supposition[]): Supposition[] {
  const failed = new Set(failures.map(({ candidate, on }) => (on ? candidate : ~candidate)));
  return suppositions.filter(({ candidate, on }) => !failed.has(on ? candidate : ~candidate));
}

/** What has followed from suppositions that did not fail. None of it can fail either, so it need not be tried. */
class Harmless {
  private readonly placed = new Uint16Array(MAX_SIZE * MAX_SIZE);
  private readonly removed = new Uint16Array(MAX_SIZE * MAX_SIZE);

  has({ candidate: item, on }: Supposition): boolean {
    return hasDigit((on ? this.placed : this.removed)[cellOf(item)], digitOf(item));
  }

  add({ layout, left }: Trail): void {
    for (let cell = 0; cell < layout.cellCount; cell++) {
      this.removed[cell] |= ~left[cell];
      if (left[cell] > SETTLED) this.placed[cell] |= left[cell];
    }
  }
}

/** The suppositions that fail when made at `from`, lightest first. */
export function failuresAmong(
  tracer: Tracer,
  suppositions: readonly Supposition[],
  rules: NetRules,
  from: Checkpoint = tracer.trail.start,
): Failure[] {
  const { trail } = tracer;
  const failures: Failure[] = [];
  const harmless = new Harmless();
  for (let at = 0; at < suppositions.length && tracer.mayGoOn; at++) {
    if (harmless.has(suppositions[at])) continue;
    const { candidate: item, on } = suppositions[at];
    if (tracer.follow(item, on, rules, from)) {
      failures.push({
        candidate: item,
        on,
        rules,
        weight: tracer.weighDeadEnd(tracer.lightestDeadEnd(), from.deductions),
      });
    } else if (trail.deductions > from.deductions + 1) harmless.add(trail);
  }
  trail.rewind(from);
  return failures.sort(byWeight);
}

export function traceFailure(tracer: Tracer, { candidate: item, on, rules }: Failure): Net {
  tracer.follow(item, on, rules);
  return tracer.traceDeadEnd(tracer.lightestDeadEnd());
}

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
