import { expect, it } from 'vitest';
import type { Request } from '../../src/generator/request.ts';
import { shuffle } from '../../src/generator/shuffle.ts';
import { countOf, digitBit } from '../../src/grid/digits.ts';
import { createGrid, type Grid, valuesOf } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { Random } from '../../src/grid/random.ts';
import { examine } from '../../src/solver/examine.ts';
import { generated } from '../support/generated.ts';

const census = (grid: Grid) => [
  grid.givens.filter(Boolean).length,
  grid.entries.filter(Boolean).length,
  grid.candidates.map(countOf).sort(),
];

it.each<Partial<Request>>([
  {},
  { size: 6 },
  { size: 7, variants: ['latin'] },
  { size: 6, variants: ['diagonal'] },
  { size: 6, variants: ['jigsaw'] },
  { size: 6, variants: ['killer'] },
  { size: 7, variants: ['killer', 'jigsaw', 'diagonal'] },
])('disguises a position and keeps it sound: %j', async (request) => {
  const [{ puzzle, solution }] = await generated(1, request);
  const entries = solution.map((digit, cell) => (cell % 5 === 0 ? digit : 0));
  const candidates = solution.map((digit, cell) => ~digitBit(1 + (cell % 4)) | digitBit(digit));
  const position = createGrid({ ...puzzle, entries, candidates });
  const shuffled = Array.from({ length: 12 }, (_, seed) => shuffle(position, new Random(seed)));
  for (const grid of shuffled) {
    expect(examine(grid).kind).toBe('unique');
    expect(census(grid)).toEqual(census(position));
  }
  expect(new Set(shuffled.map((grid) => valuesOf(grid).join())).size).toBeGreaterThan(2);
});

it('moves a lone diagonal and the clues of a Sukaku with their cells', () => {
  const clues = Array.from({ length: 16 }, (_, cell) => (cell % 5 === 0 ? 0b0111 : 0b1111));
  const grid = createGrid({ rules: { size: 4, boxes: true, diagonals: 'main' }, givens: clues.map(() => 0), clues });
  const shuffled = Array.from({ length: 12 }, (_, seed) => shuffle(grid, new Random(seed)));
  for (const { rules, clues: moved = [] } of shuffled) {
    expect([...moved.keys()].filter((cell) => countOf(moved[cell]) === 3)).toEqual(layoutOf(rules).diagonals[0].cells);
  }
  expect(new Set(shuffled.map(({ rules }) => rules.diagonals))).toEqual(new Set(['main', 'anti']));
});
