import { useEffect, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { type Job, useJob } from '../engine/use-job.ts';

/** How long the solve has the processor to itself. */
const HEAD_START_MS = 1000;
const QUICK_SCALES = ['hodoku'] as const;

/**
 * A puzzle's rating, better as time goes on: HoDoKu's scale, then Sudoku Explainer's short of its nested chains, and
 * then, where that is only a bound, the exact figure. The last can take minutes, so it waits until the steps are found.
 */
export function useRating(grid: Grid, isSolving: boolean): Job<'rate'> {
  const [hasSolved, setSolved] = useState(false);
  if (!hasSolved && !isSolving) setSolved(true);
  const [hasWaited, setWaited] = useState(false);
  const hasBegun = hasSolved || hasWaited;
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), HEAD_START_MS);
    return () => clearTimeout(timer);
  }, []);
  const quick = useJob('rate', hasBegun ? { grid, scales: QUICK_SCALES } : undefined);
  const bound = useJob('rate', quick.result && layoutOf(grid.rules).isClassic ? { grid, nested: false } : undefined);
  const isBound = bound.result?.se?.lowerBound === true;
  const exact = useJob('rate', isBound && hasSolved ? { grid } : undefined);
  const best = [exact, bound].find(({ result }) => result) ?? quick;
  return {
    ...best,
    isRunning: !hasBegun || quick.isRunning || bound.isRunning || (isBound && !hasSolved) || exact.isRunning,
  };
}
