// A victim need not see the fins of a fish: it is enough that chains from it make them false. If it also takes one
// cover away from the base houses, by sight or by chains, they are left with too few, so the victim is false.
import type { Board } from '../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { digitsOf } from '../../src/grid/digits.ts';
import type { House } from '../../src/grid/layout.ts';
import { perBoard } from '../../src/grid/memo.ts';
import {
  type Argument,
  assumed,
  branchTo,
  excluded,
  type Fact,
  type Inference,
  proveArgument,
} from '../../src/step/argument/argument.ts';
import { tellArgument } from '../../src/step/argument/tell.ts';
import type { Budget } from '../../src/step/budget.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { excludedBy } from '../../src/step/victims.ts';
import { sayCount, sayHouses } from '../../src/step/wording.ts';
import { follow, type StrongLink } from '../shared/links/chain.ts';
import { candidatesOf } from '../shared/links/link-graph.ts';
import { plainImplications } from '../shared/links/strong-links.ts';
import { hasTemplate, housesToFill } from '../shared/templates.ts';
import { proveFish } from './search/basic.ts';
import { type FinnedFish, fishOf, sidesOf } from './search/finned.ts';
import { housesIn, type Sides, shortages } from './search/shortages.ts';
import { drawFish, noteFish, sayBody, speciesOf } from './search/wording.ts';

// The chains of a Kraken Fish: what one candidate, supposed true, rules out by way of strong links.

/** The victim rules out the start of the first link, and the end of the last rules out the tip. */
interface FinChain {
  /** Empty if the victim rules out the tip by itself. */
  readonly links: readonly StrongLink[];
  readonly tip: Candidate;
}

const linksFrom = perBoard((board): Map<Candidate, StrongLink[]> => {
  const { nodes, sources, members, memberStart } = plainImplications(board).graph;
  const links = new Map<Candidate, StrongLink[]>();
  for (const [link, source] of sources.entries()) {
    const ends = members.slice(memberStart[link], memberStart[link + 1]).map((node) => candidatesOf(nodes[node]));
    for (const [from, to] of [ends, ends.toReversed()]) {
      links.set(from[0], [...(links.get(from[0]) ?? []), { from, to, source }]);
    }
  }
  return links;
});

/** The shortest chain to each candidate in reach; nothing if the victim contradicts itself, as a chain would show. */
function finChainsOf(board: Board, victim: Candidate): FinChain[] | undefined {
  const truths = new Map<Candidate, readonly StrongLink[]>([[victim, []]]);
  const chains = new Map<Candidate, FinChain>();
  for (const [item, links] of truths) {
    for (const tip of excludedBy(board, item)) {
      if (truths.has(tip)) return undefined;
      if (chains.has(tip)) continue;
      chains.set(tip, { links, tip });
      for (const link of linksFrom(board).get(tip) ?? []) {
        if (!truths.has(link.to[0])) truths.set(link.to[0], [...links, link]);
      }
    }
  }
  return [...chains.values()];
}

/** That the tips are false if the victim is true. Chains that start alike share their first inferences. */
function inferTips(board: Board, victim: Candidate, chains: readonly FinChain[]): Inference[] {
  const start = assumed(true, [victim]);
  const known = new Map<Candidate, Inference>();
  const tipsBy = new Map<Inference, Candidate[]>();
  for (const { links, tip } of chains) {
    let last = start;
    for (const link of links) {
      last = known.get(link.to[0]) ?? follow(board, { links: [link], loop: false, clashes: [] }, last);
      known.set(link.to[0], last);
    }
    tipsBy.set(last, [...(tipsBy.get(last) ?? []), tip]);
  }
  return [...tipsBy].map(([cause, tips]) => excluded(tips, cause));
}

const LARGEST = 4;

interface Kraken extends FinnedFish {
  /** The cover that the victim takes away. */
  readonly lost: House;
  /** To the fins, and to the base candidates that only the lost cover holds. */
  readonly chains: readonly FinChain[];
}

/** A digit that has no template left if the victim is true. */
interface Lead {
  readonly victim: Candidate;
  readonly digit: number;
  readonly chains: readonly FinChain[];
  readonly struck: CellSet;
}

function leadsFrom(board: Board, victim: Candidate): Lead[] {
  const { layout } = board;
  const all = finChainsOf(board, victim) ?? [];
  return digitsOf(layout.allDigits).flatMap((digit) => {
    const chains = all.filter(({ tip }) => digitOf(tip) === digit);
    if (chains.every(({ links }) => links.length === 0)) return [];
    const cells = board.cellsWith(digit);
    const struck = CellSet.of(chains.map(({ tip }) => cellOf(tip)));
    return hasTemplate(layout, housesToFill(layout, cells), cells.minus(struck))
      ? []
      : [{ victim, digit, chains, struck }];
  });
}

/** The shortage as a fish, completed by the cover that leaves the fewest fins. */
function krakenOf(board: Board, lead: Lead, shortage: Sides, covers: number): Finding<Kraken>[] {
  const { layout } = board;
  const [best] = housesIn(layout, covers & ~shortage.base & ~shortage.cover)
    .flatMap((lost) => {
      const caught = fishOf(board, lead.digit, { base: shortage.base, cover: shortage.cover | (1 << lost.index) });
      return caught ? [{ ...caught.fish, lost }] : [];
    })
    .sort((a, b) => a.fins.length - b.fins.length);
  if (!best) return [];
  const isIn = (houses: readonly House[], cell: number): boolean => houses.some(({ set }) => set.has(cell));
  const kept = housesIn(layout, shortage.cover);
  const isNeeded = (cell: number): boolean => best.fins.includes(cell) || (isIn(best.base, cell) && !isIn(kept, cell));
  const chains = lead.chains.filter(({ tip }) => isNeeded(cellOf(tip)));
  if (chains.every(({ links }) => links.length === 0)) return [];
  return [{ placements: NONE, eliminations: [lead.victim], pattern: { ...best, chains } }];
}

function lengthOf({ pattern }: Finding<Kraken>): number {
  return new Set(pattern.chains.flatMap(({ links }) => links)).size;
}

function* find(board: Board, budget: Budget): Generator<Finding<Kraken>> {
  const { layout } = board;
  const leads = board.allCandidates().flatMap((victim) => leadsFrom(board, victim));
  for (let size = 2; size <= LARGEST && budget.spend(leads.length); size++) {
    const findings = leads.flatMap((lead) =>
      sidesOf(layout).franken.flatMap((allowed) =>
        shortages(layout, board.cellsWith(lead.digit), lead.struck, size, [allowed], budget).flatMap((shortage) =>
          krakenOf(board, lead, shortage, allowed.cover),
        ),
      ),
    );
    yield* findings.sort((a, b) => lengthOf(a) - lengthOf(b));
  }
}

function argumentOf(finding: Finding<Kraken>, board: Board): Argument {
  const { layout } = board;
  const [kraken, victim] = [finding.pattern, finding.eliminations[0]];
  const { digit, base, cover, lost, chains } = kraken;
  const kept = cover.filter((house) => house !== lost);
  const emptied: Fact = {
    kind: 'fact',
    name: 'the fish',
    statement: sayBody(layout, kraken),
    notation: noteFish(layout, kraken),
    emptied: `${sayHouses(base)} to fit ${sayCount(base.length)} ${digit}s into ${sayHouses(kept)}`,
    truths: proveFish(finding),
    parts: drawFish(kraken, board),
  };
  return { kind: 'contradiction', branch: branchTo(inferTips(board, victim, chains)), emptied };
}

function describe(finding: Finding<Kraken>, board: Board): Description {
  const { layout } = board;
  const [kraken, victim] = [finding.pattern, finding.eliminations[0]];
  const { digit, base, lost, fins } = kraken;
  const finned = fins.length === 0 ? '' : `the ${fins.length === 1 ? 'fin' : 'fins'} and `;
  const name = layout.nameOf[cellOf(victim)];
  const { picture, ...words } = tellArgument(layout, argumentOf(finding, board), finding, {
    title: `Kraken ${speciesOf(kraken)} on ${digit}`,
    plan: `With ${digitOf(victim)} in ${name}, they would lose ${finned}the places that only ${lost.name} gives them:`,
    closing: `There is room for only ${sayCount(base.length - 1)}, so ${name} is not ${digitOf(victim)}.`,
  });
  const walked = picture.parts.filter(({ role }) => role === 'on' || role === 'off');
  return { ...words, picture: { ...picture, parts: [...walked, ...drawFish(kraken, board)] } };
}

export const krakenFish: Technique<Kraken> = {
  id: 'kraken-fish',
  name: 'Kraken Fish',
  family: 'fish',
  level: 'extreme',
  score: 500,
  optional: true,
  lesson: {
    buildsOn: ['finned-franken-swordfish', 'aic'],
    gist: 'Try a digit in a cell and follow what it forces. If that leaves some rows too few columns for a digit, or the reverse, it is wrong.',
    idea: 'A finned fish removes only what sees its fins. In a Kraken Fish, chains stand in for sight. Suppose that a candidate is true, and show by chains that every fin is then false. If the candidate lies in a cover, outside the base, it is false. So is a candidate of any digit whose chains rule out both the fins and all the base candidates of one cover.',
    why: 'With the fins false, the base houses need every one of the covers. The candidate would make the fins false and also take one cover away, so the base houses could not all have their digit.',
    spot: 'Start from a fish with one or two fins that removes nothing. Take a candidate that it would remove without them, suppose it true, and follow strong links towards each fin.',
    mistake:
      'Reaching only some of the fins. Every fin needs its own chain or a direct line of sight, since any one of them could be the true one.',
  },
  find,
  prove: (finding, board) => proveArgument(argumentOf(finding, board)),
  describe,
};
