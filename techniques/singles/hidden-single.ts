// A house holds every digit. When a digit has one place left in a house, it goes there.
import { type Board, cellsAt } from '../../src/grid/board.ts';
import { candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { isSingle, lowestBit } from '../../src/grid/digits.ts';
import { type House, perLayout } from '../../src/grid/layout.ts';
import { sees } from '../../src/grid/sight.ts';
import type { Hatch } from '../../src/step/picture.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import { type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { capitalised, sayCells, sayOne } from '../../src/step/wording.ts';

/** Later than any step. */
const NEVER = 1 << 20;

/** Boxes first: a person sees those most easily. */
const scanOrder = perLayout(({ boxes, rows, columns, diagonals }) => [...boxes, ...rows, ...columns, ...diagonals]);

function* findHiddenSingles(board: Board, houses: readonly House[]): Generator<Finding<House>> {
  const withSingles = board.housesWithHiddenSingle;
  for (let index = 0; withSingles && index < houses.length; index++) {
    const house = houses[index];
    if (!(withSingles & (1 << house.index))) continue;
    for (let digit = 1; digit <= board.layout.size; digit++) {
      const places = board.places(house, digit);
      if (!isSingle(places)) continue;
      yield { placements: [candidate(house.cells[lowestBit(places)], digit)], eliminations: NONE, pattern: house };
    }
  }
}

/**
 * The single that has stood open longest comes first, as it does for a person and in HoDoKu, whose score depends on
 * the order. It is shown in its box if it is a single there too.
 */
function* longestOpenFirst(board: Board): Generator<Finding<House>> {
  const { layout } = board;
  const houses = scanOrder(layout);
  let oldest: House | undefined;
  let oldestDigit = 0;
  let earliest = NEVER;
  for (let digit = 1; digit <= layout.size; digit++) {
    for (let rest = board.housesWithOnePlace(digit); rest; rest &= rest - 1) {
      const house = layout.houses[lowestBit(rest)];
      const turn = board.lastNarrowed(house, digit) * houses.length + houses.indexOf(house);
      if (turn >= earliest) continue;
      oldest = house;
      oldestDigit = digit;
      earliest = turn;
    }
  }
  if (!oldest) return;
  const cell = oldest.cells[lowestBit(board.places(oldest, oldestDigit))];
  const box = layout.boxOf[cell];
  const pattern = box && isSingle(board.places(box, oldestDigit)) ? box : oldest;
  const placed = candidate(cell, oldestDigit);
  yield { placements: [placed], eliminations: NONE, pattern };
  for (const finding of findHiddenSingles(board, houses)) if (finding.placements[0] !== placed) yield finding;
}

export const hiddenSingle: Technique<House> = {
  id: 'hidden-single',
  name: 'Hidden Single',
  family: 'singles',
  level: 'easy',
  score: 14,
  lesson: {
    buildsOn: ['full-house'],
    otherNames: [
      'Cross-Hatching',
      'Scanning',
      'Slicing and Dicing',
      'Last Remaining Cell',
      'Pinned Digit',
      'Unique Candidate',
    ],
    gist: 'A digit fits in only one cell of a box, row or column, so it goes there.',
    along: 'box',
    idea: 'A hidden single is a digit with one place left in a house. It goes there, even if other digits would fit that cell too.',
    why: 'The house needs the digit, and no other cell of it can take it.',
    spot: 'Cross-hatch: pick a digit that is on the board several times, and follow the row and the column of each one. Look for a box where they leave just one open cell. Rows and columns can have hidden singles too.',
    mistake:
      'Overlooking a second place. Check every empty cell of the house, not only those near the one you hope for.',
  },

  find: longestOpenFirst,

  prove: ({ placements, pattern: house }) => [houseTruth(house, digitOf(placements[0]))],

  describe({ placements: [placed], pattern: house }, board) {
    const { layout } = board;
    const cell = cellOf(placed);
    const digit = digitOf(placed);
    const others = cellsAt(house, board.openPlaces(house)).filter((other) => other !== cell);
    const { hatching, unblocked } = crossHatch(board, others, digit);
    const blockers = hatching.map(({ from }) => from).sort((a, b) => a - b);
    const many = blockers.length > 1;
    const rest = unblocked.length > 0 ? 'the rest' : `its other empty cell${others.length > 1 ? 's' : ''}`;
    const why = [
      unblocked.length > 0 && ` The ${digit} was removed earlier from ${sayCells(layout, unblocked)}.`,
      blockers.length > 0 &&
        ` The ${digit}${many ? 's' : ''} in ${sayCells(layout, blockers)} rule${many ? '' : 's'} out ${rest}.`,
    ]
      .filter(Boolean)
      .join('');
    return {
      notation: '',
      reasoning: `${capitalised(house.name)} needs ${sayOne(digit)}, and ${layout.nameOf[cell]} is the only place left for it.${why}`,
      picture: {
        parts: [
          { role: 'pattern', label: house.name, houses: [house.index] },
          ...(blockers.length > 0 ? [{ role: 'cover', label: `other ${digit}s`, cells: blockers } as const] : []),
        ],
        hatching,
      },
    };
  },
};

/** A few filled cells that keep the digit out of these, and the cells that no filled one accounts for. */
function crossHatch(board: Board, cells: number[], digit: number): { hatching: Hatch[]; unblocked: number[] } {
  const { layout } = board;
  const holders = layout.allCells.cells().filter((cell) => board.value(cell) === digit);
  const hatching: Hatch[] = [];
  let unblocked = cells;
  const reach = (holder: number): number => unblocked.filter((cell) => sees(layout, holder, cell)).length;
  for (;;) {
    const [best] = holders.sort((a, b) => reach(b) - reach(a));
    if (best === undefined || reach(best) === 0) return { hatching, unblocked };
    hatching.push({ from: best, cells: unblocked.filter((cell) => sees(layout, best, cell)) });
    unblocked = unblocked.filter((cell) => !sees(layout, best, cell));
  }
}
