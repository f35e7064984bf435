import { checkChain } from '../../forum/check-chain.ts';
import type { Grid } from '../../grid/grid.ts';
import { Position } from '../../solver/position.ts';
import { solve } from '../../solver/solve.ts';
import { type ExplainedStep, explain } from '../../step/explained.ts';
import { isBasic } from '../../step/technique.ts';
import type { JobContext } from './jobs.ts';

export interface ChainRequest {
  readonly grid: Grid;
  readonly text: string;
  /** A forum takes the basic steps as done. */
  readonly afterBasics?: boolean;
}

interface ChainVerdict {
  /** The steps taken first, and the position that they lead to. */
  readonly basics: readonly ExplainedStep[];
  readonly grid: Grid;
  /** Absent if the chain is sound and changes nothing. */
  readonly step?: ExplainedStep;
  readonly remarks: readonly string[];
}

export function writtenChain(
  { grid, text, afterBasics }: ChainRequest,
  { techniques, limits }: JobContext,
): ChainVerdict {
  const position = Position.open(grid, techniques, { limits });
  const { steps, end } = solve(grid, afterBasics ? techniques.filter(isBasic) : [], {
    uniqueness: position.uniqueness,
  });
  const { step, remarks } = checkChain(position.at(end), text);
  return { basics: steps.map(explain), grid: end.toGrid(), step: step && explain(step), remarks };
}
