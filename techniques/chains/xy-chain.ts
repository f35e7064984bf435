// Each cell has two candidates, and sees the next, with which it shares one. If the first is not the end digit, each
// cell in turn is forced and the last is that digit, so no cell that sees both ends can have it.

import { digitOf } from '../../src/grid/candidate.ts';
import { sayTrue } from '../../src/step/argument/claims.ts';
import type { Technique } from '../../src/step/technique.ts';
import { sayCount } from '../../src/step/wording.ts';
import { type Chain, describeAnyChain, endsOf, proveChain } from '../shared/links/chain.ts';
import { concludeOpen } from '../shared/links/conclusions.ts';
import { findChains } from '../shared/links/find-chains.ts';
import { Implications } from '../shared/links/implications.ts';
import { cellsWithin, chainsWithin } from '../shared/links/kinds.ts';
import { GraphBuilder } from '../shared/links/link-graph.ts';
import { linkCells } from '../shared/links/strong-links.ts';

export const xyChain: Technique<Chain> = {
  id: 'xy-chain',
  name: 'XY-Chain',
  family: 'chains',
  level: 'unfair',
  score: 260,
  fewestTruths: 3,
  takesMost: true,
  lesson: {
    buildsOn: ['xy-wing', 'x-chain'],
    otherNames: ['Y-Cycle', 'XY-Loop'],
    gist: 'In a trail of cells with two digits each, if the first is not Z, each forces the next until the last is Z. So one end is Z.',
    idea: 'Walk through cells that have two candidates each. Every cell sees the next and shares a digit with it, and you leave each cell by the digit that you did not enter by. If the digit left over at the start is also left over at the end, it is removed from every cell that sees both ends.',
    why: 'The two candidates of a cell are strongly linked: if it is not one, it is the other. Suppose the first cell is not the end digit. It takes its other candidate, which the second cell then loses, and so on until the last cell is forced to the end digit. So one end or the other has it. An XY-Wing is such a chain of three cells. A cell is written (5=3)r1c2: if not 5, then 3.',
    spot: 'Pick a cell with two candidates and suppose it is not one of them. Follow what that forces through other two-candidate cells. Each time that digit turns up, look for a candidate that sees both that cell and your first.',
    mistake:
      'Entering and leaving a cell by the same digit. A cell that has just lost a digit can pass on only its other one.',
  },
  find(board, budget, reach) {
    const graph = linkCells(new GraphBuilder(board), board.cellsOfCount(2)).build(false);
    return findChains(new Implications(graph), { shortest: 3, conclude: concludeOpen }, budget, reach);
  },
  findWithin: chainsWithin([cellsWithin]),
  prove: proveChain,
  describe(finding, board) {
    const [start, end] = endsOf(finding.pattern);
    const cells = `${sayCount(finding.pattern.links.length)} cells with two candidates each`;
    const plan = `A chain of ${cells} shows that ${sayTrue(board.layout, [...start, ...end])}.`;
    return describeAnyChain('XY-Chain', finding, board, { title: `XY-Chain on ${digitOf(start[0])}`, plan });
  },
};
