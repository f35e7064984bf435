// A house holds every digit. If N digits have only N places between them, they fill all of those cells, which leaves
// no room there for any other digit.
import { type Board, cellsAt } from '../../../src/grid/board.ts';
import { countOf, type Digits, digitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import { noteCells, noteDigits } from '../../../src/step/notation.ts';
import { houseTruth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Reasoning } from '../../../src/step/technique.ts';
import { tightSets, unionOf } from '../../../src/step/tight-sets.ts';
import { sayCells, sayCount, sayDigits } from '../../../src/step/wording.ts';
import { housesWithSubsets } from './houses-with-subsets.ts';

export interface HiddenSubset {
  readonly house: House;
  readonly cells: readonly number[];
  readonly digits: Digits;
}

const options = new Uint16Array(MAX_SIZE);

/** The hidden subsets of one house that remove something. */
export function hiddenSubsetsIn(board: Board, house: House, size: number): Finding<HiddenSubset>[] {
  const findings: Finding<HiddenSubset>[] = [];
  if (countOf(board.openPlaces(house)) <= size) return findings;
  for (let digit = 1; digit <= board.layout.size; digit++) options[digit - 1] = board.places(house, digit);
  for (const digits of tightSets(options, board.layout.size, size)) {
    const cells = cellsAt(house, unionOf(options, digits));
    const eliminations = board.candidatesIn(cells, board.layout.allDigits & ~digits);
    if (eliminations.length > 0) findings.push({ placements: NONE, eliminations, pattern: { house, cells, digits } });
  }
  return findings;
}

function* findHidden(board: Board, size: number): Generator<Finding<HiddenSubset>> {
  const houses = housesWithSubsets(board);
  for (let index = 0; index < houses.length; index++) {
    const findings = hiddenSubsetsIn(board, houses[index], size);
    if (findings.length > 0) yield* findings;
  }
}

function describeHidden({ pattern: { house, cells, digits } }: Finding<HiddenSubset>, board: Board): Description {
  const { layout } = board;
  const count = sayCount(cells.length);
  return {
    notation: `${noteDigits(digits)} ${house.id} (${noteCells(layout, cells)})`,
    reasoning:
      `In ${house.name} the digits ${sayDigits(digits)} can only go in ${sayCells(layout, cells)}. ` +
      `These ${count} digits need ${cells.length === 2 ? 'both' : `all ${count}`} cells, which leaves no room there for any other digit.`,
    picture: {
      parts: [
        {
          role: 'cover',
          label: house.name,
          sentence: `No other cell of ${house.name} can take any of these digits.`,
          houses: [house.index],
        },
        {
          role: 'pattern',
          label: `${count} digits`,
          sentence: `In ${house.name} the digits ${sayDigits(digits)} can only go in ${sayCells(layout, cells)}.`,
          cells,
          candidates: board.candidatesIn(cells, digits),
        },
      ],
    },
  };
}

export function hiddenSubset(name: string, size: number): Reasoning<HiddenSubset, 'name' | 'family'> {
  return {
    name,
    family: 'subsets',
    find: (board) => findHidden(board, size),
    prove: ({ pattern: { house, digits } }) => digitsOf(digits).map((digit) => houseTruth(house, digit)),
    describe: describeHidden,
  };
}
