import fc from 'fast-check';
import { expect, it } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { repairOf } from '../../src/generator/repair.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { digitSet } from '../../src/grid/digits.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { Random } from '../../src/grid/random.ts';
import { clueDomains, examine } from '../../src/solver/examine.ts';
import { search } from '../../src/solver/search/search.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

function solutionsWith({ rules, givens }, added: readonly number[]): number {
  const more = added.reduce((before, item) => before.with(cellOf(item), digitOf(item)), givens);
  return search(layoutOf(rules), clueDomains(createGrid({ rules, givens: more }))).solutions.length;
}

function expectRepaired(grid): number[] {
  const added = [...repairOf(grid).add];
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
  expect(() => repairOf(empty, { work: 1000 })).toThrow(/reached its limit/);
});

it.each([3, 12, 23])('keeps the entries and the pencil marks, with %i givens missing', (missing) => {
  const { rules, givens: whole } = gridOf(PUZZLES.chain);
  const gone = [...whole.keys()].filter((cell) => whole[cell]).slice(0, missing);
  const givens = whole.map((given, cell) => (gone.includes(cell) ? 0 : given));
  const random = new Random(missing);
  const [mine] = search(layoutOf(rules), clueDomains({ rules, givens }), { solutions: 1, random }).solutions;
  const entries = mine.map((digit, cell) => (cell % 4 === 0 ? digit : 0));
  const candidates = mine.map((digit, cell) => (cell % 4 === 1 ? digitSet([digit, 1]) : 511));
  const grid = createGrid({ rules, givens, entries, candidates });
  const { add, solution } = repairOf(grid);
  const repaired = createGrid({
    ...grid,
    givens: add.reduce((all, item) => all.with(cellOf(item), digitOf(item)), givens),
  });
  expect(examine(repaired)).toEqual({ kind: 'unique', solution });
  expect(solution.filter((_, cell) => cell % 4 === 0)).toEqual(mine.filter((_, cell) => cell % 4 === 0));
});

it('refuses entries that fit no solution', () => {
  const digits = (line: string) => [...line.padEnd(16, '0')].map(Number);
  const grid = createGrid({ rules: { size: 4, boxes: true }, givens: digits('12'), entries: digits('00000034') });
  expect(() => repairOf(grid)).toThrow(/No solution fits the entries/);
});
