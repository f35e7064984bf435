// N lines hold each digit N times, and so do N regions. Take away the cells that they share, and what is left of the
// lines holds the same digits as what is left of the regions, repeats counted.
import type { Board } from '../../src/grid/board.ts';
import { candidate } from '../../src/grid/candidate.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { bitsOf, countOf, type Digits, digitBit, digitSet, digitsOf, lowestDigit } from '../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../src/grid/layout.ts';
import { noteDigits, noteHouses, notePacked } from '../../src/step/notation.ts';
import { indexes, type Part } from '../../src/step/picture.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import { type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { seeingAll } from '../../src/step/victims.ts';
import { capitalised, sayCells, sayCount, sayDigits, sayHouses } from '../../src/step/wording.ts';

// The ways to set a run of lines against as many regions, with few cells left over.

/** Some houses, and their cells that the houses of the other side do not have. */
interface Side {
  readonly houses: readonly House[];
  readonly cells: readonly number[];
}

interface Leftovers {
  /** The side of the lines. */
  readonly innies: Side;
  /** The side of the regions. */
  readonly outies: Side;
}

/** Those with the fewest leftovers come first. A side with as many cells as a house seldom lacks a digit. */
const leftoversOf: (layout: Layout) => readonly Leftovers[] = perLayout((layout) => {
  const regionSets = [CellSet.EMPTY];
  for (const { set } of layout.boxes) regionSets.push(...regionSets.map((earlier) => earlier.or(set)));
  const found = new Map<string, Leftovers>();
  for (const lines of runsOfLines(layout)) {
    const area = CellSet.ofAll(lines);
    for (let chosen = 0; chosen < regionSets.length; chosen++) {
      if (countOf(chosen) !== lines.length) continue;
      const left = area.minus(regionSets[chosen]);
      if (left.isEmpty || left.size >= layout.size - 1) continue;
      const over = regionSets[chosen].minus(area);
      // The other lines and regions have the same leftovers, with the sides swapped.
      const key = left.or(over).cells().join();
      if (found.has(key)) continue;
      const regions = bitsOf(chosen).map((at) => layout.boxes[at]);
      found.set(key, {
        innies: { houses: lines, cells: left.cells() },
        outies: { houses: regions, cells: over.cells() },
      });
    }
  }
  return [...found.values()].sort((a, b) => a.innies.cells.length - b.innies.cells.length);
});

function* runsOfLines({ size, rows, columns }: Layout): Generator<House[]> {
  for (let length = 1; length < size; length++) {
    for (const lines of [rows, columns]) {
      for (let first = 0; first + length <= size; first++) yield lines.slice(first, first + length);
    }
  }
}

interface Match {
  readonly leftovers: Leftovers;
  /** The side whose candidates are read, and whose houses prove the step. */
  readonly base: Side;
  readonly other: Side;
  readonly digits: Digits;
  /** The base must take the digit, to match one placed on the other side. Otherwise it can take none of the digits. */
  readonly owed: boolean;
}

function holding(board: Board, { cells }: Side, digit: number): number[] {
  return cells.filter((cell) => board.value(cell) === digit);
}

function* findMatches(board: Board, leftovers: Leftovers, base: Side, other: Side): Generator<Finding<Match>> {
  const offered = ({ cells }: Side): Digits => board.digitsAmong(cells);
  const surplus = (digit: number): number => holding(board, other, digit).length - holding(board, base, digit).length;
  const inBase = offered(base);
  const barred = digitSet(digitsOf(offered(other) & ~inBase).filter((digit) => surplus(digit) === 0));
  if (barred) {
    const pattern = { leftovers, base, other, digits: barred, owed: false };
    yield { placements: NONE, eliminations: board.candidatesIn(other.cells, barred), pattern };
  }
  const placed = other.cells.reduce(
    (digits, cell) => (board.value(cell) ? digits | digitBit(board.value(cell)) : digits),
    0,
  );
  for (const digit of digitsOf(placed & inBase)) {
    if (surplus(digit) <= 0) continue;
    const places = base.cells.filter((cell) => board.has(cell, digit));
    const pattern = { leftovers, base, other, digits: digitBit(digit), owed: true };
    const eliminations = seeingAll(board, digit, places);
    if (places.length === 1) yield { placements: [candidate(places[0], digit)], eliminations: NONE, pattern };
    else if (eliminations.length > 0) yield { placements: NONE, eliminations, pattern };
  }
}

function sayBarred(board: Board, { base, other, digits }: Match): string {
  const { layout } = board;
  const matched = digitSet(digitsOf(digits).filter((digit) => holding(board, base, digit).length > 0));
  const more = matched ? `, apart from the ${sayDigits(matched)} already placed on both sides` : '';
  return `There is no place for ${sayDigits(digits, 'or')} in ${sayCells(layout, base.cells, 'or')}${more}, so there is ${matched ? 'no more' : 'none'} in ${sayCells(layout, other.cells, 'or')} either.`;
}

function sayOwed(board: Board, { base, other, digits }: Match): string {
  const { layout } = board;
  const digit = lowestDigit(digits);
  const places = base.cells.filter((cell) => board.has(cell, digit));
  const sight =
    places.length > 1 ? `, so no cell that sees ${places.length > 2 ? 'them all' : 'both'} can be ${digit}` : '';
  const again = holding(board, base, digit).length > 0 ? 'one more' : 'its own';
  return `With ${digit} in ${sayCells(layout, holding(board, other, digit))}, the other side needs ${again} ${digit}. It can only go in ${sayCells(layout, places, 'or')}${sight}.`;
}

export const lawOfLeftovers: Technique<Match> = {
  id: 'law-of-leftovers',
  name: 'Law of Leftovers',
  family: 'jigsaw',
  level: 'medium',
  score: 60,
  needs: ['regions'],
  lesson: {
    buildsOn: ['claiming'],
    otherNames: ['LoL'],
    gist: 'Some rows or columns cover nearly the same cells as some regions. The cells that stick out of each must hold the same digits.',
    idea: 'In a jigsaw, compare some rows (or columns) with as many regions that nearly fill them. The cells that are only in the rows are the innies, and those only in the regions are the outies. The innies hold exactly the same digits as the outies.',
    why: 'Three rows hold each digit three times, and so do three regions. The cells that they share count for both, so what is left over on each side must match. A digit that cannot be on one side leaves the other, and a digit placed on one side must appear on the other.',
    spot: 'Draw a line across the grid between two rows or columns, and see which regions it cuts. The fewer cells that poke over it each way, the better: one innie and one outie are simply equal.',
    mistake:
      'Pairing the cells off in order, or assuming that the digits differ. The two sides match only as a whole, and cells that do not see each other may hold the same digit, which then appears twice on the other side too.',
  },

  *find(board) {
    for (const leftovers of leftoversOf(board.layout)) {
      yield* findMatches(board, leftovers, leftovers.innies, leftovers.outies);
      yield* findMatches(board, leftovers, leftovers.outies, leftovers.innies);
    }
  },

  prove: ({ pattern: { base, digits } }) =>
    digitsOf(digits).flatMap((digit) => base.houses.map((house) => houseTruth(house, digit))),

  describe({ pattern }, board) {
    const { layout } = board;
    const { innies, outies } = pattern.leftovers;
    const times = ['once', 'twice'][innies.houses.length - 1] ?? `${sayCount(innies.houses.length)} times`;
    const [hold, does] = innies.houses.length > 1 ? ['hold', 'do'] : ['holds', 'does'];
    const sides = [innies, outies]
      .map(({ cells, houses }) => `${sayCells(layout, cells)} in the ${houses[0].noun}${houses.length > 1 ? 's' : ''}`)
      .join(', and ');
    const drawn = ({ cells }: Side): Pick<Part, 'cells' | 'candidates'> => ({
      cells,
      candidates: board.candidatesIn(cells, pattern.digits),
    });
    return {
      notation: `${noteDigits(pattern.digits)} ${noteHouses(innies.houses)} / ${noteHouses(outies.houses)} (${notePacked(layout, innies.cells)} = ${notePacked(layout, outies.cells)})`,
      reasoning:
        `${capitalised(sayHouses(innies.houses))} ${hold} each digit ${times}, and so ${does} ${sayHouses(outies.houses)}. ` +
        `Take away the cells that they share, and the leftovers must hold the same digits: ${sides}. ` +
        (pattern.owed ? sayOwed(board, pattern) : sayBarred(board, pattern)),
      picture: {
        parts: [
          {
            role: 'cover',
            label: sayHouses(innies.houses),
            sentence: `The two sides are what is left over from comparing ${sayHouses(innies.houses)} with ${sayHouses(outies.houses)}.`,
            houses: indexes(innies.houses),
          },
          {
            role: 'set-a',
            label: 'innies',
            sentence: `Only ${sayHouses(innies.houses)} ${innies.houses.length > 1 ? 'have' : 'has'} ${sayCells(layout, innies.cells)}: the innies.`,
            ...drawn(innies),
          },
          {
            role: 'set-b',
            label: 'outies',
            sentence: `Only ${sayHouses(outies.houses)} ${outies.houses.length > 1 ? 'have' : 'has'} ${sayCells(layout, outies.cells)}: the outies.`,
            ...drawn(outies),
          },
        ],
      },
    };
  },
};
