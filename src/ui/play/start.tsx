import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import { type Grid, hasOwnMarks } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Game } from '../../learn/game/game.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import type { Failure } from '../engine/engine.ts';
import { useJob } from '../engine/use-job.ts';
import { bind } from '../frame/keys.ts';
import { Waiting } from '../frame/pages.tsx';
import { useGivingWay, useShell } from '../frame/shell.ts';
import type { Route } from '../routes.ts';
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
        paragraphs: [theme.lit(printable(failure.message))],
      }}
    />
  );
}

/** Gives way to the game once the puzzle is known to have one solution. */
export function Start({ grid, label, wantsHint }: StartProps): ReactNode {
  const { result, failure } = useJob('startGame', { grid, label });
  const routeTo = (started: Game): Route => {
    if (!wantsHint) return { screen: 'game', game: started };
    const game = grid.clues || hasOwnMarks(grid) ? started : { ...started, hasAutomaticMarks: false };
    return { screen: 'game', wantsHint, ...continued(game) };
  };
  useGivingWay(result && (() => routeTo(result)));
  if (failure) return <Refusal grid={grid} failure={failure} />;
  return <Waiting title="Play" doing="Checking that the puzzle has just one solution" />;
}
