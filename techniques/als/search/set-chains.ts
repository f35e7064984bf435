// Almost locked sets in a row, each sharing a restricted digit with the next. If the first lacks some other digit it
// uses its restricted one, which the second then lacks, and so on: a digit of both end sets is in one of them.

import type { Board } from '../../../src/grid/board.ts';
import { digitOf } from '../../../src/grid/candidate.ts';
import { digitBit, digitSet, digitsOf } from '../../../src/grid/digits.ts';
import { Budget } from '../../../src/step/budget.ts';
import type { Description, Finding, Reach, Reasoning } from '../../../src/step/technique.ts';
import { gathered, sayDigits, sayList, saySeeing } from '../../../src/step/wording.ts';
import { type Chain, describeChain, proveChain, setsOf } from '../../shared/links/chain.ts';
import { type Conclude, removing } from '../../shared/links/conclusions.ts';
import { Implications } from '../../shared/links/implications.ts';
import { builderWithin, setsWithin } from '../../shared/links/kinds.ts';
import { unrolled } from '../../shared/links/strands.ts';
import type { AlmostLockedSet } from '../../shared/sets/almost-sets.ts';
import { drawSet } from '../../shared/sets/set-wording.ts';
import { setImplications, setName, victimsOfSets } from '../../shared/sets/sets.ts';

/** A technique, from its search in the implications of some sets. */
export function chainsOfSets(
  name: string,
  search: (implications: Implications, budget: Budget, reach?: Reach) => Iterable<Finding<Chain>>,
): Reasoning<Chain, 'name' | 'family'> {
  return {
    name,
    family: 'als',
    prove: proveChain,
    describe: (finding, board) => describeSets(name, finding, board),
    find: (board, budget, reach) => search(setImplications(board), budget, reach),
    findWithin: (board, truths) =>
      search(new Implications(builderWithin(board, truths, [setsWithin(true)]).build(false)), new Budget()),
  };
}

/** Removes each digit that the end sets share, other than those that link them to the chain. */
export const concludeSets: Conclude = ({ board, nodes, sources }, strand) => {
  const hops = unrolled(strand);
  // Back into the same set from the second is a double link, which ALS-XZ has a better way to tell.
  if (hops[0].link === strand.link && hops.length <= 3) return undefined;
  const ends = [sources[hops[0].link], sources[strand.link]] as AlmostLockedSet[];
  const linking = digitBit(nodes[hops[0].to].digit) | digitBit(nodes[strand.from].digit);
  const shared = digitsOf(ends[0].digits & ends[1].digits & ~linking);
  return removing(
    hops,
    strand.weight,
    shared.flatMap((digit) => victimsOfSets(board, digit, ends)),
  );
};

function nameAt(chain: Chain, at: number): string {
  return setName(setsOf(chain).indexOf(chain.links.at(at)?.source as AlmostLockedSet));
}

function sayEnds({ pattern, eliminations }: Finding<Chain>, { layout }: Board): string {
  const names = [nameAt(pattern, 0), nameAt(pattern, -1)];
  const returns = names[0] === names[1];
  const told = digitOf(pattern.links[0].from[0]);
  const others = digitSet(eliminations.map(digitOf)) & ~digitBit(told);
  const sight = gathered(eliminations).map(
    ({ digits, cells }) =>
      `${saySeeing(layout, cells)} every ${sayDigits(digits)} of ${returns ? 'that set' : 'both sets'}.`,
  );
  return [
    returns
      ? `That contradicts line 1, so ${names[0]} has the ${told}.`
      : `So if ${names[0]} has no ${told}, ${names[1]} has one.`,
    ...(others ? [`The same argument holds for ${sayDigits(others)}.`] : []),
    ...sight,
  ].join(' ');
}

function describeSets(name: string, finding: Finding<Chain>, board: Board): Description {
  const chain = finding.pattern;
  const ends = sayList([...new Set([nameAt(chain, 0), nameAt(chain, -1)])], 'or');
  const digit = digitOf(chain.links[0].from[0]);
  const links = sayList(chain.links.slice(0, chain.loop ? undefined : -1).map(({ to }) => digitOf(to[0])));
  const restricted =
    chain.links.length > 2
      ? `Each set shares a restricted digit with the next, one that they cannot both have: ${links} in turn.`
      : `The sets share the restricted ${chain.loop ? `digits ${links}: neither` : `digit ${links}: it`} can${chain.loop ? '' : 'not'} be in both.`;
  const wording = chain.loop
    ? { title: `${name} (doubly linked)`, plan: `${restricted} They can share these out in only two ways.` }
    : {
        title: `${name} on ${sayDigits(digitSet(finding.eliminations.map(digitOf)))}`,
        plan: `${restricted} It follows that ${ends} has the ${digit}:`,
        closing: sayEnds(finding, board),
      };
  const description = describeChain(finding, board, wording);
  // The sets are what a reader looks for, so their colours show, with only the restricted digits on top.
  const linking = chain.links.flatMap(({ from, to }, at) => [
    ...(chain.loop || at > 0 ? from : []),
    ...(chain.loop || at < chain.links.length - 1 ? to : []),
  ]);
  const sets = setsOf(chain).map((set, index) => drawSet(board.layout, set, index));
  const parts = [...sets, { role: 'pivot', label: 'restricted', sentence: restricted, candidates: linking } as const];
  return { ...description, picture: { ...description.picture, parts } };
}
