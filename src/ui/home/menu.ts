import type { Game } from '../../learn/game/game.ts';
import { counted } from '../../step/wording.ts';
import { sayProgress } from '../play/game-text.ts';
import type { Route } from '../routes.ts';

interface MenuItem {
  /** The key that picks it at once. */
  readonly key: string;
  readonly name: string;
  readonly about: string;
  readonly route: Route;
  /** It wants doing today. */
  readonly isDue?: boolean;
}

const ALWAYS: readonly MenuItem[] = [
  { key: 'e', name: 'Examples', about: 'from easy to extreme, and every variant', route: { screen: 'examples' } },
  { key: 't', name: 'Type or paste', about: 'your own puzzle, for a hint or the answer', route: { screen: 'editor' } },
  { key: 'o', name: 'Open a file', about: 'of puzzles, or a photograph of one', route: { screen: 'files' } },
  {
    key: 's',
    name: 'Set a puzzle',
    about: 'of your own, rated as you go',
    route: { screen: 'editor', isSetting: true },
  },
  { key: 'p', name: 'Play', about: 'solve a fresh puzzle, with a coach', route: { screen: 'newGame' } },
  { key: 'l', name: 'Learn', about: 'lessons and drills, from the rules to nets', route: { screen: 'course' } },
  { key: 'd', name: 'Daily practice', about: 'a puzzle for your weakest technique', route: { screen: 'practice' } },
  {
    key: 'v',
    name: 'Review a game',
    about: 'your moves, with their reasons',
    route: { screen: 'games', reviews: true },
  },
  { key: 'y', name: 'Your progress', about: 'weak and strong techniques, and times', route: { screen: 'skills' } },
  { key: ',', name: 'Settings', about: 'techniques, path, colours and mouse', route: { screen: 'settings' } },
];

/** The home screen's choices. Games that were left unfinished come first. */
export function menuOf(games: readonly Game[], due: number): readonly MenuItem[] {
  const news = { about: `${counted(due, 'review')} due, and then a puzzle`, isDue: true };
  const items = ALWAYS.map((item) => (due > 0 && item.route.screen === 'practice' ? { ...item, ...news } : item));
  if (games.length === 0) return items;
  const about = games.length === 1 ? `your game: ${sayProgress(games[0])}` : `one of ${games.length} saved games`;
  return [{ key: 'r', name: 'Resume', about, route: { screen: 'games', resumesSole: true } }, ...items];
}
