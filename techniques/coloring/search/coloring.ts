// The two rules that every kind of colouring shares. A colour that contradicts itself is false: a wrap. A candidate
// excluded by two colours, one of which is true, is false: a trap.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { excludes } from '../../../src/grid/sight.ts';
import {
  type CellTruth,
  cellTruth,
  type HouseTruth,
  houseTruth,
  scopeOf,
  type Truth,
} from '../../../src/step/proof/truth.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { doomedCells } from '../../shared/templates.ts';
import { bothWays, type Cluster, excluders, firstClash, holds, nearest, type Pair, trimmed } from './clusters.ts';

/** An uncoloured candidate, and the coloured ones that exclude it. */
export interface Sighting {
  readonly item: Candidate;
  readonly by: readonly Candidate[];
}

export interface Coloring {
  /** A wrap removes the first colour of the first cluster. A trap removes what its sightings name. */
  readonly rule: 'wrap' | 'trap';
  readonly clusters: readonly Cluster[];
  /** Coloured candidates that exclude each other. */
  readonly clashes: readonly Pair[];
  /** In a wrap, these are all the options of `emptied`. */
  readonly sightings: readonly Sighting[];
  /** The cell, or the digit in a house, that the false colour would leave with no option. */
  readonly emptied?: CellTruth | HouseTruth;
}

export function wrap(clusters: readonly Cluster[], clashes: readonly Pair[]): Finding<Coloring> {
  const eliminations = clusters[0].colours[0].toSorted((a, b) => a - b);
  return { placements: NONE, eliminations, pattern: { rule: 'wrap', clusters, clashes, sightings: [] } };
}

export function trap(
  clusters: readonly Cluster[],
  clashes: readonly Pair[],
  sightings: readonly Sighting[],
): Finding<Coloring> {
  const eliminations = sightings.map(({ item }) => item);
  return { placements: NONE, eliminations, pattern: { rule: 'trap', clusters, clashes, sightings } };
}

/** The colours of a cluster that exclude themselves. */
export function wrapsOf(layout: Layout, cluster: Cluster): Finding<Coloring>[] {
  return bothWays(cluster).flatMap((turned) => {
    const clash = firstClash(layout, turned.colours[0], turned.colours[0]);
    return clash ? [wrap([turned], [clash])] : [];
  });
}

type Emptying = Required<Pick<Coloring, 'sightings' | 'emptied'>>;

/** Those of these cells, or digits in houses, that the first colour would leave with no option. */
export function emptyingsBy(board: Board, cluster: Cluster, truths: readonly (CellTruth | HouseTruth)[]): Emptying[] {
  const { layout } = board;
  const [colour] = cluster.colours;
  return truths.flatMap((emptied) => {
    const options = scopeOf(layout, emptied).filter((item) => board.hasCandidate(item));
    const sightings = options.map((item) => ({ item, by: excluders(layout, colour, item).slice(0, 1) }));
    if (sightings.some(({ item, by }) => by.length === 0 || colour.includes(item))) return [];
    // What one candidate empties alone is a single, pointing or claiming.
    if (colour.some((own) => options.every((item) => excludes(layout, own, item)))) return [];
    return [{ emptied, sightings }];
  });
}

export function wrapByEmptying(cluster: Cluster, emptying: Emptying): Finding<Coloring> {
  const finding = wrap([cluster], []);
  return { ...finding, pattern: { ...finding.pattern, ...emptying } };
}

/** Those of the targets that both colours of a cluster exclude. */
export function trappedBy(layout: Layout, cluster: Cluster, targets: readonly Candidate[]): Sighting[] {
  const sightings: Sighting[] = [];
  for (const item of targets) {
    const first = excluders(layout, cluster.colours[0], item);
    if (first.length === 0 || holds(cluster, item)) continue;
    const second = excluders(layout, cluster.colours[1], item);
    if (second.length === 0) continue;
    const by = nearest(cluster, first, second);
    // What the two ends of one link trap is pointing or claiming.
    if (!cluster.ties.some(({ a, b }) => by.includes(a) && by.includes(b))) sightings.push({ item, by });
  }
  return sightings;
}

/** The candidates that colouring one digit could remove. */
export function targetsOn(board: Board, digit: number): Candidate[] {
  return doomedCells(board, digit)
    .cells()
    .map((cell) => candidate(cell, digit));
}

/** The clusters cut down to the strong links that the conclusion rests on. */
export function neededClusters({ rule, clusters, clashes, sightings }: Coloring): Cluster[] {
  const removed = rule === 'wrap' ? clusters[0].colours[0] : [];
  const wanted = [...clashes.flat(), ...sightings.flatMap(({ by }) => by), ...removed];
  return clusters.map((cluster) => trimmed(cluster, wanted));
}

export function proveColoring({ pattern }: Finding<Coloring>): Truth[] {
  const links = neededClusters(pattern)
    .flatMap(({ ties }) => ties)
    .map(({ a, house }) => (house ? houseTruth(house, digitOf(a)) : cellTruth(cellOf(a))));
  return pattern.emptied ? [...links, pattern.emptied] : links;
}
