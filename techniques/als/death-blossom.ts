// Each candidate of a stem cell would take its digit from an almost locked set, its petal, and lock it. So a digit that
// all the petals share is in one of them, and goes from every cell that sees all its places in them.

import type { Board } from '../../src/grid/board.ts';
import { candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { countOf, digitsOf, lowestBit } from '../../src/grid/digits.ts';
import type { Layout } from '../../src/grid/layout.ts';
import { type Argument, assumed, branchTo, excluded, proveArgument } from '../../src/step/argument/argument.ts';
import { tellArgument } from '../../src/step/argument/tell.ts';
import type { Budget } from '../../src/step/budget.ts';
import type { Part } from '../../src/step/picture.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { sayDigits, saySeeing } from '../../src/step/wording.ts';
import { FACT_INFERENCES } from '../shared/facts/fact.ts';
import { type LinkGraph, linksOf, membersOf, rulesOut } from '../shared/links/link-graph.ts';
import type { AlmostLockedSet } from '../shared/sets/almost-sets.ts';
import { drawSet, lockedBy } from '../shared/sets/set-wording.ts';
import { candidatesFor, setImplications, victimsOfSets } from '../shared/sets/sets.ts';

interface Petal {
  /** The digit of the stem that locks the set. */
  readonly digit: number;
  readonly set: AlmostLockedSet;
}

interface Blossom {
  readonly stem: number;
  readonly petals: readonly Petal[];
  /** The digit that some petal must hold. */
  readonly digit: number;
}

/** The smallest set that `cause` would lock so as to rule out `victim`. One must exist. */
function petalFor(graph: LinkGraph, cause: number, victim: number): Petal {
  let best: AlmostLockedSet | undefined;
  for (let node = 0; node < graph.nodes.length; node++) {
    if (!rulesOut(graph, node, cause)) continue;
    for (const link of linksOf(graph, node)) {
      const set = graph.sources[link] as AlmostLockedSet;
      if (best && best.segment.size <= set.segment.size) continue;
      if (membersOf(graph, link).some((other) => rulesOut(graph, other, victim))) best = set;
    }
  }
  return { digit: digitOf(cause), set: best as AlmostLockedSet };
}

/** For each candidate, at `number * words + word`: the candidates that it rules out by locking one set. */
function tabulateLocks(graph: LinkGraph): Int32Array {
  const { nodes, victims, numbering, members, memberStart } = graph;
  const { words } = numbering;
  const table = new Int32Array(numbering.candidates.length * words);
  const following = new Int32Array(victims.length);
  for (let base = 0; base < victims.length; base += nodes.length) {
    for (let link = 1; link < memberStart.length; link++) {
      let all = 0;
      for (let at = memberStart[link - 1]; at < memberStart[link]; at++) all |= victims[base + members[at]];
      // Each member has its own digit, and so its own victims.
      for (let at = memberStart[link - 1]; at < memberStart[link]; at++) {
        following[base + members[at]] |= all ^ victims[base + members[at]];
      }
    }
  }
  for (let slot = 0; slot < victims.length; slot++) {
    for (let rest = victims[slot]; rest; rest &= rest - 1) {
      const number = (((slot / nodes.length) | 0) << 5) + lowestBit(rest);
      for (let word = 0; word < words; word++)
        table[number * words + word] |= following[word * nodes.length + (slot % nodes.length)];
    }
  }
  return table;
}

function blossomAt(graph: LinkGraph, stem: number, victim: number): Finding<Blossom> {
  const { board } = graph;
  const petals = board.candidatesIn([stem]).map((cause) => petalFor(graph, cause, victim));
  const digit = digitOf(victim);
  const eliminations = victimsOfSets(
    board,
    digit,
    petals.map(({ set }) => set),
  );
  // Each case is supposed, takes a digit from its petal, and locks it.
  const inferences = petals.length * (3 + FACT_INFERENCES);
  return { placements: NONE, eliminations, pattern: { stem, petals, digit }, inferences };
}

function sizeOf({ pattern }: Finding<Blossom>): number {
  return pattern.petals.reduce((size, { set }) => size + 1 + set.segment.size, 0);
}

function* findBlossoms(board: Board, budget: Budget): Generator<Finding<Blossom>> {
  const { graph } = setImplications(board);
  const { numberOf, candidates, words } = graph.numbering;
  const locks = tabulateLocks(graph);
  const found: Finding<Blossom>[] = [];
  for (let stem = 0; stem < board.layout.cellCount; stem++) {
    if (countOf(board.candidates(stem)) < 2) continue;
    for (let word = 0; word < words; word++) {
      let doomed = -1;
      for (const digit of digitsOf(board.candidates(stem)))
        doomed &= locks[numberOf[candidate(stem, digit)] * words + word];
      for (; doomed; doomed &= doomed - 1) {
        if (!budget.spend(graph.nodes.length)) return;
        found.push(blossomAt(graph, stem, candidates[(word << 5) + lowestBit(doomed)]));
      }
    }
  }
  yield* found.sort((a, b) => sizeOf(a) - sizeOf(b) || b.eliminations.length - a.eliminations.length);
}

function setsOf({ petals }: Blossom): AlmostLockedSet[] {
  return [...new Set(petals.map(({ set }) => set))];
}

function argumentOf(layout: Layout, blossom: Blossom): Argument {
  const branches = blossom.petals.map(({ digit, set }) => {
    const lost = excluded(candidatesFor(set, digit), assumed(true, [candidate(blossom.stem, digit)]));
    return branchTo([lockedBy(layout, set, setsOf(blossom).indexOf(set), lost, candidatesFor(set, blossom.digit))]);
  });
  return { kind: 'cases', branches, split: cellTruth(blossom.stem) };
}

function describeBlossom(finding: Finding<Blossom>, board: Board): Description {
  const { layout } = board;
  const { pattern, eliminations } = finding;
  const { stem, digit } = pattern;
  const choices = `The stem ${layout.nameOf[stem]} must be ${sayDigits(board.candidates(stem), 'or')}`;
  const victims = saySeeing(layout, eliminations.map(cellOf));
  const description = tellArgument(layout, argumentOf(layout, pattern), finding, {
    title: `Death Blossom on ${digit}`,
    plan: `${choices}, and each choice takes that digit from a set, its petal.`,
    closing: `Whatever the stem is, some petal has the ${digit}, and ${victims} every ${digit} of the petals.`,
  });
  const parts: Part[] = [
    ...setsOf(pattern).map((set, index) => drawSet(layout, set, index)),
    { role: 'pivot', label: 'stem', sentence: `${choices}.`, cells: [stem], candidates: board.candidatesIn([stem]) },
  ];
  return { ...description, picture: { ...description.picture, parts } };
}

export const deathBlossom: Technique<Blossom> = {
  id: 'death-blossom',
  name: 'Death Blossom',
  family: 'als',
  level: 'extreme',
  score: 360,
  fewestTruths: 4,
  lesson: {
    buildsOn: ['als-xy-wing'],
    gist: 'Try each digit of one cell. Each leaves some set of cells nearby so short of digits that it must use Z. So one of those sets has Z.',
    idea: 'Choose a cell, the stem. For each of its candidates find an almost locked set, a petal, that has this digit only in cells that see the stem. If all the petals share another digit Z, it is removed from every cell that sees all their Zs.',
    why: 'The stem takes one of its candidates. The petal for that candidate then loses the digit, is locked, and must use Z. You do not know which petal it will be, but some petal has Z. With a stem of two candidates this is an ALS-XY-Wing.',
    spot: 'Try stems with three candidates. List the small almost locked sets in the houses of the stem, single cells first, and look for a digit that turns up in one set for each candidate.',
    mistake: 'Leaving a candidate of the stem without a petal. If the stem took that digit, nothing would be locked.',
  },
  find: findBlossoms,
  prove: ({ pattern }, { layout }) => proveArgument(argumentOf(layout, pattern)),
  describe: describeBlossom,
};
