// A row and a column cross in a box. If outside the box a digit has one place in each, it is in one of those two wings
// or where the lines cross: otherwise both lines would take it inside the box, in different cells. When as many such
// digits as cells share the wings, those cells hold those digits and no others.
import type { Board } from '../../src/grid/board.ts';
import type { Candidate } from '../../src/grid/candidate.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { countOf, type Digits, digitBit, digitsOf, isSingle, lowestBit } from '../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../src/grid/layout.ts';
import { noteCells, noteDigits } from '../../src/step/notation.ts';
import { indexes } from '../../src/step/picture.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { digitsIn } from '../../src/step/victims.ts';
import { sayCells, sayCount, sayDigits, sayHouses } from '../../src/step/wording.ts';

/** Digits that must each lie in the crossing or in one of its wings. */
interface Firework {
  readonly crossing: number;
  readonly rowWing: number;
  readonly columnWing: number;
  readonly digits: Digits;
}

/** One firework of three digits, or two of two digits that share their wings. */
type Fireworks = readonly Firework[];

/** For each cell, the places of its row and of its column that lie outside its box. */
const outsideOf = perLayout((layout) => {
  const outside = (line: House, cell: number): number =>
    line.cells.reduce(
      (places, other, at) => (layout.boxOf[other] === layout.boxOf[cell] ? places : places | (1 << at)),
      0,
    );
  return { inRow: layout.rowOf.map(outside), inColumn: layout.columnOf.map(outside) };
});

function addFireworksAt(board: Board, crossing: number, found: Firework[]): void {
  const { layout } = board;
  const row = layout.rowOf[crossing];
  const column = layout.columnOf[crossing];
  const { inRow, inColumn } = outsideOf(layout);
  let usable = 0;
  for (const digit of digitsOf(board.candidates(crossing))) {
    if (countOf(board.places(row, digit) & inRow[crossing]) > 1) continue;
    if (countOf(board.places(column, digit) & inColumn[crossing]) <= 1) usable |= digitBit(digit);
  }
  for (let digits = usable; digits; digits = (digits - 1) & usable) {
    if (countOf(digits) < 2 || countOf(digits) > 3) continue;
    let rowWings = 0;
    let columnWings = 0;
    for (const digit of digitsOf(digits)) {
      rowWings |= board.places(row, digit) & inRow[crossing];
      columnWings |= board.places(column, digit) & inColumn[crossing];
    }
    if (!isSingle(rowWings) || !isSingle(columnWings)) continue;
    const rowWing = row.cells[lowestBit(rowWings)];
    found.push({ crossing, rowWing, columnWing: column.cells[lowestBit(columnWings)], digits });
  }
}

function allDigitsOf(fireworks: Fireworks): Digits {
  return fireworks.reduce((all, { digits }) => all | digits, 0);
}

function boxAt(layout: Layout, { crossing }: Firework): House {
  return layout.boxOf[crossing] as House;
}

/** A digit in one wing is missing from the other, so the other line takes it inside the box. */
function boxVictims(board: Board, firework: Firework): Candidate[] {
  const { layout } = board;
  const { crossing, digits } = firework;
  const offLines = boxAt(layout, firework).set.minus(layout.rowOf[crossing].set).minus(layout.columnOf[crossing].set);
  return digitsIn(board, digits, offLines);
}

function victimsOf(board: Board, fireworks: Fireworks): Candidate[] {
  const { allDigits } = board.layout;
  const [{ rowWing, columnWing }] = fireworks;
  const victims = [
    ...digitsIn(board, allDigits & ~allDigitsOf(fireworks), CellSet.of([rowWing, columnWing])),
    ...fireworks.flatMap(({ crossing, digits }) => board.candidatesIn([crossing], allDigits & ~digits)),
    ...fireworks.flatMap((firework) => boxVictims(board, firework)),
  ];
  return [...new Set(victims)];
}

function* findFireworks(board: Board): Generator<Finding<Fireworks>> {
  const found: Firework[] = [];
  for (let cell = 0; cell < board.layout.cellCount; cell++) if (!board.value(cell)) addFireworksAt(board, cell, found);
  const patterns = found.filter(({ digits }) => countOf(digits) === 3).map((triple) => [triple]);
  const doubles = found.filter(({ digits }) => countOf(digits) === 2);
  for (const a of doubles) {
    for (const b of doubles) {
      const shareWings = a.rowWing === b.columnWing && a.columnWing === b.rowWing;
      if (shareWings && a.crossing < b.crossing && !(a.digits & b.digits)) patterns.push([a, b]);
    }
  }
  for (const pattern of patterns) {
    const eliminations = victimsOf(board, pattern);
    if (eliminations.length > 0) yield { placements: NONE, eliminations, pattern };
  }
}

function sayFirework(layout: Layout, firework: Firework): string {
  const { crossing, rowWing, columnWing, digits } = firework;
  const { nameOf, rowOf, columnOf } = layout;
  return (
    `Outside ${boxAt(layout, firework).name}, the digits ${sayDigits(digits)} can go in ${rowOf[crossing].name} only at ${nameOf[rowWing]}, ` +
    `and in ${columnOf[crossing].name} only at ${nameOf[columnWing]}.`
  );
}

function describeFireworks({ pattern, eliminations }: Finding<Fireworks>, board: Board): Description {
  const { layout } = board;
  const [first, second] = pattern;
  const crossings = pattern.map(({ crossing }) => crossing);
  const wings = [first.rowWing, first.columnWing];
  const digits = allDigitsOf(pattern);
  const count = sayCount(countOf(digits));
  const sayPlaces = ({ crossing }: Firework): string => sayCells(layout, [crossing, ...wings], 'or');
  const cleared = pattern.filter((firework) => boxVictims(board, firework).some((item) => eliminations.includes(item)));
  const sentences = [
    `${sayFirework(layout, first)} ` +
      `If a digit is in neither of these wings, both lines have it inside the ${boxAt(layout, first).noun}, which holds it only once: where they cross, at ${layout.nameOf[first.crossing]}. ` +
      `So each of ${sayDigits(first.digits)} is in ${sayPlaces(first)}.`,
    second && `${sayFirework(layout, second)} So each of those is in ${sayPlaces(second)}.`,
    `That is ${count} digits for ${count} cells: each appears there just once, and there is no room for any other.`,
    second &&
      `So ${layout.nameOf[first.crossing]} is ${sayDigits(first.digits, 'or')}, and ${layout.nameOf[second.crossing]} is ${sayDigits(second.digits, 'or')}.`,
    ...cleared.map(
      (firework) =>
        `Each of ${sayDigits(firework.digits)} is then missing from a wing, so ${layout.rowOf[firework.crossing].name} or ` +
        `${layout.columnOf[firework.crossing].name} has it inside ${boxAt(layout, firework).name}, which rules it out of the cells there that are on neither line.`,
    ),
  ];
  const lines = crossings.flatMap((cell) => [layout.rowOf[cell], layout.columnOf[cell]]);
  const inLines = pattern.flatMap(({ crossing, digits }) =>
    digitsIn(board, digits, layout.rowOf[crossing].set.or(layout.columnOf[crossing].set)),
  );
  return {
    title: `${second ? 'Quadruple' : 'Triple'} Firework on ${sayDigits(digits)}`,
    notation: `${pattern.map(({ crossing, digits }) => `(${noteDigits(digits)})${layout.nameOf[crossing]}`).join(' ')} wings ${noteCells(layout, wings)}`,
    reasoning: sentences.filter(Boolean).join('\n'),
    picture: {
      parts: [
        {
          role: 'cover',
          label: 'lines',
          sentence: `Follow ${sayDigits(digits)} along ${sayHouses(lines)}.`,
          houses: indexes(lines),
          candidates: inLines,
        },
        {
          role: 'pattern',
          label: 'wings',
          sentence: `Outside the box where they cross, these lines have those digits only in the wings, ${sayCells(layout, wings)}.`,
          cells: wings,
          candidates: board.candidatesIn(wings, digits),
        },
        {
          role: 'pivot',
          label: 'crossing',
          sentence: `The lines cross in ${sayCells(layout, crossings)}. A digit that neither wing takes must go there.`,
          cells: crossings,
          candidates: pattern.flatMap(({ crossing, digits }) => board.candidatesIn([crossing], digits)),
        },
      ],
    },
  };
}

export const fireworks: Technique<Fireworks> = {
  id: 'fireworks',
  name: 'Fireworks',
  family: 'exotic',
  level: 'extreme',
  score: 400,
  needs: ['boxes'],
  lesson: {
    buildsOn: ['hidden-triple', 'two-string-kite'],
    otherNames: ['Triple Firework'],
    gist: 'In a row and a column that cross, three digits fit outside that box in just one cell of each. They must fill those two and the crossing.',
    idea: 'Take a cell, the crossing, with its row, column and box. A digit makes a firework if, outside the box, it has just one place in the row and one in the column: the wings. Three digits with the same crossing and wings fill those three cells, like a hidden triple bent round a corner. In a quadruple, two crossings at opposite corners of a rectangle share their wings, with two digits each.',
    why: 'If the digit is in neither wing, the row and the column both have it inside the box. The box holds it only once, so it is in the cell that they share. Each digit thus takes the crossing or a wing, and three digits leave no room in three cells.',
    spot: 'Look for a row and a column in which the same few digits have been squeezed towards one box, with a single cell left over on each line.',
    mistake:
      'Treating the three cells as a house. The wings do not see each other, so the digits cannot be removed from the rest of the row or the column.',
  },
  find: findFireworks,
  prove: ({ pattern }, { layout }) =>
    pattern.flatMap(({ crossing, digits }) =>
      digitsOf(digits).flatMap((digit) => [
        houseTruth(layout.rowOf[crossing], digit),
        houseTruth(layout.columnOf[crossing], digit),
      ]),
    ),
  describe: describeFireworks,
};
