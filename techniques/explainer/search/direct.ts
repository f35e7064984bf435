// A direct technique is an intersection or a hidden subset whose removals would leave a hidden single. The single is
// placed, and the removals are not made.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { bitsOf, isSingle, lowestBit } from '../../../src/grid/digits.ts';
import type { House, Layout } from '../../../src/grid/layout.ts';
import { houseTruth } from '../../../src/step/proof/truth.ts';
import { type Finding, type Lesson, NONE, type Technique } from '../../../src/step/technique.ts';
import { sayCells } from '../../../src/step/wording.ts';
import { claiming } from '../../intersections/claiming.ts';
import { pointing } from '../../intersections/pointing.ts';
import type { Intersection } from '../../intersections/search/intersection.ts';
import { hiddenPair } from '../../subsets/hidden-pair.ts';
import { hiddenTriple } from '../../subsets/hidden-triple.ts';
import type { HiddenSubset } from '../../subsets/search/hidden.ts';
import type { Finder } from './rated.ts';
import { scanClaiming, scanHiddenSubsets, scanPointing } from './scans.ts';

interface Direct<Pattern> {
  readonly cause: Finding<Pattern>;
  /** Where the single appears. */
  readonly house: House;
}

/** The house in which removing a candidate may leave a single that counts. */
type Outlet<Pattern> = (pattern: Pattern, cell: number, layout: Layout) => House | undefined;

const parallelToBase: Outlet<Intersection> = ({ base }, cell, { housesOf }) =>
  housesOf[cell].find(({ kind }) => kind === base.kind);

const sameHouse: Outlet<HiddenSubset> = ({ house }) => house;

/** The singles that a finding's removals would leave, by house and then digit. */
function singlesAfter<Pattern>(
  board: Board,
  { pattern, eliminations }: Finding<Pattern>,
  outlet: Outlet<Pattern>,
): { house: House; single: Candidate }[] {
  const singles: { house: House; single: Candidate }[] = [];
  for (const item of eliminations) {
    const house = outlet(pattern, cellOf(item), board.layout);
    if (!house) continue;
    const digit = digitOf(item);
    let left = 0;
    for (const place of bitsOf(board.places(house, digit)))
      if (!eliminations.includes(candidate(house.cells[place], digit))) left |= 1 << place;
    if (!isSingle(left)) continue;
    const single = candidate(house.cells[lowestBit(left)], digit);
    if (!singles.some((known) => known.single === single)) singles.push({ house, single });
  }
  return singles.sort((a, b) => a.house.index - b.house.index || digitOf(a.single) - digitOf(b.single));
}

function direct<Pattern>(
  base: Technique<Pattern>,
  rating: number,
  scan: Finder<Pattern>,
  outlet: Outlet<Pattern>,
  lesson: Omit<Lesson, 'buildsOn'>,
): Technique<Direct<Pattern>> {
  const name = `Direct ${base.name}`;
  return {
    id: `direct-${base.id}`,
    name,
    family: base.family,
    level: base.level,
    score: base.score,
    needs: base.needs,
    lesson: { buildsOn: [base.id], ...lesson },

    *find(board, budget) {
      for (const cause of scan(board, budget)) {
        for (const { house, single } of singlesAfter(board, cause, outlet)) {
          yield { placements: [single], eliminations: NONE, pattern: { cause, house }, rating };
        }
      }
    },

    prove: ({ placements, pattern: { cause, house } }, board) => [
      ...base.prove(cause, board),
      houseTruth(house, digitOf(placements[0])),
    ],

    describe({ placements: [placed], pattern: { cause, house } }, board) {
      const { layout } = board;
      const digit = digitOf(placed);
      const { notation, reasoning, picture } = base.describe(cause, board);
      const lost = cause.eliminations.filter((item) => digitOf(item) === digit && house.set.has(cellOf(item)));
      return {
        title: name,
        notation: `${notation}, ${digit} ${house.id}`,
        reasoning: `${reasoning} That keeps the ${digit} out of ${sayCells(layout, lost.map(cellOf))}, and leaves ${layout.nameOf[cellOf(placed)]} as its only place in ${house.name}.`,
        picture: {
          parts: [
            ...picture.parts,
            {
              role: 'off',
              label: 'ruled out',
              sentence: `That keeps the ${digit} out of ${sayCells(layout, lost.map(cellOf))}.`,
              candidates: lost,
            },
          ],
        },
      };
    },
  };
}

export const directPointing = direct(pointing, 17, scanPointing, parallelToBase, {
  gist: 'A box must put a digit on one line, which leaves another box a single cell for it.',
  idea: 'A digit that points along a line from one box may leave a single place for it in another box on that line.',
  why: 'The line gets the digit in the first box, so the other box must have it off the line.',
  spot: 'While you scan a digit without pencil marks, treat two or three places in line as if the digit were already there.',
  mistake: 'Pointing from a box that also has a place off the line.',
});

export const directClaiming = direct(claiming, 19, scanClaiming, parallelToBase, {
  gist: 'A line must put a digit in one box, which leaves a parallel line a single cell for it.',
  idea: 'A line that claims a digit within one box may leave a single place for it in a parallel line through that box.',
  why: 'The box gets the digit on the first line, so the parallel line must have it outside the box.',
  spot: 'When a line has all its places for a digit in one box, count the places left in the lines beside it.',
  mistake: 'Overlooking a place of the first line outside the box.',
});

export const directHiddenPair = direct(hiddenPair, 20, (board) => scanHiddenSubsets(board, 2, 2), sameHouse, {
  gist: 'Two digits need two cells, which leaves a third digit a single cell.',
  idea: 'A hidden pair fills two cells of a house, and may leave a third digit with a single place there.',
  why: 'The two digits need both cells, so the third digit must go in the one place that it has outside them.',
  spot: 'When two digits are shut out of the same cells of a house, treat their two places as filled and scan the house again.',
  mistake: 'Using two digits of which one has a third place in the house.',
});

export const directHiddenTriple = direct(hiddenTriple, 25, (board) => scanHiddenSubsets(board, 3, 3), sameHouse, {
  gist: 'Three digits need three cells, which leaves a fourth digit a single cell.',
  idea: 'A hidden triple fills three cells of a house, and may leave a fourth digit with a single place there.',
  why: 'The three digits need all three cells, so the fourth digit must go in the one place that it has outside them.',
  spot: 'When three digits are shut out of all but three cells of a house, treat those as filled and scan the house again.',
  mistake: 'Using three digits that have four places between them.',
});
