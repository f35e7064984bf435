// Two digits of a house lie within two separate parts of it. If one part cannot hold both, the other holds at least one.
import { digitBit, digitsOf } from '../../src/grid/digits.ts';
import type { Technique } from '../../src/step/technique.ts';
import { confinedTo, type Demand, type Demander, type Narrowing, narrowing } from './search/demands.ts';

const eitherDemands: Demander = (board, piece, neighbours) => {
  const demands: Demand[] = [];
  const own = confinedTo(board, piece);
  for (const neighbour of neighbours) {
    if (neighbour.set.meets(piece.set) || !(piece.remainder || neighbour.remainder)) continue;
    const confined = digitsOf(confinedTo(board, piece, neighbour) & ~own);
    for (let second = 1; second < confined.length; second++) {
      for (let first = 0; first < second; first++) {
        const digits = digitBit(confined[first]) | digitBit(confined[second]);
        if (neighbour.shares.every((share) => digits & ~share.digits))
          demands.push({ kind: 'either', digits, neighbour });
      }
    }
  }
  return demands;
};

export const hiddenKillerPair: Technique<Narrowing> = {
  id: 'hidden-killer-pair',
  name: 'Hidden Killer Pair',
  level: 'hard',
  score: 80,
  lesson: {
    buildsOn: ['killer-pair', 'hidden-pair'],
    gist: 'In a row, column or box, X and Y fit only in two cages or cells. If one cannot have both, the other needs one.',
    idea: 'Two digits can go only in two parts of a house, such as two cages, or a cage and a cell. If one part cannot hold both, the other must hold at least one, so its combinations with neither are out.',
    why: 'The house needs both digits. Say a row has its 8 and 9 only in a two-cell 12 cage and a two-cell 11 cage. The 11 cage cannot take both, so the 12 cage is 3+9 or 4+8, and not 5+7.',
    spot: 'Try 8 and 9, or 1 and 2: few cages can hold both of either pair. See whether their places in a house fall within two outlines.',
    mistake: 'Missing a combination that has both digits. If one part can take both, the other may have neither.',
  },
  ...narrowing('either', eitherDemands),
};
