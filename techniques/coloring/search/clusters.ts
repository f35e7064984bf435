// Exactly one end of a strong link is true. So when the candidates that such links join are given two colours by
// turns, one colour is all true and the other all false.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate } from '../../../src/grid/candidate.ts';
import type { House, Layout } from '../../../src/grid/layout.ts';
import { perDigit } from '../../../src/grid/memo.ts';
import { excludes } from '../../../src/grid/sight.ts';
import { conjugatePairs } from '../../shared/links/conjugate-pairs.ts';

/** A strong link between candidates: the two places of a digit in a house, or else the two digits of a cell. */
export interface Tie {
  readonly a: Candidate;
  readonly b: Candidate;
  readonly house?: House;
}

export type Pair = readonly [Candidate, Candidate];

export interface Cluster {
  readonly ties: readonly Tie[];
  readonly colours: readonly [readonly Candidate[], readonly Candidate[]];
}

export function tiesOn(board: Board, digit: number): Tie[] {
  return conjugatePairs(board, digit).map(({ house, from, to }) => ({
    a: candidate(from, digit),
    b: candidate(to, digit),
    house,
  }));
}

/** The connected groups that these ties form, smallest first. */
export function clustersOf(ties: readonly Tie[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (let loose = ties; loose.length > 0; ) {
    const members = [loose[0].a];
    const shades = [0];
    const own: Tie[] = [];
    for (let at = 0; at < members.length; at++) {
      loose = loose.filter((tie) => {
        if (tie.a !== members[at] && tie.b !== members[at]) return true;
        own.push(tie);
        const next = otherEnd(tie, members[at]);
        if (!members.includes(next)) shades[members.push(next) - 1] = 1 - shades[at];
        return false;
      });
    }
    const ofShade = (shade: number): Candidate[] => members.filter((_, at) => shades[at] === shade);
    clusters.push({ ties: own, colours: [ofShade(0), ofShade(1)] });
  }
  return clusters.sort((a, b) => a.ties.length - b.ties.length);
}

export const clustersOn: (board: Board, digit: number) => readonly Cluster[] = perDigit((board, digit) =>
  clustersOf(tiesOn(board, digit)),
);

function otherEnd({ a, b }: Tie, end: Candidate): Candidate {
  return end === a ? b : a;
}

export function holds({ colours }: Cluster, item: Candidate): boolean {
  return colours[0].includes(item) || colours[1].includes(item);
}

/** The cluster as it is, and with its colours swapped. */
export function bothWays(cluster: Cluster): [Cluster, Cluster] {
  return [cluster, { ties: cluster.ties, colours: [cluster.colours[1], cluster.colours[0]] }];
}

/** The candidates of a colour that exclude this one. */
export function excluders(layout: Layout, colour: readonly Candidate[], item: Candidate): Candidate[] {
  return colour.filter((other) => excludes(layout, other, item));
}

/** A candidate from each list, such that the two exclude each other. */
export function firstClash(layout: Layout, these: readonly Candidate[], those: readonly Candidate[]): Pair | undefined {
  for (const a of these) for (const b of those) if (excludes(layout, a, b)) return [a, b];
  return undefined;
}

/** The shortest way from any of the starts to any of the goals, from the goal backwards. */
function shortestWay({ ties }: Cluster, starts: readonly Candidate[], goals: readonly Candidate[]): Candidate[] {
  const ways = new Map(starts.map((start) => [start, [start]]));
  for (const [end, way] of ways) {
    if (goals.includes(end)) return way;
    for (const tie of ties) {
      const next = otherEnd(tie, end);
      if ((tie.a === end || tie.b === end) && !ways.has(next)) ways.set(next, [next, ...way]);
    }
  }
  return [];
}

/** One of these and one of those with the fewest links between them. */
export function nearest(cluster: Cluster, these: readonly Candidate[], those: readonly Candidate[]): Pair {
  const way = shortestWay(cluster, those, these);
  return [way[0], way[way.length - 1]];
}

/** The part of a cluster that it takes to join those of the wanted candidates that lie in it. */
export function trimmed(cluster: Cluster, wanted: readonly Candidate[]): Cluster {
  const goals = wanted.filter((item) => holds(cluster, item));
  const kept = goals.slice(0, 1);
  const ties: Tie[] = [];
  const missing = (): Candidate[] => goals.filter((goal) => !kept.includes(goal));
  while (missing().length > 0) {
    const [start, ...way] = shortestWay(cluster, kept, missing()).reverse();
    for (const [at, end] of way.entries()) {
      const from = way[at - 1] ?? start;
      const tie = cluster.ties.find(({ a, b }) => (a === from && b === end) || (a === end && b === from));
      ties.push({ ...tie, a: from, b: end });
    }
    kept.push(...way);
  }
  const [first, second] = cluster.colours.map((colour) => kept.filter((item) => colour.includes(item)));
  return { ties, colours: [first, second] };
}
