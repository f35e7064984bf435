// Round four pivots at the corners of a rectangle, the other cells of their boxes on the rectangle's lines make eight
// pairs, joined in a ring by a box and a line in turn. If the ring's houses link as many digits as the pairs have open
// cells, the cells are a locked set.
import type { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { bitsOf, countOf, type Digits, digitBit } from '../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../src/grid/layout.ts';
import { noteDigits, notePacked } from '../../src/step/notation.ts';
import type { Description, Finding, Technique } from '../../src/step/technique.ts';
import { sayCells, sayHouses } from '../../src/step/wording.ts';
import { boxRectanglesOf } from './search/box-rectangles.ts';
import { drawLockedSet, type LockedSet, lockedSetFinding, proveLockedSet, sayLocking } from './search/locked-set.ts';

const PAIRS = 8;
const RING = (1 << PAIRS) - 1;
/** A few of the sixteen cells may be filled already. */
const FEWEST_OPEN = 12;

/** House i of the ring joins pair i to the next pair. */
interface Ring {
  readonly pivots: readonly number[];
  readonly houses: readonly House[];
}

/** For each cell, the other cells of its box in its row, and those in its column. */
const armsOf = perLayout((layout) =>
  layout.boxOf.map((box, cell) =>
    [layout.rowOf[cell], layout.columnOf[cell]].map((line) =>
      line.set
        .and((box as House).set)
        .without(cell)
        .cells(),
    ),
  ),
);

/** The pivots of every ring, four after four, in order round it. */
const pivotsOf = perLayout((layout) => {
  const crossing = (inRow: number, inColumn: number): number =>
    layout.rowOf[inRow].set.and(layout.columnOf[inColumn].set).first;
  return Uint8Array.from(
    boxRectanglesOf(layout).flatMap(([first, , third]) =>
      first.cells.flatMap((a) => third.cells.flatMap((c) => [a, crossing(a, c), c, crossing(c, a)])),
    ),
  );
});

function ringAround(layout: Layout, pivots: readonly number[]): Ring {
  const houses = pivots.flatMap((pivot, at) => [
    layout.boxOf[pivot] as House,
    (at % 2 === 0 ? layout.rowOf : layout.columnOf)[pivot],
  ]);
  return { pivots, houses };
}

function pairsOf({ pivots, houses }: Ring): number[][] {
  const corners = CellSet.of(pivots);
  return houses.map((house, at) =>
    house.set
      .and((houses.at(at - 1) as House).set)
      .minus(corners)
      .cells(),
  );
}

/** The fewest houses of the ring that reach all of these pairs, as a mask. */
function housesReaching(pairs: number): number {
  let best = RING;
  for (let houses = 0; houses < RING; houses++) {
    const reached = houses | (houses << 1) | (houses >> (PAIRS - 1));
    if (!(pairs & ~reached) && countOf(houses) < countOf(best)) best = houses;
  }
  return best;
}

function loopOn(board: Board, ring: Ring): LockedSet | undefined {
  const pairs = pairsOf(ring);
  const cells = pairs.flat().filter((cell) => !board.value(cell));
  if (cells.length < FEWEST_OPEN) return undefined;
  const linked: Digits[] = ring.houses.map(() => 0);
  let links = 0;
  for (let digit = 1; digit <= board.layout.size; digit++) {
    const holding = pairs.reduce(
      (mask, pair, at) => (pair.some((cell) => board.has(cell, digit)) ? mask | (1 << at) : mask),
      0,
    );
    const houses = housesReaching(holding);
    links += countOf(houses);
    for (const at of bitsOf(houses)) linked[at] |= digitBit(digit);
  }
  if (links !== cells.length || linked.includes(0)) return undefined;
  return { cells, sectors: ring.houses.map((house, at) => ({ house, digits: linked[at] })) };
}

/** A link serves two pairs at most, so round a loop the pairs have no more than two digits for each open cell. */
function surplusAt(board: Board, arms: readonly (readonly number[])[]): number {
  let surplus = 0;
  for (const [a, b] of arms) {
    const digits = board.candidates(a) | board.candidates(b);
    if (!digits) return Number.POSITIVE_INFINITY;
    surplus += countOf(digits) - (board.value(a) ? 0 : 2) - (board.value(b) ? 0 : 2);
  }
  return surplus;
}

/** A pivot that is still open is seldom part of a loop, and far more rings would have to be counted. */
function likelyRings(board: Board): Ring[] {
  const { layout } = board;
  const surplus = armsOf(layout).map((arms, cell) =>
    board.value(cell) ? surplusAt(board, arms) : Number.POSITIVE_INFINITY,
  );
  const pivots = pivotsOf(layout);
  const rings: Ring[] = [];
  for (let at = 0; at < pivots.length; at += 4) {
    const total = surplus[pivots[at]] + surplus[pivots[at + 1]] + surplus[pivots[at + 2]] + surplus[pivots[at + 3]];
    if (total <= 0) rings.push(ringAround(layout, [...pivots.subarray(at, at + 4)]));
  }
  return rings;
}

function describeLoop(finding: Finding<LockedSet>, board: Board): Description {
  const { layout } = board;
  const { cells, sectors } = finding.pattern;
  const houses = sectors.map(({ house }) => house);
  const [rows, columns, boxes] = ['row', 'column', 'box'].map((kind) =>
    houses.filter((house) => house.kind === kind).sort((a, b) => a.index - b.index),
  );
  const pivots = rows.flatMap((row) => columns.map((column) => row.set.and(column.set).first));
  const nodes = pairsOf({ pivots, houses }).map((pair, at) => {
    const open = pair.filter((cell) => cells.includes(cell));
    return `(${noteDigits(sectors[(at + PAIRS - 1) % PAIRS].digits)}=${noteDigits(sectors[at].digits)})${notePacked(layout, open)}`;
  });
  const { parts } = drawLockedSet(board, finding.pattern, 'loop');
  return {
    notation: `${nodes.join(' - ')} - loop`,
    reasoning: sayLocking(
      `The pivots are ${sayCells(layout, pivots)}. Take the ${cells.length} open cells of ${sayHouses(boxes)} that lie in ${sayHouses(rows, 'or')} or in ${sayHouses(columns, 'or')}. ` +
        'They form a ring, joined by a box and a line in turn.',
      finding,
    ),
    picture: {
      parts: [
        ...parts,
        {
          role: 'pivot',
          label: 'pivots',
          sentence: `The loop turns round the pivots, ${sayCells(layout, pivots)}.`,
          cells: pivots,
        },
      ],
    },
  };
}

export const skLoop: Technique<LockedSet> = {
  id: 'sk-loop',
  name: 'SK Loop',
  family: 'exotic',
  level: 'extreme',
  score: 600,
  fewestTruths: 12,
  needs: ['bands'],
  lesson: {
    buildsOn: ['sue-de-coq', 'aic'],
    otherNames: ['Domino Loop', 'Virus Pattern'],
    gist: 'A ring of up to sixteen cells in four boxes has just enough digits to fill it. So other cells along the ring cannot have those digits.',
    idea: 'Four filled cells, the pivots, stand at the corners of a rectangle in four boxes. Beside each pivot its box has a pair of cells in its row and a pair in its column. The eight pairs form a ring, in which neighbours share a box, a row or a column. If each pair has only digits that it shares with one neighbour or the other, and these links add up to sixteen digits, each linked digit is removed from the rest of the house that links it.',
    why: 'A house holds a digit once, so each linked digit can fill at most one of the sixteen cells. There are only sixteen of them, so every one is needed in the ring.',
    spot: 'Look for four boxes with their givens on a diagonal, and four of those givens in a rectangle. Each pair usually has four candidates: two shared along its line and two within its box.',
    mistake:
      'Removing a digit from the wrong house. A digit that links two pairs through a row is removed from the rest of that row, and not from their boxes.',
  },
  find: (board) =>
    likelyRings(board).flatMap((ring) => {
      const loop = loopOn(board, ring);
      return (loop && lockedSetFinding(board, loop)) ?? [];
    }),
  prove: proveLockedSet,
  describe: describeLoop,
};
