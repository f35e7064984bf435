import { GameScreen } from './game.tsx';
import { Games } from './games.tsx';
import { NewGame } from './new-game.tsx';
import { Start } from './start.tsx';

/** The screens of a game, by the name that a route calls each. */
export const PLAY_SCREENS = {
  play: Start,
  game: GameScreen,
  newGame: NewGame,
  games: Games,
};
