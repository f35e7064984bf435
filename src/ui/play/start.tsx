import { type ReactNode, useEffect } from 'react';
import { printable } from '../../formats/printable.ts';
import { type Grid, hasOwnMarks } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import type { Failure } from '../engine/messages.ts';
import { useJob } from '../engine/use-job.ts';
import { bind } from '../frame/plan.ts';
import { useIsActive, useShell } from '../frame/shell.ts';
import { Waiting } from '../frame/waiting.tsx';
import { withCellsLit } from '../stepper/step-text.ts';
import { continued } from './saves.ts';

interface StartProps {
  readonly grid: Grid;
  readonly label?: string;
  /** For someone who is stuck on paper: the game opens on a hint, with no marks but their own. */
  readonly wantsHint?: boolean;
}

const REFUSAL_KEYS = [bind('edit', 'Edit the puzzle', 'edit'), bind('accept'), bind('close', 'Go back', 'back')];

/** The puzzle as it was copied, with the digits that are worth checking. */
function Refusal({ grid, failure }: { readonly grid: Grid; readonly failure: Failure }): ReactNode {
  const { theme, back, replace } = useShell();
  const { nameOf } = layoutOf(grid.rules);
  const cells = [failure.details?.cells ?? []].flat().map((name) => nameOf.indexOf(String(name)));
  const parts = cells.length > 0 ? [{ role: 'fin', label: 'check these', cells } as const] : [];
  return (
    <BoardScreen
      title="Play"
      bindings={REFUSAL_KEYS}
      actions={{ edit: () => replace({ screen: 'editor', grid }), accept: back, close: back }}
      view={{ grid, hideMarks: true, picture: { parts } }}
      note={{
        title: theme.bad('This cannot be played'),
        paragraphs: [withCellsLit(theme, printable(failure.message))],
      }}
    />
  );
}

/** Gives way to the game once the puzzle is known to have one solution. */
export function Start({ grid, label, wantsHint }: StartProps): ReactNode {
  const { replace } = useShell();
  const isActive = useIsActive();
  const { result, failure } = useJob('startGame', { grid, label });
  useEffect(() => {
    if (!isActive || !result) return;
    const isUnmarked = wantsHint && !grid.clues && !hasOwnMarks(grid);
    const game = isUnmarked ? { ...result, hasAutomaticMarks: false } : result;
    replace({ screen: 'game', wantsHint, ...(wantsHint ? continued(game) : { game }) });
  }, [isActive, result, replace, grid, wantsHint]);
  if (failure) return <Refusal grid={grid} failure={failure} />;
  return <Waiting title="Play">Checking that the puzzle has just one solution</Waiting>;
}
