import { describe, expect, it } from 'vitest';
import { partnersOf, SYMMETRIES } from '../../src/generator/draft.ts';
import { surveyOf, withMissing, withoutSpare } from '../../src/generator/setting.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { check } from '../../src/library/checking.ts';
import { clueDomains } from '../../src/solver/examine.ts';
import { search } from '../../src/solver/search/search.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

const { rules, givens: sound } = gridOf(PUZZLES.xWing);
const { nameOf } = layoutOf(rules);
const grid = (givens) => createGrid({ rules, givens });
const solutionsOf = (givens, solutions = 2) =>
  search(layoutOf(rules), clueDomains({ rules, givens }), { solutions }).solutions;
const [solution] = solutionsOf(sound);

it('names the givens that could go, each by itself', () => {
  const givens = sound.map((given, cell) => (cell < 9 ? solution[cell] : given));
  const spare = nameOf.filter((_, cell) => givens[cell] && solutionsOf(givens.with(cell, 0)).length === 1);
  expect(spare.length).toBeGreaterThan(4);
  expect(check(grid(givens), { spare: true }).spare).toEqual(spare);
  expect(check(grid(givens.map(() => 0)), { spare: true })).not.toHaveProperty('spare');
});

it('names the cells in which the solutions differ', () => {
  const minimal = withoutSpare(grid(sound), 'none');
  const givens = minimal.with(minimal.findIndex(Boolean), 0);
  const all = solutionsOf(givens, 100_000);
  const undecided = [...givens.keys()].filter((cell) => all.some((each) => each[cell] !== all[0][cell]));
  expect(surveyOf(grid(givens))).toEqual({ solutions: 2, undecided, spare: [] });
});

describe.each(SYMMETRIES)('under %s symmetry', (symmetry) => {
  const partners = partnersOf(9, symmetry);
  const expectSound = (givens) => {
    expect(solutionsOf(givens)).toHaveLength(1);
    expect(partners.map((partner) => givens[partner] > 0)).toEqual(givens.map(Boolean));
  };

  it('removes all that is spare', () => {
    const givens = withoutSpare(grid(solution), symmetry);
    expectSound(givens);
    for (const [cell, given] of givens.entries()) {
      if (given) expect(solutionsOf(givens.with(cell, 0).with(partners[cell], 0))).toHaveLength(2);
    }
  });

  it('adds what is missing, and keeps what is there', () => {
    const start = sound.map((given, cell) => (cell < 54 ? given : 0));
    const givens = withMissing(grid(start), symmetry);
    expectSound(givens);
    expect(givens.map((given, cell) => start[cell] && given)).toEqual(start);
  });
});
