// A sound chain as a step of the technique that would have found it.
import { alsChain } from '../../techniques/als/als-chain.ts';
import { alsXyWing } from '../../techniques/als/als-xy-wing.ts';
import { alsXz } from '../../techniques/als/als-xz.ts';
import { ahsAic } from '../../techniques/chains/ahs-aic.ts';
import { aic } from '../../techniques/chains/aic.ts';
import { alsAic } from '../../techniques/chains/als-aic.ts';
import { groupedAic } from '../../techniques/chains/grouped-aic.ts';
import { remotePair } from '../../techniques/chains/remote-pair.ts';
import { xChain } from '../../techniques/chains/x-chain.ts';
import { xyChain } from '../../techniques/chains/xy-chain.ts';
import { tridagonChain } from '../../techniques/exotic/tridagon-chain.ts';
import {
  type Chain,
  endsOf,
  inferencesIn,
  otherCellsOf,
  type StrongLink,
} from '../../techniques/shared/links/chain.ts';
import type { LinkSource } from '../../techniques/shared/links/link-graph.ts';
import type { AlmostLockedSet } from '../../techniques/shared/sets/almost-sets.ts';
import { candidatesFor } from '../../techniques/shared/sets/sets.ts';
import { uniquenessChain } from '../../techniques/uniqueness/uniqueness-chain.ts';
import type { Board } from '../grid/board.ts';
import { ascending, type Candidate, cellOf, digitOf } from '../grid/candidate.ts';
import { digitsOf } from '../grid/digits.ts';
import { commonPeers } from '../grid/sight.ts';
import { sayTrue } from '../step/argument/claims.ts';
import { sayRuledOut } from '../step/argument/outcomes.ts';
import { NONE, type Step, type Technique } from '../step/technique.ts';
import { digitsIn, excludedByAll } from '../step/victims.ts';
import { lockedSetAt, type Node, weakLink } from './written-links.ts';

/** Two nodes of which one is true. */
type Pair = readonly [Node, Node];

/** The technique of a fact that is no rule of the puzzle. */
export function patternTechnique(sources: readonly LinkSource[]): Technique | undefined {
  const nouns = sources.flatMap((source) => (source.kind === 'pattern' ? [source.noun] : []));
  if (nouns.includes('rectangle') || nouns.includes('BUG')) return uniquenessChain;
  return nouns.includes('Tridagon') ? tridagonChain : undefined;
}

/** `stated` are the removals that the author drew. The step may have none, and may lack some of those. */
export function chainStep(board: Board, written: Chain, stated: readonly Candidate[]): Step {
  const { technique, chain } = classified(board, written);
  const inferences = inferencesIn(chain);
  const [start, end] = endsOf(chain);
  if (!chain.loop && start.length === 1 && `${start}` === `${end}`)
    return { technique, board, finding: { placements: start, eliminations: NONE, pattern: chain, inferences } };

  const pairs = chain.loop ? pairsInLoop(board, chain) : [[start, end] as const];
  const alike = chain.loop ? [] : pairsAlike(chain);
  const seen = (own: readonly Pair[]): Candidate[] => own.flatMap((pair) => excludedByAll(board, pair.flat()));
  const plain =
    technique === remotePair
      ? digitsIn(board, board.candidates(cellOf(start[0])), commonPeers(board.layout, [start[0], end[0]].map(cellOf)))
      : seen(technique.family === 'als' ? [...pairs, ...alike] : pairs);
  // One chain can reach dozens of victims by as many sums, so where the author names some, those are taken.
  const wanted = plain.length + stated.length > 0 ? stated : board.allCandidates();
  const bySums = wanted.flatMap((victim) => (plain.includes(victim) ? [] : throughSums(board, pairs, victim)));
  const told = ascending([...plain, ...bySums.map(({ victim }) => victim)]);
  const pattern = { ...chain, clashes: [...new Set([...chain.clashes, ...bySums.flatMap(({ clashes }) => clashes)])] };

  const eliminations = [...told];
  const further: string[] = [];
  const add = (pair: Pair): void => {
    const victims = seen([pair]).filter((victim) => !eliminations.includes(victim));
    if (victims.length === 0) return;
    eliminations.push(...victims);
    const claim = `The same links show that ${sayTrue(board.layout, pair.flat())}.`;
    further.push([claim, ...sayRuledOut(board.layout, pair, victims, [])].join(' '));
  };
  alike.forEach(add);
  for (const pair of pairsWithin(chain)) {
    const open = stated.filter((victim) => !eliminations.includes(victim));
    if (open.length === 0) break;
    if (seen([pair]).some((victim) => open.includes(victim))) add(pair);
  }
  const finding = { placements: NONE, eliminations: ascending(eliminations), pattern, inferences };
  if (further.length === 0) return { technique, board, finding };
  const describe: Technique['describe'] = () => {
    const description = technique.describe({ ...finding, eliminations: told }, board);
    return { ...description, reasoning: [description.reasoning, further].flat() };
  };
  return { technique: { ...technique, describe }, board, finding };
}

/** The narrowest technique that the chain fits. In a chain of sets, a cell with two candidates is a set too. */
function classified(board: Board, chain: Chain): { technique: Technique; chain: Chain } {
  const { links, loop, clashes } = chain;
  const sources = links.map(({ source }) => source);
  const kinds = new Set(sources.map(({ kind }) => kind));
  const nodes = links.flatMap(({ from, to }) => [from, to]);
  const [start, end] = endsOf(chain);
  const hasLikeEnds = !loop && digitOf(start[0]) === digitOf(end[0]) && `${start}` !== `${end}`;
  const as = (technique: Technique): ReturnType<typeof classified> => ({ technique, chain });
  const ofPattern = patternTechnique(sources);
  if (ofPattern) return as(ofPattern);
  if (kinds.has('hidden-set')) return as(ahsAic);
  if (kinds.has('set')) {
    const sets = sources.map((source) => (source.kind === 'cell' ? lockedSetAt(board, [source.cell]) : source));
    const isOfSets = sets.every(({ kind }) => kind === 'set') && clashes.length === 0 && links.length > 1;
    const isByDigits = links.slice(1).every(({ from }, at) => digitOf(from[0]) === digitOf(links[at].to[0]));
    const closes = loop && links.length === 2 && digitOf(start[0]) === digitOf(end[0]);
    if (!isOfSets || !isByDigits || !(hasLikeEnds || closes)) return as(alsAic);
    const own = links.map((link, at) => ({ ...link, source: sets[at] as AlmostLockedSet }));
    return { technique: [alsXz, alsXyWing][links.length - 2] ?? alsChain, chain: { ...chain, links: own } };
  }
  if (nodes.some((node) => node.length > 1)) return as(groupedAic);
  const digits = new Set(nodes.flat().map(digitOf));
  if (!hasLikeEnds || links.length < 2) return as(aic);
  if (digits.size === 1) return as(xChain);
  if (kinds.size > 1 || !kinds.has('cell')) return as(aic);
  return as(digits.size === 2 && links.length > 2 && clashes.length === 0 ? remotePair : xyChain);
}

/** The two sides of each weak link, and each digit or cell that a set has whichever way the loop runs. */
function pairsInLoop(board: Board, { links }: Chain): Pair[] {
  return links.flatMap((link, at) => [
    [link.to, links[(at + 1) % links.length].from] as const,
    ...[...otherDigitsOf(link), ...otherCellsOf(board, link)].map((node) => [node, node] as const),
  ]);
}

/** A set that lacks any of these has both of its linking digits. */
function otherDigitsOf({ from, to, source }: StrongLink): Node[] {
  if (source.kind !== 'set') return [];
  const linking = [from[0], to[0]].map(digitOf);
  return digitsOf(source.digits).flatMap((digit) => (linking.includes(digit) ? [] : [candidatesFor(source, digit)]));
}

/** Between two sets, the chain holds for every digit that they share and are not linked by. */
function pairsAlike({ links }: Chain): Pair[] {
  if (links.length < 2) return [];
  const [first, last] = [links[0], links[links.length - 1]];
  return pairsBetween(first, last).filter(([start, end]) => digitOf(start[0]) === digitOf(end[0]));
}

function pairsBetween(first: StrongLink, last: StrongLink): Pair[] {
  const ends = [last.to, ...otherDigitsOf(last)];
  return [first.from, ...otherDigitsOf(first)].flatMap((start) => ends.map((end) => [start, end] as const));
}

/** Every part of a chain or loop is a chain too. */
function* pairsWithin({ links, loop }: Chain): Generator<Pair> {
  for (const [at, first] of links.entries()) {
    yield [first.from, first.to];
    for (const last of [...links.slice(at + 1), ...(loop ? links.slice(0, at) : [])]) yield* pairsBetween(first, last);
  }
}

function throughSums(
  board: Board,
  pairs: readonly Pair[],
  victim: Candidate,
): { victim: Candidate; clashes: Chain['clashes'] }[] {
  for (const pair of pairs) {
    const [one, other] = pair.map((node) => weakLink(board, node, [victim]));
    if (one && other) return [{ victim, clashes: [...one, ...other] }];
  }
  return [];
}
