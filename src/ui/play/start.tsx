import { Box } from 'ink';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { useJob } from '../engine/use-job.ts';
import { Lines } from '../frame/lines.tsx';
import { Screen } from '../frame/screen.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';

interface StartProps {
  readonly grid: Grid;
  readonly label?: string;
}

/** Gives way to the game once the puzzle is known to have one solution. */
export function Start({ grid, label }: StartProps): ReactNode {
  const { theme, body, replace } = useShell();
  const isActive = useIsActive();
  const input = useMemo(() => ({ grid, label }), [grid, label]);
  const { result, failure } = useJob('startGame', input);
  useEffect(() => {
    if (!isActive) return;
    if (result) replace({ screen: 'game', game: result });
    if (failure) replace({ screen: 'message', title: 'This cannot be played', text: failure.message });
  }, [isActive, result, failure, replace]);
  return (
    <Screen bindings={[]} actions={{}}>
      <Box height={body.rows} justifyContent="center" alignItems="center">
        <Lines lines={[theme.muted('Checking the puzzle…')]} />
      </Box>
    </Screen>
  );
}
