import { type ReactNode, useEffect, useMemo } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { useJob } from '../engine/use-job.ts';
import { useIsActive, useShell } from '../frame/shell.ts';
import { Waiting } from '../learn/waiting.tsx';

interface StartProps {
  readonly grid: Grid;
  readonly label?: string;
}

/** Gives way to the game once the puzzle is known to have one solution. */
export function Start({ grid, label }: StartProps): ReactNode {
  const { replace } = useShell();
  const isActive = useIsActive();
  const input = useMemo(() => ({ grid, label }), [grid, label]);
  const { result, failure } = useJob('startGame', input);
  useEffect(() => {
    if (isActive && result) replace({ screen: 'game', game: result });
  }, [isActive, result, replace]);
  return (
    <Waiting title={failure ? 'This cannot be played' : 'Play'} failure={failure}>
      Checking that the puzzle has just one solution
    </Waiting>
  );
}
