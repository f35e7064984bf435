// Strong and weak links of any kind take turns, with a strong one at each end. If the start is false the end is true,
// so whatever both ends rule out is false.

import { digitOf } from '../../src/grid/candidate.ts';
import type { Technique } from '../../src/step/technique.ts';
import {
  type Chain,
  describeAnyChain,
  describeChain,
  endsOf,
  proveChain,
  type StrongLink,
} from '../shared/links/chain.ts';
import { concludeAny } from '../shared/links/conclusions.ts';
import { findChains } from '../shared/links/find-chains.ts';
import { cellsWithin, chainsWithin, pairsWithin } from '../shared/links/kinds.ts';
import { plainImplications } from '../shared/links/strong-links.ts';

// Alternating chains of three strong links that forums know by name.

/** Each strong link as its digits, lettered as they are met: two for a cell, one for a house. */
const WINGS: Readonly<Record<string, string>> = {
  'xy y x': 'M-Wing',
  'x xy y': 'S-Wing',
  'xy yz z': 'H-Wing',
  'xy y y': 'H-Wing',
  'x x y': 'L-Wing',
  'x y x': 'L-Wing',
  'x y z': 'L-Wing',
};

function shapeOf(links: readonly StrongLink[]): string {
  const digits = links.map(({ from, to }) => [...new Set([from[0], to[0]].map(digitOf))]);
  const met = [...new Set(digits.flat())];
  return digits.map((own) => own.map((digit) => 'xyzuvw'[met.indexOf(digit)]).join('')).join(' ');
}

/** Whichever end it is read from, and for a loop wherever it is entered. */
export function wingName(chain: Chain): string | undefined {
  const { links, loop, clashes } = chain;
  const [start, end] = endsOf(chain);
  const isPlain = links.every(({ source }) => source.kind === 'cell' || source.kind === 'house');
  if (links.length !== 3 || !isPlain || clashes.length > 0 || start[0] === end[0]) return undefined;
  const backwards = links.map(({ from, to, source }) => ({ from: to, to: from, source })).reverse();
  const readings = [links, backwards].flatMap((own) =>
    loop ? own.map((_, at) => [...own.slice(at), ...own.slice(0, at)]) : [own],
  );
  const names = readings.map((reading) => WINGS[shapeOf(reading)]);
  if (loop) return names.includes('M-Wing') ? 'M-Ring' : undefined;
  return names.find(Boolean);
}

export const aic: Technique<Chain> = {
  id: 'aic',
  name: 'Alternating Inference Chain',
  family: 'chains',
  level: 'unfair',
  score: 280,
  takesMost: true,
  lesson: {
    buildsOn: ['x-chain', 'xy-chain'],
    otherNames: ['Nice Loop', 'Continuous Nice Loop', 'Discontinuous Nice Loop', 'M-Ring'],
    gist: 'Suppose that a cell is not some digit, and follow what that forces, cell by cell. Either it is that digit, or where you end up is right.',
    idea: 'An Alternating Inference Chain, or AIC, mixes the links of X-Chains and XY-Chains. A strong link is the only two places for a digit in a house, or the only two candidates of a cell. A weak link is one digit in two cells that see each other, or any two candidates of one cell. Go strong, weak, strong, and end on a strong link: at least one end is true, so any candidate that both ends rule out is false.',
    why: 'If the start is false, each strong link makes a candidate true and each weak link makes the next one false, until the end is true. Ends with the same digit clear it from the cells that see both. Ends with different digits, in cells that see each other, each clear their digit from the other cell. If the end is the start itself (a discontinuous loop), it must be true. If the ends are weakly linked (a continuous loop), one side of every weak link in the loop is true, and each of them can remove candidates. (5-8)r4c4 is a weak link inside one cell: if it is 5, it is not 8.',
    spot: 'Mark the cells with two candidates and the digits with two places in a house. Suppose that one such candidate is false and follow what is forced, changing digit inside a cell where that helps. Each time a candidate comes out true, ask what it and your start both rule out.',
    mistake:
      'Taking the chain to show that its start is false or its end is true. It shows only that at least one end is true; both may be. And two weak links in a row prove nothing.',
    forms: [
      {
        name: 'M-Wing',
        text: 'An AIC of three strong links is short enough to have a name. An M-Wing starts in a cell with just X and Y. That cell sees one end of a strong link on Y, and the other end is also one end of a strong link on X. So X is in the first cell or at the far end of that last link: (X=Y)a - (Y)b = (Y-X)c = (X)d. If those two ends see each other, it closes into a loop, an M-Ring.',
      },
      {
        name: 'S-Wing',
        text: 'An S-Wing, or Split Wing, has its cell with just X and Y in the middle. The cell sees one end of a strong link on X, and one end of a strong link on Y. Whichever digit it takes, the far end of that link is true: (X)a = (X)b - (X=Y)c - (Y)d = (Y)e. If the far ends see each other, each loses the digit of the other.',
      },
      {
        name: 'H-Wing',
        text: 'An H-Wing, or Hybrid Wing, starts in a cell with two candidates and ends on a strong link in a house. Its middle link is another such cell, (X=Y)a - (Y=Z)b - (Z)c = (Z)d, or another link on the same digit, (X=Y)a - (Y)b = (Y)c - (Y)d = (Y)e. Its ends have different digits, so they remove something only if they see each other.',
      },
      {
        name: 'L-Wing',
        text: 'An L-Wing, or Local Wing, has no cell with two candidates among its strong links. All three lie in houses, on two or three digits, and it changes digit inside a cell where two of them meet: (X)a = (X-Y)b = (Y-Z)c = (Z)d.',
      },
    ],
  },
  find: (board, budget, reach) =>
    findChains(plainImplications(board), { shortest: 2, conclude: concludeAny }, budget, reach),
  findWithin: chainsWithin([cellsWithin, pairsWithin]),
  prove: proveChain,
  describe(finding, board) {
    const wing = wingName(finding.pattern);
    return wing
      ? describeChain(finding, board, { title: `${wing} (AIC)` })
      : describeAnyChain('Alternating Inference Chain', finding, board);
  },
};
