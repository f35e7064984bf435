import { expect, it } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { solve } from '../../src/solver/solve.ts';
import { hiddenSubsetsIn } from '../../techniques/subsets/search/hidden.ts';
import { housesWithSubsets } from '../../techniques/subsets/search/houses-with-subsets.ts';
import { nakedFinding, nakedSubsetsIn } from '../../techniques/subsets/search/naked.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

it('passes over most houses, and never one with a subset that removes something', () => {
  const boards = Object.values(PUZZLES).flatMap((puzzle) =>
    solve(gridOf(puzzle), DEFAULT_PIPELINE).steps.map(({ board }) => board),
  );
  const passedOver = boards.flatMap((board) =>
    board.layout.houses.filter((house) => !housesWithSubsets(board).includes(house)).map((house) => ({ board, house })),
  );
  const missed = passedOver.filter(({ board, house }) =>
    [2, 3, 4].some(
      (size) =>
        hiddenSubsetsIn(board, house, size).length > 0 ||
        nakedSubsetsIn(board, house, size).some((subset) => nakedFinding(board, subset).eliminations.length > 0),
    ),
  );
  expect(missed.length).toBe(0);
  expect(passedOver.length).toBeGreaterThan((27 * boards.length) / 2);
});
