// Strong and weak links on one digit take turns, with a strong one at each end. If the first cell does not have the
// digit the last one does, so no cell that sees both can have it.

import type { Board } from '../../src/grid/board.ts';
import { digitOf } from '../../src/grid/candidate.ts';
import { type Digits, digitSet, digitsOf } from '../../src/grid/digits.ts';
import { sayTrue } from '../../src/step/argument/claims.ts';
import type { Truth } from '../../src/step/proof/truth.ts';
import type { Technique } from '../../src/step/technique.ts';
import { ruleFactsOf } from '../shared/facts/rule-facts.ts';
import { type Chain, describeAnyChain, endsOf, proveChain } from '../shared/links/chain.ts';
import { concludeOpen } from '../shared/links/conclusions.ts';
import { findChains } from '../shared/links/find-chains.ts';
import { Implications } from '../shared/links/implications.ts';
import { chainsWithin, pairsWithin } from '../shared/links/kinds.ts';
import { GraphBuilder } from '../shared/links/link-graph.ts';
import { linkPairs } from '../shared/links/strong-links.ts';
import { doomedCells } from '../shared/templates.ts';

/** A chain of houses removes only what no arrangement of its digit can use. Facts give links beyond those. */
function promisingDigits(board: Board): Digits {
  const { allDigits } = board.layout;
  if (ruleFactsOf(board).length > 0) return allDigits;
  return digitSet(digitsOf(allDigits).filter((digit) => !doomedCells(board, digit).isEmpty));
}

export const xChain: Technique<Chain> = {
  id: 'x-chain',
  name: 'X-Chain',
  family: 'chains',
  level: 'unfair',
  score: 260,
  takesMost: true,
  lesson: {
    buildsOn: ['turbot-fish'],
    otherNames: ['X-Cycle', 'Fishy Cycle'],
    gist: 'Follow one digit: if it is not here it is there, so not there, and so on. It must be in the first cell of that trail or the last.',
    idea: 'Follow one digit along a chain of cells. Two cells are strongly linked when they are the only places for the digit in a house: if one is not the digit, the other is. They are weakly linked when they see each other: if one is the digit, the other is not. An X-Chain goes strong, weak, strong and so on, and ends on a strong link. The digit is removed from every cell that sees both ends.',
    why: 'Suppose the first cell is not the digit. The strong link makes the second cell the digit, the weak link clears the third, the next strong link fills the fourth, and so on to the last. So at least one end has the digit. Chains are written with = for a strong link and - for a weak one: (5)r1c2 = (5)r1c7 - (5)r4c7 = (5)r4c3.',
    spot: 'Highlight one digit and mark each house where it has just two places. Join these pairs wherever a cell of one sees a cell of another. After each pair, look for a candidate that sees both ends.',
    mistake:
      'Using a house with three or more places as a strong link. The only two places in a house may serve as a weak link, but never the other way round.',
  },
  find(board, budget, reach) {
    const digits = promisingDigits(board);
    if (digits === 0) return [];
    const graph = linkPairs(new GraphBuilder(board), digits).build(false);
    return findChains(new Implications(graph), { shortest: 2, conclude: concludeOpen }, budget, reach);
  },
  findWithin: (board, truths) => {
    const digits = new Set(truths.flatMap((truth) => (truth.kind === 'house' ? truth.digit : [])));
    const on = (digit: number): Truth[] => truths.filter((truth) => truth.kind === 'house' && truth.digit === digit);
    return [...digits].map(on).flatMap((own) => (own.length < 2 ? [] : [...chainsWithin([pairsWithin])(board, own)]));
  },
  prove: proveChain,
  describe(finding, board) {
    const [start, end] = endsOf(finding.pattern);
    const digit = digitOf(start[0]);
    const plan = `Following the digit ${digit} alone shows that ${sayTrue(board.layout, [...start, ...end])}.`;
    return describeAnyChain('X-Chain', finding, board, { title: `X-Chain on ${digit}`, plan });
  },
};
