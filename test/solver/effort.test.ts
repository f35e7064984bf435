import { describe, expect, it } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { effortOf } from '../../src/solver/effort.ts';
import { solve } from '../../src/solver/solve.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

describe('effort', () => {
  it.each([
    ['easiest', PUZZLES.net],
    ['shortest', PUZZLES.chain],
  ] as const)('owes nothing to the wording, so the %s path is the same with none', (path, puzzle) => {
    const wordless = DEFAULT_PIPELINE.map((technique) => ({
      ...technique,
      describe: () => expect.unreachable('The solver worded a step.'),
    }));
    const [worded, bare] = [DEFAULT_PIPELINE, wordless].map((techniques) =>
      solve(gridOf(puzzle), techniques, { path }).steps.map((step) => {
        const { placements, eliminations } = step.finding;
        return [step.technique.id, placements, eliminations, effortOf(step)];
      }),
    );
    expect(bare).toEqual(worded);
  });
});
