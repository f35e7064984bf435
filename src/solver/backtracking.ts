import type { Board } from '../grid/board.ts';
import { candidate, cellOf, digitOf } from '../grid/candidate.ts';
import { countOf, digitBit, digitsOf } from '../grid/digits.ts';
import { NONE, type Technique } from '../step/technique.ts';
import { counted, sayDigits } from '../step/wording.ts';
import { search } from './search/search.ts';

/** A wrong digit, and how many more guesses it took to run every way on from it into a dead end. */
interface Failure {
  readonly digit: number;
  readonly guesses: number;
}

function tightestCell(board: Board): number {
  let best = -1;
  for (let cell = 0; cell < board.layout.cellCount; cell++) {
    if (board.value(cell)) continue;
    if (best < 0 || countOf(board.candidates(cell)) < countOf(board.candidates(best))) best = cell;
  }
  return best;
}

/** Sound because every other digit of the cell is searched to the end and leads to no solution. It is no deduction. */
export const backtracking: Technique<readonly Failure[]> = {
  id: 'backtracking',
  name: 'Backtracking',
  family: 'search',
  level: 'extreme',
  score: 10000,
  guesses: true,
  needs: ['unique'],
  allowance: Number.POSITIVE_INFINITY,
  lesson: {
    buildsOn: ['forcing-net'],
    otherNames: ['Brute Force', 'Trial and Error', 'Guessing', 'Bifurcation', "Ariadne's Thread"],
    gist: 'Try a digit and carry on; if the puzzle breaks, go back and try the next.',
    idea: 'When no technique applies, pick a cell with few candidates, write one in, and carry on. If you reach a dead end, go back and try the next.',
    why: 'The cell holds one of its candidates. If every way on from all but one of them ends in a contradiction, that one is right. This always works, but it gives no reason that a person can check at a glance.',
    spot: 'Choose a cell with two candidates, where either digit would set off a run of singles. Copy the grid first, so that you can go back.',
    mistake:
      'Keeping something that you found under a guess which later failed. All of it rested on the guess, and all of it must go.',
  },

  *find(board, budget) {
    const cell = tightestCell(board);
    if (cell < 0) return;
    const failures: Failure[] = [];
    const survivors: number[] = [];
    for (const digit of digitsOf(board.candidates(cell))) {
      const domains = board.domains().with(cell, digitBit(digit));
      const { solutions, guesses, complete } = search(board.layout, domains, { solutions: 1, budget });
      if (!budget.spend(complete ? 0 : Number.POSITIVE_INFINITY)) return;
      if (solutions.length > 0) survivors.push(candidate(cell, digit));
      else failures.push({ digit, guesses });
    }
    if (survivors.length === 1) yield { placements: survivors, eliminations: NONE, pattern: failures };
  },

  prove: () => [],

  describe({ placements: [placed], pattern: failures }, board) {
    const cell = cellOf(placed);
    const name = board.layout.nameOf[cell];
    const tries = failures.map(({ digit, guesses }) =>
      guesses === 0
        ? `With ${digit}, filling in what is forced runs into a contradiction.`
        : `With ${digit}, every way on is a dead end, found after ${counted(guesses, 'more guess', 'more guesses')}.`,
    );
    return {
      title: 'Backtracking (a guess)',
      where: 'Look at an open cell with the fewest candidates.',
      notation: `guess ${name}`,
      reasoning: [
        'No technique in use applies here, so this step is a guess and not a deduction.',
        `${name} has the fewest candidates (${sayDigits(board.candidates(cell))}), and each is tried in turn.`,
        ...tries,
        `Only ${digitOf(placed)} leads to a solution.`,
      ].join(' '),
      picture: { parts: [{ role: 'pattern', label: 'tried', cells: [cell], candidates: board.candidatesIn([cell]) }] },
    };
  },
};
