// A direct technique is an intersection or a hidden subset whose removals would leave a hidden single. The single is
// placed, and the removals are not made.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { bitsOf, isSingle, lowestBit } from '../../../src/grid/digits.ts';
import type { House, Layout } from '../../../src/grid/layout.ts';
import { houseTruth } from '../../../src/step/proof/truth.ts';
import { type Finding, type Lesson, NONE, type Technique } from '../../../src/step/technique.ts';
import { sayCells } from '../../../src/step/wording.ts';
import type { Intersection } from '../../intersections/search/intersection.ts';
import type { HiddenSubset } from '../../subsets/search/hidden.ts';
import type { Finder } from './rated.ts';

interface Direct<Pattern> {
  readonly cause: Finding<Pattern>;
  /** Where the single appears. */
  readonly house: House;
}

/** The house in which removing a candidate may leave a single that counts. */
type Outlet<Pattern> = (pattern: Pattern, cell: number, layout: Layout) => House | undefined;

export const parallelToBase: Outlet<Intersection> = ({ base }, cell, { housesOf }) =>
  housesOf[cell].find(({ kind }) => kind === base.kind);

export const sameHouse: Outlet<HiddenSubset> = ({ house }) => house;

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

export function direct<Pattern>(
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
