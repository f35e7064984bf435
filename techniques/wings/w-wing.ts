// Two cells hold the same two candidates, and each sees one end of a strong link on one of them. They cannot both be
// that digit, so one is the other digit, which goes from every cell that sees both.

import type { Board } from '../../src/grid/board.ts';
import { candidate } from '../../src/grid/candidate.ts';
import { digitBit, digitsOf, lowestDigit } from '../../src/grid/digits.ts';
import { sees } from '../../src/grid/sight.ts';
import { cellTruth, houseTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { seeingAll } from '../../src/step/victims.ts';
import { capitalised, sayCells, sayDigits } from '../../src/step/wording.ts';
import { cellLink, houseLink, sketchChain } from '../shared/links/chain.ts';
import { type ConjugatePair, conjugatePairs, reversed, sayConjugatePair } from '../shared/links/conjugate-pairs.ts';
import { bivalueCells } from './search/wing.ts';

interface WWing {
  /** The first sees the start of the link, the second its end. */
  readonly wings: readonly [number, number];
  readonly link: ConjugatePair;
  readonly linked: number;
  readonly removed: number;
}

function linkBetween(board: Board, digit: number, a: number, b: number): ConjugatePair | undefined {
  const { layout } = board;
  for (const link of conjugatePairs(board, digit)) {
    if (link.house.set.has(a) || link.house.set.has(b)) continue;
    if (sees(layout, a, link.from) && sees(layout, b, link.to)) return link;
    if (sees(layout, a, link.to) && sees(layout, b, link.from)) return reversed(link);
  }
  return undefined;
}

function* find(board: Board): Generator<Finding<WWing>> {
  const cells = bivalueCells(board).cells();
  for (let at = 0; at < cells.length; at++) {
    const pair = board.candidates(cells[at]);
    for (let other = at + 1; other < cells.length; other++) {
      // Two such cells that see each other are a naked pair.
      if (board.candidates(cells[other]) !== pair || sees(board.layout, cells[at], cells[other])) continue;
      const wings = [cells[at], cells[other]] as const;
      for (const removed of digitsOf(pair)) {
        const eliminations = seeingAll(board, removed, wings);
        const linked = lowestDigit(pair & ~digitBit(removed));
        const link = eliminations.length > 0 && linkBetween(board, linked, wings[0], wings[1]);
        if (link) yield { placements: NONE, eliminations, pattern: { wings, link, linked, removed } };
      }
    }
  }
}

function describe({ pattern: { wings, link, linked, removed } }: Finding<WWing>, board: Board): Description {
  const { layout } = board;
  const [a, b, c, d] = [wings[0], link.from, link.to, wings[1]].map((cell) => layout.nameOf[cell]);
  const { notation, links } = sketchChain(board, [
    cellLink(wings[0], removed, linked),
    houseLink(link.house, linked, [link.from], [link.to]),
    cellLink(wings[1], linked, removed),
  ]);
  return {
    title: `W-Wing on ${removed}`,
    notation,
    reasoning:
      `The wings ${sayCells(layout, wings)} can each only be ${sayDigits(digitBit(linked) | digitBit(removed), 'or')}. ` +
      `${capitalised(sayConjugatePair(layout, linked, link))}. If in ${b}, then ${a} sees it and must be ${removed}; ` +
      `if in ${c}, then ${d} must. So a cell that sees both wings cannot be ${removed}.`,
    picture: {
      parts: [
        {
          role: 'pivot',
          label: 'strong link',
          sentence: `${capitalised(sayConjugatePair(layout, linked, link))}.`,
          houses: [link.house.index],
          candidates: [candidate(link.from, linked), candidate(link.to, linked)],
        },
        {
          role: 'pattern',
          label: 'wings',
          sentence: `The wings ${a} and ${d} have the same two candidates, and each sees one of those places.`,
          cells: wings,
          candidates: board.candidatesIn(wings),
        },
        {
          role: 'set-a',
          label: `one is ${removed}`,
          sentence: `One of the wings must be ${removed}.`,
          candidates: board.candidatesIn(wings, digitBit(removed)),
        },
      ],
      links,
    },
  };
}

export const wWing: Technique<WWing> = {
  id: 'w-wing',
  name: 'W-Wing',
  family: 'wings',
  level: 'hard',
  score: 150,
  lesson: {
    buildsOn: ['naked-pair', 'skyscraper'],
    gist: 'Two cells are each X or Y. If both were X, some row, column or box would have no room for its X. So one of the two is Y.',
    idea: 'Two cells that do not see each other, the wings, hold the same two candidates X and Y. If each sees a different end of a strong link on X, then Y is removed from every cell that sees both wings.',
    why: 'One end of the strong link is X, so the wing that sees that end is Y. The short form writes a wing as (Y=X): if it is not Y, it is X.',
    spot: 'Find two cells with the same pair. Check first that some cell which sees both holds one of the two digits. Then look for a house where the other digit has just two places, one in sight of each wing.',
    mistake: 'Removing the digit of the strong link. It is the other digit of the pair that is removed.',
  },
  find,
  prove: ({ pattern: { wings, link, linked } }) => [...wings.map(cellTruth), houseTruth(link.house, linked)],
  describe,
};
