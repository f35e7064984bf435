// The two candidates of a cell are a strong link too, so colours can pass from digit to digit. One colour is still all
// true: a colour that breaks a rule is false, and so is a candidate that both colours exclude.

import type { Board } from '../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { digitSet, digitsOf } from '../../src/grid/digits.ts';
import type { Layout } from '../../src/grid/layout.ts';
import { listItem } from '../../src/step/explanation.ts';
import { cellTruth, houseTruth } from '../../src/step/proof/truth.ts';
import type { Description, Finding, Technique } from '../../src/step/technique.ts';
import { sayCandidate, sayList } from '../../src/step/wording.ts';
import { sayShared } from '../shared/links/conjugate-pairs.ts';
import {
  bothWays,
  type Cluster,
  clustersOf,
  excluders,
  type Pair,
  type Tie,
  tiesOn,
  trimmed,
} from './search/clusters.ts';
import {
  type Coloring,
  emptyingsBy,
  neededClusters,
  proveColoring,
  trap,
  trappedBy,
  wrap,
  wrapByEmptying,
  wrapsOf,
} from './search/coloring.ts';
import { Palette } from './search/wording.ts';

function allTies(board: Board): Tie[] {
  const inCells = board.cellsOfCount(2).map((cell): Tie => {
    const [a, b] = board.candidatesIn([cell]);
    return { a, b };
  });
  return [...inCells, ...digitsOf(board.layout.allDigits).flatMap((digit) => tiesOn(board, digit))];
}

/**
 * A false colour may reach across the whole grid. Besides the step that removes all of it, there are steps that remove
 * it only along the links that show it false, which is far less to follow; singles then do the rest.
 */
function shortWraps(layout: Layout, cluster: Cluster): Finding<Coloring>[] {
  const [colour] = cluster.colours;
  const clashes = colour.flatMap((a) => excluders(layout, colour, a).flatMap((b): Pair[] => (a < b ? [[a, b]] : [])));
  return clashes.map((clash) => wrap([trimmed(cluster, clash)], [clash]));
}

/** The steps, short and whole, for a first colour that would leave a cell or a house with no option. */
function emptyingWraps(board: Board, cluster: Cluster): Finding<Coloring>[] {
  const { allCells, houses } = board.layout;
  const digits = digitsOf(digitSet(cluster.colours[0].map(digitOf)));
  const emptyings = emptyingsBy(board, cluster, [
    ...allCells.cells().map(cellTruth),
    ...houses.flatMap((house) => digits.map((digit) => houseTruth(house, digit))),
  ]);
  const short = emptyings.map((emptying) => {
    const used = emptying.sightings.flatMap(({ by }) => by);
    return wrapByEmptying(trimmed(cluster, used), emptying);
  });
  return [...short, ...emptyings.slice(0, 1).map((emptying) => wrapByEmptying(cluster, emptying))];
}

/** One step for each two candidates that trap something, so that each shows one path between the colours. */
function trapsOf(board: Board, cluster: Cluster): Finding<Coloring>[] {
  const sightings = trappedBy(board.layout, cluster, board.allCandidates());
  const pairs = new Set(sightings.map(({ by }) => by.join()));
  return [...pairs].map((pair) =>
    trap(
      [cluster],
      [],
      sightings.filter(({ by }) => by.join() === pair),
    ),
  );
}

function find(board: Board): Finding<Coloring>[] {
  return clustersOf(allTies(board))
    .filter(({ ties }) => ties.length > 1 && ties.some(({ house }) => !house))
    .flatMap((cluster) => [
      ...wrapsOf(board.layout, cluster),
      ...bothWays(cluster).flatMap((turned) => [...shortWraps(board.layout, turned), ...emptyingWraps(board, turned)]),
      ...trapsOf(board, cluster),
    ])
    .map((finding) => ({ finding, ties: neededClusters(finding.pattern)[0].ties }))
    .filter(({ ties }) => ties.some(({ house }) => !house))
    .sort((a, b) => a.ties.length - b.ties.length)
    .map(({ finding }) => finding);
}

function sayOutcome(layout: Layout, { rule, clashes, sightings, emptied }: Coloring, palette: Palette): string {
  const say = (item: Candidate): string => `the ${digitOf(item)} in ${palette.sayCell(item)}`;
  if (rule === 'trap') {
    const victims = sightings.map(({ item }) => `the ${sayCandidate(layout, item)}`);
    return `So either ${sayList(sightings[0].by.map(say), 'or')} is true, and each of them rules out ${sayList(victims)}.`;
  }
  if (emptied?.kind === 'house') return palette.sayEmptiedHouse(emptied);
  if (emptied) {
    const seen = sayList(sightings.map(({ by }) => say(by[0])));
    return `But ${layout.nameOf[emptied.cell]} sees ${seen}, which would leave it no candidate. So colour A is the false one.`;
  }
  const [a, b] = clashes[0];
  const shared = cellOf(a) === cellOf(b) ? 'a cell' : sayShared(layout, cellOf(a), cellOf(b));
  return `But ${say(a)} and ${say(b)} share ${shared}, so colour A is the false one.`;
}

function describe({ pattern }: Finding<Coloring>, { layout }: Board): Description {
  const palette = new Palette(layout, pattern);
  const links = palette.clusters[0].ties.map(({ a, b, house }) =>
    house
      ? `In ${house.name} the ${digitOf(a)} is in ${palette.sayCell(a)} or ${palette.sayCell(b)}.`
      : `${layout.nameOf[cellOf(a)]} is ${digitOf(a)} (${palette.letterOf(a)}) or ${digitOf(b)} (${palette.letterOf(b)}).`,
  );
  return {
    title: `3D Medusa (${pattern.rule})`,
    notation: palette.notation(),
    reasoning: [
      'Give the two ends of each of these strong links opposite colours, A and B:',
      ...links.map(listItem),
      `One colour is all true and the other all false. ${sayOutcome(layout, pattern, palette)}`,
    ],
    picture: palette.picture(),
  };
}

export const medusa: Technique<Coloring> = {
  id: 'medusa',
  name: '3D Medusa',
  family: 'coloring',
  level: 'unfair',
  score: 250,
  optional: true,
  lesson: {
    buildsOn: ['simple-coloring', 'xy-wing'],
    otherNames: ['Advanced Coloring'],
    gist: 'Give opposite colours to the two choices wherever a cell or a digit has just two, and go on. One colour is right throughout.',
    idea: 'Colour candidates rather than cells, and treat a cell with two candidates as a strong link, so that one cluster spreads over several digits. A colour is false if it appears twice in a cell, or twice on one digit in a house, or would leave a cell with no candidate or a house with no place for a digit. An uncoloured candidate is false if both colours rule it out, each from its own cell or from a cell that it sees.',
    why: 'Exactly one end of every strong link is true, whether it joins two cells or two digits of one cell. So one colour is all true and the other all false. A colour that breaks the rules is the false one, and what both colours exclude is excluded by the true one.',
    spot: 'Start at a cell with two candidates, in a part of the grid rich in strong links, and colour as far as you can. Look first for cells that hold both colours, then for cells that hold one colour and see the other on another of their digits.',
    mistake:
      'Passing a colour through a cell that has three or more candidates. Only when it has exactly two does one being false make the other true.',
  },
  find,
  prove: proveColoring,
  describe,
};
