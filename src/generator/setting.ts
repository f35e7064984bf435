// What a person who sets a puzzle wants to know of it, and the chores that they would rather not do.
import { cellOf } from '../grid/candidate.ts';
import { type Digits, digitBit, isSingle } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Random } from '../grid/random.ts';
import { clueDomains } from '../solver/examine.ts';
import { search } from '../solver/search/search.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import { partnersOf, type Symmetry } from './draft.ts';
import { repairOf } from './repair.ts';

type Solution = readonly number[];

export interface Survey {
  /** 0, 1, or 2 for two or more. */
  readonly solutions: number;
  /** The cells in which the solutions differ. */
  readonly undecided: readonly number[];
  readonly spare: readonly number[];
}

/** Searches under one budget, and throws a PuzzleError where it cannot tell. */
function solverOf({ rules }: Grid, limits?: Limits): (domains: readonly Digits[], wanted: number) => Solution[] {
  const budget = Budget.whole(limits);
  return (domains, wanted) => {
    const { solutions, complete } = search(layoutOf(rules), domains, { solutions: wanted, budget });
    if (complete) return solutions;
    throw new PuzzleError('limit', 'The search reached its limit before it could tell.');
  };
}

/** Whether these givens could go together, and the puzzle still have its one solution. */
function areSpare(grid: Grid, cells: readonly number[], solve: ReturnType<typeof solverOf>): boolean {
  const { allDigits } = layoutOf(grid.rules);
  const domains = clueDomains(grid).map((digits, cell) => (cells.includes(cell) ? allDigits : digits));
  return cells.every((cell) => solve(domains.with(cell, allDigits & ~digitBit(grid.givens[cell])), 1).length === 0);
}

/** The cells whose given could go, each by itself, from a puzzle with one solution. */
export function spareGivens(grid: Grid, limits?: Limits): number[] {
  const solve = solverOf(grid, limits);
  return [...grid.givens.keys()].filter((cell) => grid.givens[cell] && areSpare(grid, [cell], solve));
}

/** Throws a PuzzleError at a limit. */
export function surveyOf(grid: Grid, limits?: Limits): Survey {
  const timed = running(limits);
  const solve = solverOf(grid, timed);
  const domains = clueDomains(grid);
  const found = solve(domains, 2);
  if (found.length < 2)
    return { solutions: found.length, undecided: [], spare: found[0] ? spareGivens(grid, timed) : [] };
  const differs = (cell: number): boolean => found.some((solution) => solution[cell] !== found[0][cell]);
  for (const [cell, digit] of found[0].entries()) {
    if (isSingle(domains[cell]) || differs(cell)) continue;
    found.push(...solve(domains.with(cell, domains[cell] & ~digitBit(digit)), 1));
    // A cell that is decided shortens the searches to come.
    if (!differs(cell)) domains[cell] = digitBit(digit);
  }
  return { solutions: 2, undecided: [...domains.keys()].filter(differs), spare: [] };
}

/** The givens after each of these cells, with its partner, has been emptied if the one solution allows it. */
function thinned(grid: Grid, cells: readonly number[], symmetry: Symmetry, limits?: Limits): readonly number[] {
  const solve = solverOf(grid, limits);
  const partners = partnersOf(grid.rules.size, symmetry);
  return cells.reduce((givens, cell) => {
    const pair = [...new Set([cell, partners[cell]])].filter((each) => givens[each]);
    const canGo = areSpare({ ...grid, givens }, pair, solve);
    return canGo ? givens.map((given, each) => (pair.includes(each) ? 0 : given)) : givens;
  }, grid.givens);
}

/** The givens of a puzzle with one solution, without those that it can spare under a symmetry. */
export function withoutSpare(grid: Grid, symmetry: Symmetry, limits?: Limits): readonly number[] {
  if (solverOf(grid, limits)(clueDomains(grid), 2).length !== 1) {
    throw new PuzzleError('not-unique', 'Only a puzzle with one solution has spare givens.');
  }
  return thinned(grid, new Random(0).shuffled([...grid.givens.keys()]), symmetry, limits);
}

/** The givens, with few more that leave one solution and give each its partner under a symmetry. */
export function withMissing(grid: Grid, symmetry: Symmetry, limits?: Limits): readonly number[] {
  const timed = running(limits);
  const { add, solution } = repairOf(grid, timed);
  const partners = partnersOf(grid.rules.size, symmetry);
  const isOld = (cell: number): boolean => Boolean(grid.givens[cell] || grid.givens[partners[cell]]);
  const added = add.map(cellOf).filter((cell) => !isOld(cell));
  const isNew = (cell: number): boolean => added.includes(cell) || added.includes(partners[cell]);
  const givens = solution.map((digit, cell) => (isOld(cell) || isNew(cell) ? digit : 0));
  return thinned({ ...grid, givens }, added, symmetry, timed);
}
