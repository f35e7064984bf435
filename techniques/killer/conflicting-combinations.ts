// Two separate parts of a house share no digit, so neither can take a combination that leaves the other with none.
import type { Technique } from '../../src/step/technique.ts';
import { type Demand, type Demander, digitDemands, type Narrowing, narrowing } from './search/demands.ts';

const roomDemands: Demander = (board, piece, neighbours) => {
  if (!piece.remainder) return [];
  // A cell with more candidates than the piece has cells is always left one.
  const involved = neighbours.filter(
    ({ set, remainder, shares }) => !set.meets(piece.set) && (remainder || shares.length <= piece.cells.length),
  );
  return [...digitDemands(board, piece), ...involved.map((neighbour): Demand => ({ kind: 'room', neighbour }))];
};

export const conflictingCombinations: Technique<Narrowing> = {
  id: 'conflicting-combinations',
  name: 'Conflicting Combinations',
  level: 'hard',
  score: 60,
  lesson: {
    buildsOn: ['cage-claiming'],
    otherNames: ['Cage Blockers'],
    gist: 'One set of digits for a cage would leave a cage or cell nearby no way to be filled. So that set is out.',
    idea: 'Cages in one house compete for its digits. A combination is out if it would leave nothing for a neighbour: another cage, or a single cell.',
    why: 'A two-cell 5 cage is 1+4 or 2+3. A 6 cage in the same row cannot be 2+4, for that takes a digit from each and leaves the 5 cage nothing. So it is 1+5.',
    spot: 'Find a cage with only two or three combinations, or a cell with two candidates. Then test each combination of the other cages in that house against it.',
    mistake:
      "Dropping a combination that clashes with only some of its neighbour's. It must share a digit with every one, and only cells within the house count.",
  },
  ...narrowing('room', roomDemands),
};
