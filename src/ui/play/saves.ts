import { isDeepStrictEqual } from 'node:util';
import { useEffect, useMemo } from 'react';
import { printable } from '../../formats/printable.ts';
import { toPuzzleObject } from '../../formats/puzzle-object.ts';
import { type Game, isSolved, sheetNow } from '../../learn/game/game.ts';
import { caughtUp } from '../../learn/game/moves.ts';
import { fromStoredGame, GAME_VERSION, toStoredGame } from '../../learn/game/stored.ts';
import { Shelf, type Shelved, type Slot } from '../../system/shelf.ts';
import { useIsActive, useShell } from '../frame/shell.ts';

/** Where one game is kept while it is played. */
export interface Keeper {
  /** Returns whether the game reached the disk. */
  save(game: Game): boolean;
  discard(): void;
}

const FORMAT = { folder: 'games', noun: 'saved game', version: GAME_VERSION, read: fromStoredGame };

/** A solved game's file begins with this, so that a long shelf of them costs the home screen nothing. */
const SOLVED = 'solved-';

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

/** The unfinished games, newest first, and then the solved ones if they are wanted. */
function savedGames(withSolved = false): Shelved<Game>[] {
  const written = shelf().list((id) => !unwritten.has(id) && (withSolved || !id.startsWith(SOLVED)));
  const games = [...written, ...unwritten.values()].sort((a, b) => b.savedAt - a.savedAt);
  return [...games.filter(({ data }) => !isSolved(data)), ...games.filter(({ data }) => withSolved && isSolved(data))];
}

/** A keeper for a new game, or one that takes over a saved game. */
export function keeperOf(formerId?: string): Keeper & { readonly id: string } {
  const takeOver = (id: string | undefined, prefix?: string): Slot => {
    if (id !== undefined) unwritten.delete(id);
    return shelf().slot(id, prefix);
  };
  let slot = takeOver(formerId);
  return {
    id: slot.id,
    save(game) {
      if (isSolved(game) && !slot.id.startsWith(SOLVED)) slot = takeOver(slot.id, SOLVED);
      const { id, save } = slot;
      if (save(toStoredGame(game))) unwritten.delete(id);
      else unwritten.set(id, { id, data: game, savedAt: Date.now() });
      return !unwritten.has(id);
    },
    discard() {
      unwritten.delete(slot.id);
      slot.discard();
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
export function useSavedGames(revision = 0, withSolved = false): readonly Shelved<Game>[] {
  const { theme, open } = useShell();
  const isActive = useIsActive();
  const games = useMemo(() => (isActive ? savedGames(withSolved) : []), [isActive, revision, withSolved]);
  useEffect(() => {
    const messages = isActive ? takeWarnings() : [];
    if (messages.length > 0) open({ screen: 'reader', title: theme.warning('Saved games'), content: messages });
  });
  return games;
}
