import { describe, expect, it } from 'vitest';
import { CATALOGUE, DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import type { Request } from '../../src/generator/request.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { hodokuRating } from '../../src/rating/hodoku.ts';
import { select } from '../../src/solver/selection.ts';
import { solve } from '../../src/solver/solve.ts';
import { guessesIn, LEVELS } from '../../src/step/technique.ts';
import { generated, solutionsOf, spareGivens } from '../support/generated.ts';
import { rateSe } from '../support/se.ts';

const PARTNER = {
  rotational: (cell: number) => 80 - cell,
  mirror: (cell: number) => cell + 8 - 2 * (cell % 9),
  diagonal: (cell: number) => 9 * (cell % 9) + Math.floor(cell / 9),
};

function isConnected(cells: readonly number[], size: number) {
  const apart = (a: number, b: number) =>
    Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size));
  const reached = new Set([cells[0]]);
  for (const cell of reached) for (const other of cells) if (apart(cell, other) === 1) reached.add(other);
  return reached.size === cells.length;
}

it.each<Partial<Request>>([
  {},
  { fill: 'restart' },
  { fill: 'relabel' },
  { size: 4 },
  { size: 8, fill: 'relabel' },
  { size: 5 },
  { variants: ['latin'], size: 6, fill: 'restart' },
  { variants: ['diagonal'] },
  { variants: ['jigsaw'] },
  { variants: ['jigsaw'], size: 4 },
  { variants: ['jigsaw', 'diagonal'], size: 7 },
  { variants: ['killer'] },
  { variants: ['killer', 'jigsaw', 'diagonal'], size: 8 },
])('makes different puzzles with one solution, no spare given and connected groups: %j', async (request) => {
  const made = await generated(2, request);
  expect(made[0]).not.toEqual(made[1]);
  for (const { puzzle, solution } of made) {
    const { boxes, cages, diagonals, size } = layoutOf(puzzle.rules);
    expect(solutionsOf(puzzle)).toEqual([solution]);
    expect(spareGivens(puzzle)).toEqual([]);
    expect([...boxes, ...cages].filter(({ cells }) => !isConnected(cells, size))).toEqual([]);
    expect({ size, diagonal: diagonals.length === 2, jigsaw: 'regions' in puzzle.rules }).toEqual({
      size: request.size ?? 9,
      diagonal: request.variants?.includes('diagonal') ?? false,
      jigsaw: request.variants?.includes('jigsaw') ?? false,
    });
  }
});

it('gives the same puzzles for a seed, and others for another', async () => {
  expect(await generated(3, { seed: 5 })).toEqual(await generated(3, { seed: 5 }));
  expect(await generated(1, { seed: 5 })).not.toEqual(await generated(1, { seed: 6 }));
});

describe.each(['rotational', 'mirror', 'diagonal'] as const)('%s symmetry', (symmetry) => {
  const partnerOf = PARTNER[symmetry];

  it('holds for the givens, also after steering, with no pair to spare', async () => {
    for (const { puzzle } of await generated(2, { symmetry, needs: 'pointing' })) {
      const given = puzzle.givens.map(Boolean);
      expect(given.map((_, cell) => given[partnerOf(cell)])).toEqual(given);
      expect(spareGivens(puzzle, partnerOf)).toEqual([]);
    }
  });

  it('holds for the cages of a killer, which cover it and need no givens', async () => {
    const [{ puzzle }] = await generated(1, { symmetry, variants: ['killer'] });
    const cages = layoutOf(puzzle.rules).cages.map(({ cells }) => cells);
    const shapes = (list: (readonly number[])[]) => list.map((cells) => cells.toSorted().join()).sort();
    expect(shapes(cages.map((cells) => cells.map(partnerOf)))).toEqual(shapes(cages));
    expect([cages.flat().length, puzzle.givens.some(Boolean)]).toEqual([81, false]);
  });
});

it('leaves as many givens as are asked for', async () => {
  const made = await generated(3, { clues: 30, needs: 'pointing' });
  for (const { puzzle } of made) expect(puzzle.givens.filter(Boolean).length).toBeGreaterThanOrEqual(30);
});

it.each<Partial<Request>>([...LEVELS.map((level) => ({ level })), { level: 'medium', variants: ['killer'], size: 6 }])(
  'is rated at the level asked for, with no guess: %j',
  async (request) => {
    const [{ puzzle }] = await generated(1, request);
    const { steps, status } = solve(puzzle, DEFAULT_PIPELINE);
    expect([hodokuRating(steps).level, status, guessesIn(steps)]).toEqual([request.level, 'solved', 0]);
    expect(spareGivens(puzzle)).toEqual([]);
  },
);

it('keeps to a Sudoku Explainer range', async () => {
  const made = await generated(2, { se: { least: 2.6, most: 2.8 } });
  for (const { puzzle } of made) expect([2.6, 2.8]).toContain(rateSe(puzzle).er);
});

it.each<Partial<Request>>([
  { needs: 'x-wing' },
  { needs: 'xy-wing' },
  { needs: 'wxyz-wing' },
  { needs: 'law-of-leftovers', variants: ['jigsaw'], size: 6 },
])('needs the technique, after only simpler ones: %j', async (request) => {
  const pipeline = select(CATALOGUE, { with: [request.needs ?? ''] });
  const ids = pipeline.map(({ id }) => id);
  const [{ puzzle }] = await generated(1, request);
  const used = solve(puzzle, pipeline).steps.map(({ technique }) => technique.id);
  expect(used.find((id) => ids.indexOf(id) >= ids.indexOf(request.needs ?? ''))).toBe(request.needs);
});

it('lets any easy step come before a single', async () => {
  const [{ puzzle }] = await generated(1, { needs: 'full-house', tries: 20 });
  const techniques = solve(puzzle, DEFAULT_PIPELINE).steps.map(({ technique }) => technique);
  expect(techniques.find(({ id, family }) => id === 'full-house' || family !== 'singles')?.id).toBe('full-house');
});

it('repeats no puzzle of a small grid, and stops when there are no more', async () => {
  const request = { size: 4, clues: 15, fill: 'relabel', tries: 1 } as const;
  await expect(generated(5000, request)).rejects.toMatchObject({ code: 'limit' });
  const made = await generated(300, { ...request, tries: 50 });
  expect(new Set(made.map(({ puzzle }) => puzzle.givens.join())).size).toBe(300);
});

it.each<[Partial<Request>, string]>([
  [{ variants: ['latin', 'jigsaw'] }, 'cannot be both latin and jigsaw'],
  [{ variants: ['killer'], fill: 'relabel' }, 'for classic and Latin grids only'],
  [{ size: 6, se: { least: 2, most: 3 } }, 'only classic 9x9'],
  [{ se: { least: 13, most: 14 } }, 'from 1.0 to'],
  [{ size: 4, clues: 16 }, 'nothing to solve'],
  [{ size: 12 }, 'sizes run from 4 to 9'],
  [{ needs: 'x-wign' }, 'Did you mean x-wing?'],
  [{ needs: 'fish' }, 'several techniques'],
  [{ needs: 'x-wing', level: 'easy' }, 'cannot be easy'],
  [{ needs: 'rule-of-45' }, 'the cages of a killer'],
  [{ needs: 'pointing', variants: ['latin'] }, 'boxes or regions'],
  [{ size: 4, level: 'extreme', tries: 30 }, '30 tries in a row gave no new puzzle that is extreme'],
])('explains why %j cannot be had', async (request, message) => {
  await expect(generated(1, request)).rejects.toThrow(message);
});
