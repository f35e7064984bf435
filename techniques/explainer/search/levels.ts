// The scale's nets, level by level. All are one search, and differ only in the rules that a trail may use when its
// links run out. From level 2 on, those rules are themselves searches for chains.
import type { Board } from '../../../src/grid/board.ts';
import { countOf } from '../../../src/grid/digits.ts';
import type { Argument } from '../../../src/step/argument/argument.ts';
import { Budget } from '../../../src/step/budget.ts';
import { type Finding, NO_FINDINGS } from '../../../src/step/technique.ts';
import { type Argued, concluding, trailBranch } from './argument.ts';
import { closureOf, innerChains } from './chains.ts';
import { type Choice, cellMates, linksOf, type Node, truthOf } from './links.ts';
import { addListing, costOf, type End, LEAST_ADDED } from './listing.ts';
import { CONTRADICTION, NET_KINDS, type Net, type NetKind, NetSearch, UNBOUNDED } from './nets.ts';
import { PATTERNS } from './patterns.ts';
import { lengthRating } from './rated.ts';
import { type Base, baseOf, type Propagation, type Removal, type Scan, SeTrail } from './trail.ts';

interface Level {
  /** In tenths, before the length is added. */
  readonly rating: number;
  readonly propagation: Propagation;
}

export type NetPattern = Argued<{ readonly net: NetKind; readonly level: Level }>;

/** An inner search runs in the middle of an outer trail, so each has its own tables. */
const outer = new NetSearch();
const inner = new NetSearch();

/** Few nested steps have fewer nodes than this. */
const FIRST_LIMIT = 32;

function dynamicLevel(rating: number, scans: readonly Scan[]): Level {
  return { rating, propagation: { oneDigit: false, dynamic: true, scans } };
}

export const NISHIO: Level = { rating: 75, propagation: { oneDigit: true, dynamic: true, scans: [] } };
export const MULTIPLE: Level = { rating: 80, propagation: { oneDigit: false, dynamic: false, scans: [] } };
export const DYNAMIC: Level = dynamicLevel(85, []);
export const PLUS: Level = dynamicLevel(90, PATTERNS);
const LEVEL_2 = dynamicLevel(95, [...PATTERNS, innerChains(true)]);

/** Levels 2 to 5. */
export const NESTED: readonly Level[] = [
  LEVEL_2,
  dynamicLevel(100, [...PATTERNS, innerChains(false), pausing(multipleChains)]),
  dynamicLevel(105, [...PATTERNS, pausing((trail) => innerNets(trail, DYNAMIC))]),
  dynamicLevel(110, [...PATTERNS, (trail) => innerNets(trail, DYNAMIC), (trail) => innerNets(trail, LEVEL_2)]),
];

/** For the last of a level's rules. All that it finds now, and all that follows, rests on a victim of its last look. */
function pausing(scan: Scan): Scan {
  return (trail, since) => {
    let least = since > 0 ? UNBOUNDED : 0;
    for (let at = since; at < trail.length && trail.cause[trail.order[at]] < 0; at++) {
      if (least + LEAST_ADDED > trail.limit) least = Math.min(least, costOf(trail, [trail.order[at]]));
    }
    return trail.pausesAt(least + LEAST_ADDED) ? undefined : scan(trail, since);
  };
}

/** The grid has no forcing chain, so no case contradicts itself, and the closure shows where the cases agree. */
function multipleChains(trail: SeTrail): readonly Removal[] {
  const closure = closureOf(trail);
  const fruitful = new Set<Choice>();
  for (let choice = 0; choice < trail.base.options.length; choice++) {
    if (countOf(trail.options[choice]) > 2 && closure.tryCases(choice)) fruitful.add(choice);
  }
  trail.budget.spend(closure.hopCount);
  return fruitful.size > 0 ? innerNets(trail, MULTIPLE, fruitful) : NO_FINDINGS;
}

function innerNets(trail: SeTrail, { propagation }: Level, choices?: ReadonlySet<Choice>): Removal[] {
  if (!trail.budget.spend()) return [];
  const base = trail.workingGrid();
  const nets = inner.reset(base, trail.budget).all(propagation, choices);
  return nets.map((net) => removalOf(base, propagation, net));
}

function removalOf(base: Base, propagation: Propagation, net: Net): Removal {
  const { conclusion, ends, choice } = net;
  const listing: Node[] = [];
  const choices = choice === undefined ? [] : [choice];
  for (const end of ends) {
    const from = listing.length;
    addListing(listing, end);
    for (let at = from; at < listing.length; at++) {
      const cause = end.trail.cause[listing[at]];
      if (listing[at] & 1 && cause >= 0) choices.push(cause);
    }
    listing.push(-1);
  }
  const assumptions = ends.map(({ trail }) => trail.order[0]);
  // The inner search's trails will be gone by the time that this is asked for, so they are followed again.
  const reason: Removal['reason'] = () => {
    const budget = Budget.unlimited();
    const again = ends.map(({ node }, at): End => {
      const trail = new SeTrail(base.depths.length, base.options.length).start(base, assumptions[at], budget);
      return { trail: trail.follow(propagation, UNBOUNDED), node };
    });
    return { kind: 'inner', argument: argumentOf({ ...net, ends: again }) };
  };
  const victims = conclusion & 1 ? cellMates(base.links, base.options, conclusion >> 1) : [conclusion >> 1];
  return { victims, choices, spared: 0, nodes: net.nodes, listing, reason };
}

function argumentOf({ kind, ends, choice }: Net): Argument {
  const [{ trail }] = ends;
  if (kind === CONTRADICTION) {
    return { kind: 'contradiction', branch: trailBranch(trail, [trail.clash ^ 1, trail.clash]) };
  }
  const branches = ends.map((end) => trailBranch(end.trail, [end.node]));
  return { kind: 'cases', branches, ...(choice !== undefined && { split: truthOf(trail.base.links, choice) }) };
}

function findingOf(board: Board, level: Level, net: Net): Finding<NetPattern> {
  return {
    ...concluding(linksOf(board), net.conclusion),
    pattern: { kind: { net: NET_KINDS[net.kind], level }, argument: argumentOf(net), nodes: net.nodes },
    rating: level.rating + lengthRating(net.nodes),
  };
}

export function bestNet(board: Board, level: Level, budget: Budget): Finding<NetPattern>[] {
  const net = outer.reset(baseOf(linksOf(board)), budget).best(level.propagation);
  return net ? [findingOf(board, level, net)] : [];
}

/** The best net of the lowest nested level that has any. There is none where a net without inner chains will do. */
export function bestNestedNet(board: Board, budget: Budget): Finding<NetPattern>[] {
  const base = baseOf(linksOf(board));
  if (outer.reset(base, budget).best(PLUS.propagation)) return [];
  for (const level of NESTED) {
    // Each other level has the rules of the one before and one more, and so takes over its trails.
    if (level === NESTED[2]) outer.reset(base, budget);
    const net = outer.best(level.propagation, FIRST_LIMIT);
    if (net) return [findingOf(board, level, net)];
  }
  return [];
}
