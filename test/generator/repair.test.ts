import fc from 'fast-check';
import { expect, it } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { givensToAdd } from '../../src/generator/repair.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { clueDomains } from '../../src/solver/examine.ts';
import { search } from '../../src/solver/search/search.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

function solutionsWith({ rules, givens }, added: readonly number[]): number {
  const more = added.reduce((before, item) => before.with(cellOf(item), digitOf(item)), givens);
  return search(layoutOf(rules), clueDomains(createGrid({ rules, givens: more }))).solutions.length;
}

function expectRepaired(grid): number[] {
  const added = givensToAdd(grid);
  expect(solutionsWith(grid, added)).toBe(1);
  for (const at of added.keys()) expect(solutionsWith(grid, added.toSpliced(at, 1))).toBe(2);
  return added;
}

it('adds no more givens than were taken from a sound puzzle, and none that is spare', () => {
  const picks = fc.uniqueArray(fc.nat(22), { maxLength: 2 });
  const property = fc.property(fc.constantFrom(...Object.values(PUZZLES)), picks, (text, taken) => {
    const { rules, givens } = gridOf(text);
    const gone = [...givens.keys()].filter((cell) => givens[cell]).filter((_, at) => taken.includes(at));
    const broken = createGrid({ rules, givens: givens.map((given, cell) => (gone.includes(cell) ? 0 : given)) });
    fc.pre(search(layoutOf(rules), clueDomains(broken), { solutions: 2001 }).solutions.length <= 2000);
    expect(expectRepaired(broken).length).toBeLessThanOrEqual(gone.length);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it('repairs a grid with too many solutions to list', () => {
  const { rules, givens } = gridOf(PUZZLES.chain);
  expect(
    expectRepaired(createGrid({ rules, givens: givens.toSpliced(0, 27, ...Array(27).fill(0)) })).length,
  ).toBeLessThan(12);
});

it('repairs a killer that has lost half its cages', () => {
  const { rules, givens } = fromPuzzleObject(examples.find(({ name }) => name === 'Killer 6x6').puzzle);
  const cages = rules.cages.filter((_, at) => at % 2);
  expect(expectRepaired(createGrid({ rules: { ...rules, cages }, givens }))).not.toEqual([]);
});

it('stops at the limit on work', () => {
  const empty = createGrid({ rules: { size: 9, boxes: true }, givens: Array(81).fill(0) });
  expect(() => givensToAdd(empty, { work: 1000 })).toThrow(/reached its limit/);
});
