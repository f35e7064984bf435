import { type Candidate, candidate, cellOf, digitOf } from '../grid/candidate.ts';
import { type Digits, digitBit } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Random } from '../grid/random.ts';
import { clueDomains } from '../solver/examine.ts';
import { type SearchOptions, search } from '../solver/search/search.ts';
import { Budget, type Limits } from '../step/budget.ts';

type Solution = readonly number[];

/** Up to this many solutions are listed, and the givens are then chosen from the list. */
const LISTED = 2000;
/** With more, this many random ones show which digits are rare. */
const SAMPLED = 24;

/**
 * Few givens to add, in reading order, that leave a puzzle one solution. None of them is spare. Among up to 2,000
 * solutions, one or two are found whenever that is enough. The puzzle must have a solution. Throws a PuzzleError at a limit.
 */
export function givensToAdd(grid: Grid, limits?: Limits): Candidate[] {
  const layout = layoutOf(grid.rules);
  const budget = Budget.whole(limits);
  const solutionsWith = (givens: readonly Candidate[], options: SearchOptions): Solution[] => {
    const domains: Digits[] = clueDomains(grid);
    for (const given of givens) domains[cellOf(given)] = digitBit(digitOf(given));
    const { solutions, complete } = search(layout, domains, { ...options, budget });
    if (complete) return solutions;
    throw new PuzzleError('limit', 'The search reached its limit before it found the givens to add.');
  };

  const random = new Random(0);
  let added: Candidate[] = [];
  let listed = solutionsWith(added, { solutions: LISTED + 1 });
  while (listed.length > LISTED) {
    const sample = Array.from({ length: SAMPLED }, () => solutionsWith(added, { solutions: 1, random })[0]);
    added.push(rarestFirst([...sample, ...listed.slice(0, 2)])[0]);
    listed = solutionsWith(added, { solutions: LISTED + 1 });
  }
  added.push(...fewestToSingleOut(listed));
  for (const given of added) {
    const others = added.filter((other) => other !== given);
    if (solutionsWith(others, { solutions: 2 }).length === 1) added = others;
  }
  return added.sort((a, b) => cellOf(a) - cellOf(b));
}

/** Tries every first given, and after it takes the rarest each time. */
function fewestToSingleOut(solutions: readonly Solution[]): Candidate[] {
  let fewest: Candidate[] | undefined;
  for (const first of rarestFirst(solutions)) {
    const givens = [first];
    let left = holding(solutions, first);
    while (left.length > 1) {
      const [next] = rarestFirst(left);
      givens.push(next);
      left = holding(left, next);
    }
    if (!fewest || givens.length < fewest.length) fewest = givens;
    // If one given were enough, it would have come first.
    if (fewest.length <= 2) break;
  }
  return fewest ?? [];
}

function holding(solutions: readonly Solution[], given: Candidate): Solution[] {
  return solutions.filter((solution) => solution[cellOf(given)] === digitOf(given));
}

/** The digits that some of the solutions have in a cell, but not all. */
function rarestFirst(solutions: readonly Solution[]): Candidate[] {
  const counts: number[] = [];
  for (const solution of solutions) {
    for (let cell = 0; cell < solution.length; cell++) {
      const item = candidate(cell, solution[cell]);
      counts[item] = (counts[item] ?? 0) + 1;
    }
  }
  const items = [...counts.keys()].filter((item) => counts[item] < solutions.length);
  return items.sort((a, b) => counts[a] - counts[b]);
}
