import { Board } from '../grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../grid/candidate.ts';
import { type Digits, digitBit, hasDigit } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Random } from '../grid/random.ts';
import { clueDomains } from '../solver/examine.ts';
import { type SearchOptions, search } from '../solver/search/search.ts';
import { Budget, type Limits } from '../step/budget.ts';

type Solution = readonly number[];
type Wish = (solution: Solution) => boolean;

/** Up to this many solutions are listed, and the givens are then chosen from the list. */
const LISTED = 2000;
/** With more, this many random ones show which digits are rare. */
const SAMPLED = 24;

/** Givens to add, and the one solution that they leave. */
interface Repair {
  readonly add: readonly Candidate[];
  readonly solution: Solution;
}

/**
 * Few givens to add, in reading order, that leave a puzzle one solution, which agrees with its entries and pencil
 * marks. None of them is spare. Among up to 2,000 solutions, one or two are found whenever that is enough.
 * Throws a PuzzleError if no solution agrees, or at a limit.
 */
export function repairOf(grid: Grid, limits?: Limits): Repair {
  const layout = layoutOf(grid.rules);
  const budget = Budget.whole(limits);
  const position = Board.of(grid).domains();
  const agrees = (solution: Solution): boolean => solution.every((digit, cell) => hasDigit(position[cell], digit));
  const solutionsWith = (
    givens: readonly Candidate[],
    options: SearchOptions,
    from = clueDomains(grid),
  ): Solution[] => {
    const domains = [...from];
    for (const given of givens) domains[cellOf(given)] = digitBit(digitOf(given));
    const { solutions, complete } = search(layout, domains, { ...options, budget });
    if (complete) return solutions;
    throw new PuzzleError('limit', 'The search reached its limit before it found the givens to add.');
  };
  if (solutionsWith([], { solutions: 1 }, position).length === 0) {
    const isStarted = solutionsWith([], { solutions: 1 }).length > 0;
    const message = isStarted
      ? 'No solution fits the entries and pencil marks, so any repair would contradict them.'
      : 'The puzzle has no solution, so no given can be added.';
    throw new PuzzleError('no-solution', message, { solutions: 0 });
  }

  const random = new Random(0);
  let added: Candidate[] = [];
  const sample = (from?: Digits[]): Solution[] =>
    Array.from({ length: SAMPLED }, () => solutionsWith(added, { solutions: 1, random }, from)[0]);
  let listed = solutionsWith(added, { solutions: LISTED + 1 });
  while (listed.length > LISTED) {
    const some = [...sample(), ...listed.slice(0, 2)];
    added.push(rarestFirst(some.some(agrees) ? some : [...some, ...sample(position)], agrees)[0]);
    listed = solutionsWith(added, { solutions: LISTED + 1 });
  }
  const agreeing = new Set(listed.filter(agrees));
  added.push(...fewestToSingleOut(listed, (solution) => agreeing.has(solution)));
  for (const given of added) {
    const others = added.filter((other) => other !== given);
    if (solutionsWith(others, { solutions: 2 }).length === 1) added = others;
  }
  return { add: added.sort((a, b) => cellOf(a) - cellOf(b)), solution: solutionsWith(added, { solutions: 1 })[0] };
}

/** Tries every first given, and after it takes the rarest each time. */
function fewestToSingleOut(solutions: readonly Solution[], isWanted: Wish): Candidate[] {
  let fewest: Candidate[] | undefined;
  for (const first of rarestFirst(solutions, isWanted)) {
    const givens = [first];
    let left = holding(solutions, first);
    while (left.length > 1) {
      const [next] = rarestFirst(left, isWanted);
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

/** The digits that a wanted solution has in a cell, but not all the solutions. */
function rarestFirst(solutions: readonly Solution[], isWanted: Wish): Candidate[] {
  const counts: number[] = [];
  const wanted: boolean[] = [];
  for (const solution of solutions) {
    const counting = isWanted(solution);
    for (let cell = 0; cell < solution.length; cell++) {
      const item = candidate(cell, solution[cell]);
      counts[item] = (counts[item] ?? 0) + 1;
      wanted[item] ||= counting;
    }
  }
  const items = [...counts.keys()].filter((item) => wanted[item] && counts[item] < solutions.length);
  return items.sort((a, b) => counts[a] - counts[b]);
}
