import { describe, expect, it } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { generate } from '../../src/generator/generate.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { allSteps, fitting } from '../../src/solver/pipeline.ts';
import { solve } from '../../src/solver/solve.ts';
import { Budget } from '../../src/step/budget.ts';
import { explain } from '../../src/step/explained.ts';
import { isSingleStep, levelRank } from '../../src/step/technique.ts';
import { audit } from '../support/audit.ts';

const OWN = DEFAULT_PIPELINE.filter(({ needs }) =>
  needs?.some((need) => ['cages', 'regions', 'variant'].includes(need)),
);
/** Every step is tried at one position in this many. */
const STRIDE = 12;

describe('the variant techniques on fresh puzzles', () => {
  it.each([
    [['killer'], 4, false],
    [['killer', 'latin'], 5, false],
    [['killer', 'diagonal'], 6, false],
    [['killer'], 6, true],
    [['killer', 'jigsaw'], 7, false],
    [['jigsaw'], 8, false],
    [['diagonal', 'jigsaw'], 7, false],
  ] as const)('are true, proved and worded in %j of size %i (gaps in the cages: %s)', async (variants, size, gaps) => {
    const { puzzle, solution } = (await generate({ seed: 7, variants, size }).next()).value;
    const cages = puzzle.rules.cages?.slice(2).map(({ sum, cells }, at) => ({ sum: at % 4 ? sum : undefined, cells }));
    const grid = gaps ? createGrid({ rules: { ...puzzle.rules, cages }, givens: puzzle.givens }) : puzzle;
    const log = solve(
      grid,
      DEFAULT_PIPELINE.filter(({ level }) => levelRank(level) <= levelRank('medium')),
    );
    const boards = log.steps.filter(({ technique }) => !isSingleStep(technique)).map(({ board }) => board);
    const steps = [...boards.filter((_, at) => at % STRIDE === 0), log.end].flatMap((board) => [
      ...allSteps(board, fitting(OWN, board.layout, false), new Budget()),
    ]);
    expect(steps.length).toBeGreaterThan(0);
    expect(steps.flatMap((step) => audit(step, solution) ?? [])).toEqual([]);
    expect(
      steps.map((step) => explain(step).explanation).filter((text) => /undefined|NaN| {2}| [,.;]/.test(text)),
    ).toEqual([]);
  });
});
