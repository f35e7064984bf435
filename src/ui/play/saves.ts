import { isDeepStrictEqual } from 'node:util';
import { useEffect, useMemo } from 'react';
import { printable } from '../../formats/printable.ts';
import { toPuzzleObject } from '../../formats/puzzle-object.ts';
import { type Game, sheetNow } from '../../learn/game/game.ts';
import { caughtUp } from '../../learn/game/moves.ts';
import { fromStoredGame, GAME_VERSION, toStoredGame } from '../../learn/game/stored.ts';
import { Shelf, type Shelved } from '../../system/shelf.ts';
import { useIsActive, useShell } from '../frame/shell.ts';

/** Where one game is kept while it is played. */
export interface Keeper {
  /** Returns whether the game reached the disk. */
  save(game: Game): boolean;
  discard(): void;
}

const FORMAT = { folder: 'games', noun: 'saved game', version: GAME_VERSION, read: fromStoredGame };

/** Those that no screen has shown yet. */
const warnings: string[] = [];
/** Games that could not be written. They can still be left and resumed until the program ends. */
const unwritten = new Map<string, Shelved<Game>>();

function shelf(): Shelf<Game> {
  return new Shelf(FORMAT, (message) => warnings.push(printable(message)));
}

export function takeWarnings(): string[] {
  return warnings.splice(0);
}

/** Newest first. */
function savedGames(): Shelved<Game>[] {
  const written = shelf()
    .list()
    .filter(({ id }) => !unwritten.has(id));
  return [...written, ...unwritten.values()].sort((a, b) => b.savedAt - a.savedAt);
}

/** A keeper for a new game, or one that takes over a saved game. */
export function keeperOf(formerId?: string): Keeper & { readonly id: string } {
  const { id, save, discard } = shelf().slot(formerId);
  if (formerId !== undefined) unwritten.delete(formerId);
  return {
    id,
    save(game) {
      if (save(toStoredGame(game))) unwritten.delete(id);
      else unwritten.set(id, { id, data: game, savedAt: Date.now() });
      return !unwritten.has(id);
    },
    discard() {
      unwritten.delete(id);
      discard();
    },
  };
}

/** Takes over a saved game as it is now: another copy may have played on since it was listed. */
export function resumed({ id, data }: Shelved<Game>): { game: Game; keeper: Keeper } {
  const held = unwritten.get(id);
  const keeper = keeperOf(id);
  const game = (held ?? savedGames().find((saved) => saved.id === keeper.id))?.data ?? data;
  keeper.save(game);
  return { game, keeper };
}

/** A copy from paper goes on with the game that an earlier hint on it began, if there is one. */
export function continued(copy: Game): { game: Game; keeper?: Keeper } {
  const puzzle = toPuzzleObject(copy.puzzle);
  const sheet = sheetNow(copy);
  const saved = savedGames().find(
    ({ data }) => isDeepStrictEqual(toPuzzleObject(data.puzzle), puzzle) && caughtUp(data, sheet),
  );
  if (!saved) return { game: copy };
  const { game, keeper } = resumed(saved);
  return { game: caughtUp(game, sheet) ?? game, keeper };
}

/** The saved games, read afresh when the screen comes to the top or `revision` changes. Trouble opens a page. */
export function useSavedGames(revision = 0): readonly Shelved<Game>[] {
  const { theme, open } = useShell();
  const isActive = useIsActive();
  const games = useMemo(() => (isActive ? savedGames() : []), [isActive, revision]);
  useEffect(() => {
    const messages = isActive ? takeWarnings() : [];
    if (messages.length > 0) open({ screen: 'reader', title: theme.warning('Saved games'), content: messages });
  });
  return games;
}
