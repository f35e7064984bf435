// The chains of the scale. Each follows sound links from an assumption, so what contradicts itself is false, and what
// follows in every case is true.
import { digitOf } from '../../../src/grid/candidate.ts';
import type { Technique } from '../../../src/step/technique.ts';
import { type Chain, describeMoves, type Net, proveMoves } from './argument.ts';
import { bestChain } from './cycles.ts';
import { linksOf } from './links.ts';
import { bestNet } from './nets.ts';
import { contest } from './rated.ts';
import type { Reach } from './trail.ts';

const chainIf = contest((board, budget) => bestChain(linksOf(board), budget));

function chain(
  isCycle: boolean,
  titles: Partial<Record<Chain['links'], string>>,
  name: string,
): Pick<Technique<Chain>, 'name' | 'find' | 'prove' | 'describe'> {
  return {
    name,
    find: chainIf((pattern) => pattern.isCycle === isCycle),
    prove: proveMoves,
    describe(finding, board) {
      const { links, end } = finding.pattern;
      return describeMoves(
        `${titles[links] ?? name}${links === 'x' ? ` on ${digitOf(end.candidate)}` : ''}`,
        finding,
        board,
      );
    },
  };
}

function net(name: string, rating: number, reach: Reach): Omit<Technique<Net>, 'id' | 'score' | 'lesson'> {
  return {
    name,
    family: 'forcing',
    level: 'extreme',
    find: (board, budget) => bestNet(linksOf(board), reach, rating, budget),
    prove: proveMoves,
    describe(finding, board) {
      const { kind, branches } = finding.pattern;
      const title = reach.oneDigit ? `${name} on ${digitOf(branches[0][0].candidate)}` : `${name} (${kind})`;
      return describeMoves(title, finding, board);
    },
  };
}

export const bidirectionalCycle: Technique<Chain> = {
  id: 'bidirectional-cycle',
  family: 'chains',
  level: 'unfair',
  score: 280,
  lesson: {
    buildsOn: ['aic'],
    gist: 'A closed trail of either-or choices runs one way or the other; some digits are out both ways.',
    idea: 'A chain of alternating weak and strong links returns to its start. Its candidates are true and false in turn. One outside it is false if it sees a true one and a false one of its own digit. An X-Cycle keeps to one digit, and a Y-Cycle to cells with two candidates.',
    why: 'A closed chain can be read in both directions, so either every candidate is as the chain says, or every one is the opposite. Both ways, the candidate outside sees a true one.',
    spot: 'When the two ends of a chain see each other, close it, and look along each weak link for a third candidate.',
    mistake:
      'Closing the chain with two weak links in a row. That is a forcing chain, and removes only the candidate between them.',
  },
  ...chain(true, { x: 'Bidirectional X-Cycle', y: 'Bidirectional Y-Cycle' }, 'Bidirectional Cycle'),
};

export const simpleForcingChain: Technique<Chain> = {
  id: 'simple-forcing-chain',
  family: 'chains',
  level: 'unfair',
  score: 280,
  lesson: {
    buildsOn: ['aic'],
    gist: 'Suppose something and follow one trail; if it leads to the opposite, it was wrong.',
    idea: 'Suppose that a candidate is true, or that it is false. If one unbranched chain of links leads to the opposite, the opposite holds.',
    why: 'An assumption that implies its own opposite cannot be right.',
    spot: 'Start beside a strong link, and go on by weak and strong links in turn until you see the start again.',
    mistake: 'Taking a candidate as true because another option is false, when the cell or house has a third option.',
  },
  ...chain(false, { x: 'Forcing X-Chain' }, 'Simple Forcing Chain'),
};

export const nishio: Technique<Net> = {
  id: 'nishio',
  score: 450,
  lesson: {
    buildsOn: ['x-chain'],
    gist: 'Try a digit in one cell and follow that digit alone; if it runs out of room, it was wrong.',
    idea: 'Suppose that a candidate is true, or false, and follow that one digit alone by hidden singles. If that ends in a contradiction, the assumption is wrong.',
    why: 'Every house needs the digit once, and each move follows from the assumption. So the contradiction can only come from the assumption.',
    spot: 'Highlight a digit with few places left. Try one, cross out what it sees, and place the digit wherever a house has one place left.',
    mistake: 'Concluding that the assumption is right because no contradiction turned up.',
  },
  ...net('Nishio', 75, { oneDigit: true, dynamic: true }),
};

export const multipleForcingChain: Technique<Net> = {
  id: 'multiple-forcing-chain',
  score: 500,
  lesson: {
    buildsOn: ['aic'],
    gist: 'Follow each option of a cell or a digit in turn; whatever they all lead to must be true.',
    idea: 'Follow a chain from each candidate of a cell, or from each place of a digit in a house, which this scale calls a region. Whatever all the chains agree on is true.',
    why: 'One of the starting candidates is true, so one of the chains really happens.',
    spot: 'Look for a chain that would work but for a third candidate in one cell or house, and follow that candidate separately.',
    mistake: 'Leaving out one of the cases.',
  },
  ...net('Multiple Forcing Chain', 80, {}),
};

export const dynamicForcingChain: Technique<Net> = {
  id: 'dynamic-forcing-chain',
  score: 700,
  lesson: {
    buildsOn: ['forcing-chain'],
    gist: 'Suppose something and fill in all that follows, until the puzzle breaks or every case agrees.',
    idea: 'Follow an assumption while remembering what it has removed, so that each new single may rest on several earlier lines. A contradiction disproves it; agreement between all the cases proves what they agree on. The cases are the candidates of a cell, the places of a digit in a house (region), or one candidate taken as true and as false (double).',
    why: 'Within one case, all the earlier removals hold together, so a cell or house that they leave with one option must take it.',
    spot: 'Pick a candidate that sets off many singles, and mark its consequences in a colour of their own.',
    mistake: 'Carrying a removal from one case over into another.',
  },
  ...net('Dynamic Forcing Chain', 85, { dynamic: true }),
};

export const dynamicForcingChainPlus: Technique<Net> = {
  id: 'dynamic-forcing-chain-plus',
  score: 900,
  lesson: {
    buildsOn: ['forcing-net'],
    gist: 'Suppose something and solve on with simple patterns, until the puzzle breaks or every case agrees.',
    idea: 'A dynamic chain that runs out of singles goes on with pointing, claiming, pairs and X-Wings.',
    why: 'Those patterns are as sound on the grid that an assumption leaves as on the real one.',
    spot: 'When a trial stalls, look again at the houses where it removed the most.',
    mistake: 'Keeping what such a pattern removes once the assumption is dropped.',
  },
  ...net('Dynamic Forcing Chain Plus', 90, { dynamic: true, rules: true }),
};
