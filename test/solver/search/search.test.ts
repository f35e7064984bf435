import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fillGrid } from '../../../src/generator/fill.ts';
import { digitBit } from '../../../src/grid/digits.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { Random } from '../../../src/grid/random.ts';
import { CLASSIC, type Rules } from '../../../src/grid/rules.ts';
import { bandSearch } from '../../../src/solver/search/bands.ts';
import { generalSearch } from '../../../src/solver/search/general.ts';
import { plainSearch } from '../../../src/solver/search/plain.ts';
import { type SearchResult, search } from '../../../src/solver/search/search.ts';
import { generated } from '../../support/generated.ts';

const classic = layoutOf(CLASSIC);
const ALL = { solutions: Infinity };
const empty = ({ size }: Rules) => new Array<number>(size * size).fill((1 << size) - 1);
const listed = ({ solutions }: SearchResult) => solutions.map((solution) => solution.join('')).sort();

/** Domains around a solution: givens, free cells and random sets, and now and then a cell that has lost its digit. */
function loosened(solution: readonly number[], size: number, givenShare: number, random: Random) {
  const domains = solution.map((digit) => {
    if (random.next() < givenShare) return digitBit(digit);
    return random.below(4) ? (1 << size) - 1 : random.below(1 << size) | digitBit(digit);
  });
  const cell = random.below(3 * solution.length);
  return cell < solution.length ? domains.with(cell, ((1 << size) - 1) ^ digitBit(solution[cell])) : domains;
}

describe.each([
  ['search', search],
  ['plainSearch', plainSearch],
])('%s', (_, find) => {
  it.each<[Rules, number]>([
    [{ size: 4, boxes: true }, 288],
    [{ size: 4, boxes: false }, 576],
    [{ size: 4, boxes: true, diagonals: 'both' }, 48],
    [{ size: 5, boxes: false, diagonals: 'both' }, 960],
    [{ size: 4, boxes: true, cages: [{ sum: 3, cells: [0, 1] }] }, 48],
    [
      {
        size: 4,
        boxes: true,
        cages: [
          { sum: 9, cells: [0, 1, 2] },
          { sum: 2, cells: [3] },
        ],
      },
      0,
    ],
  ])('counts the full grids of %j', (rules, count) => {
    const result = find(layoutOf(rules), empty(rules), ALL);
    expect([new Set(listed(result)).size, result.solutions.length, result.complete]).toEqual([count, count, true]);
  });

  it('stops at two solutions of the empty grid', () => {
    expect(new Set(listed(find(classic, empty(CLASSIC)))).size).toBe(2);
  });

  it('says when it gave up', () => {
    expect(find(classic, empty(CLASSIC), { maxGuesses: 5 })).toEqual({ solutions: [], guesses: 5, complete: false });
  });

  it('takes no guess on a full grid, and finds nothing in a clash or a cell with no digit', () => {
    const full = fillGrid(classic, 'backtrack', new Random(1)) ?? [];
    const domains = full.map(digitBit);
    expect(find(classic, domains)).toEqual({ solutions: [full], guesses: 0, complete: true });
    expect(find(classic, domains.with(0, domains[1])).solutions).toEqual([]);
    expect(find(classic, domains.with(40, 0)).solutions).toEqual([]);
  });
});

it('finds the same solutions by bands as by the general search', () => {
  const agree = (seed: number) => {
    const random = new Random(seed);
    const domains = loosened(fillGrid(classic, 'backtrack', random) ?? [], 9, 0.36, random);
    const byBands = bandSearch(domains, 300, () => true);
    const general = generalSearch(classic, domains, 300, () => true);
    expect(byBands.solutions.length).toBe(general.solutions.length);
    if (general.solutions.length < 300) expect(listed(byBands)).toEqual(listed(general));
  };
  fc.assert(fc.property(fc.nat(), agree), { seed: 1, numRuns: 100 });
});

it.each([
  [['killer'], 6, 0.1],
  [['killer', 'latin'], 5, 0],
  [['killer', 'jigsaw'], 6, 0.1],
  [['killer', 'diagonal'], 9, 0.5],
  [['jigsaw'], 7, 0.4],
] as const)('prunes away no solution of %j at size %i', async (variants, size, givenShare) => {
  const random = new Random(1);
  for (const { puzzle, solution } of await generated(4, { variants, size })) {
    const cages = puzzle.rules.cages
      ?.filter(() => random.below(8))
      .map((cage) => (random.below(8) ? cage : { cells: cage.cells }));
    const layout = layoutOf({ ...puzzle.rules, cages });
    const domains = loosened(solution, size, givenShare, random);
    const textbook = plainSearch(layout, domains, ALL);
    expect(textbook.complete).toBe(true);
    expect(listed(search(layout, domains, ALL))).toEqual(listed(textbook));
  }
});

it('refutes a sparse grid whose contradiction lies in one corner', () => {
  // 1, 2 and 3 are shut out of all but two cells of box 9.
  const rows = ['......1..', '......2..', '......3..', '.......1.', '.......2.', '.......3.', '........4'];
  const domains = [...rows.join('').padEnd(81, '.')].map((digit) => (digit === '.' ? 511 : digitBit(Number(digit))));
  expect(search(classic, domains, { maxGuesses: 10_000 })).toMatchObject({ solutions: [], complete: true });
});

it('refutes five cells of a house that share four digits, wherever they lie', () => {
  for (const { cells } of classic.houses) {
    const domains = empty(CLASSIC).map((digits, cell) => (cells.indexOf(cell) >= 4 ? 0b111_100_000 : digits));
    expect(search(classic, domains, { maxGuesses: 10_000 })).toMatchObject({ solutions: [], complete: true });
  }
});

it('tries cells in reading order and digits ascending in the textbook search', () => {
  const rules = { size: 4, boxes: true };
  const result = plainSearch(layoutOf(rules), empty(rules), { solutions: 1 });
  expect([listed(result), result.guesses]).toEqual([['1234341221434321'], 16]);
});
