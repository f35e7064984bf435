import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/catalogue.ts';
import { Board } from '../../../src/grid/board.ts';
import { parseCell } from '../../../src/grid/cell-names.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import { createGrid } from '../../../src/grid/grid.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { CLASSIC, type Rules } from '../../../src/grid/rules.ts';
import { allSteps, fitting } from '../../../src/solver/pipeline.ts';
import { Budget } from '../../../src/step/budget.ts';
import { proofOf } from '../../../src/step/explained.ts';
import { noteEffects } from '../../../src/step/notation.ts';
import { proofFault } from '../../../src/step/proof/checker.ts';

const FAMILY = CATALOGUE.filter(({ family }) => family === 'uniqueness');
const LATIN: Rules = { size: 9, boxes: false };
const DIAGONAL: Rules = { ...CLASSIC, diagonals: 'both' };

const cellsOf = (names: string) => names.split(' ').map((name) => parseCell(name, 9));
const caged = (...cages: string[]): Rules => ({ ...CLASSIC, cages: cages.map((cage) => ({ cells: cellsOf(cage) })) });

/** Classic boxes, but with two cells trading regions. */
function traded(names: string): Rules {
  const [a, b] = cellsOf(names);
  const regions = layoutOf(CLASSIC).boxOf.map((box) => box.number - 1);
  return { ...CLASSIC, regions: regions.with(a, regions[b]).with(b, regions[a]) };
}

/** A list with an item a cell: `rest`, but for the values given to the named cells. */
function laid(rest: number, names: string, values: number[]) {
  const list = new Array(81).fill(rest);
  for (const [at, cell] of cellsOf(names).entries()) list[cell] = values[at] ?? rest;
  return list;
}

/** What the family finds on an otherwise empty grid. Every step must pass the checker. */
function found(parts) {
  const board = Board.of(createGrid({ rules: CLASSIC, givens: new Array(81).fill(0), ...parts }));
  return [...allSteps(board, FAMILY, new Budget())].map((step) => {
    expect(proofFault(board, step.finding, proofOf(step), true)).toBeUndefined();
    return `${step.technique.id} ${noteEffects(board.layout, step.finding)}`;
  });
}

/** Every named cell but the last has only 1 and 2. */
const pairsIn = (names: string) =>
  laid(
    0x1ff,
    names,
    cellsOf(names)
      .slice(1)
      .map(() => digitSet([1, 2])),
  );

const TWO_BOXES = 'r1c3 r1c4 r2c4 r2c3';
const FOUR_BOXES = 'r1c2 r1c4 r4c4 r4c2';

describe('a rectangle', () => {
  it.each([
    ['in two boxes', CLASSIC, TWO_BOXES, true],
    ['in four boxes', CLASSIC, FOUR_BOXES, false],
    ['in one box', CLASSIC, 'r1c1 r1c2 r2c2 r2c1', false],
    ['anywhere in a Latin square', LATIN, FOUR_BOXES, true],
    ['off the diagonals', DIAGONAL, TWO_BOXES, true],
    ['with a corner on a diagonal', DIAGONAL, 'r1c1 r1c4 r2c4 r2c1', false],
    ['with a whole side in each region', traded('r3c3 r3c4'), TWO_BOXES, true],
    ['with three corners in one region', traded('r3c3 r2c4'), TWO_BOXES, false],
    ['with a whole side in a cage', caged('r1c3 r1c4 r1c5'), TWO_BOXES, true],
    ['with one corner in a cage', caged('r1c4 r1c5'), TWO_BOXES, false],
  ])('%s', (_, rules, corners, isDeadly) => {
    const last = corners.slice(-4);
    expect(found({ rules, candidates: pairsIn(corners) })).toEqual(isDeadly ? [`unique-rectangle-1 ${last}<>12`] : []);
  });

  it('may lack a digit that was removed, but not one that a Sukaku never offered', () => {
    const candidates = pairsIn(TWO_BOXES).with(parseCell('r2c3', 9), digitSet([2, 3, 4]));
    expect(found({ candidates })).toEqual(['unique-rectangle-1 r2c3<>2']);
    expect(found({ candidates, clues: candidates })).toEqual([]);
  });

  it('is avoidable only with three entries in two boxes', () => {
    const solved = laid(0, TWO_BOXES, [1, 2, 1]);
    expect(found({ entries: solved })).toEqual(['avoidable-rectangle-1 r2c3<>2']);
    expect(found({ entries: solved, givens: laid(0, TWO_BOXES, [1]) })).toEqual([]);
    expect(found({ entries: laid(0, FOUR_BOXES, [1, 2, 1]) })).toEqual([]);
  });
});

describe('a longer pattern', () => {
  const LOOP = 'r1c2 r1c4 r2c4 r2c7 r3c7 r3c2';
  const LADDER = 'r1c2 r1c4 r1c8 r2c2 r2c4 r2c8';
  const triplesIn = (names: string) => laid(0x1ff, names, new Array(5).fill(digitSet([1, 2, 3])));

  it.each([
    ['loop', CLASSIC, pairsIn(LOOP), ['unique-loop r3c2<>12']],
    ['loop that leaves one cell in a box', CLASSIC, pairsIn('r1c2 r1c4 r2c4 r2c7 r4c7 r4c2'), []],
    ['loop with one cell on a diagonal', DIAGONAL, pairsIn(LOOP), []],
    ['ladder', CLASSIC, triplesIn(LADDER), ['extended-rectangle r2c8<>123']],
    ['ladder whose rungs are split between boxes', CLASSIC, triplesIn(LADDER.replaceAll('r2', 'r4')), []],
    ['ladder with one cell in a cage', caged('r1c4 r1c5'), triplesIn(LADDER), []],
  ])('%s', (_, rules, candidates, steps) => {
    expect(found({ rules, candidates }).filter((step) => !step.startsWith('unique-rectangle'))).toEqual(steps);
  });
});

it('no uniqueness technique runs on a puzzle that may have several solutions', () => {
  expect(fitting(FAMILY, layoutOf(CLASSIC), true)).toEqual(FAMILY);
  expect(fitting(FAMILY, layoutOf(CLASSIC), false)).toEqual([]);
});
