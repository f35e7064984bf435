// Reviews of everyday games, played by the easiest digits, and of games that are all lucky guesses.
import { GAME_VERSION, toStoredGame } from '../../src/learn/game/stored.ts';
import { gameOf } from '../learn/game/games.ts';
import { copiedOut, playedOut } from '../learn/played.ts';
import { atMost, type Bench, inRounds, type Row, timedStepdoku } from './measure.ts';

export function* review(bench: Bench): Generator<Row> {
  const slowest = (work: string, list: string, count: number, play, limit: number): Row => {
    const lines = bench.lines(`puzzles/${list}.txt`);
    const files = Array.from({ length: count }, (_, at) => {
      const game = play(gameOf(lines[Math.floor((at * lines.length) / count)]));
      return bench.write(`game-${at}.json`, JSON.stringify({ version: GAME_VERSION, ...toStoredGame(game) }));
    });
    const medians = inRounds(
      bench.runs,
      files.map((file) => () => timedStepdoku(['review', file])),
    ).map((runs) => runs[runs.length >> 1]);
    const [worst] = medians.sort((a, b) => b.seconds - a.seconds);
    return { work: `${work}, the slowest of ${count}`, ...worst, ...atMost(worst.seconds, limit, 's') };
  };
  yield slowest('review an everyday game', 'everyday', 10, playedOut, 2);
  yield slowest('review an everyday game of guesses', 'everyday', 10, copiedOut, 2);
  yield slowest('review a hardest game of guesses', 'hardest', 2, copiedOut, 6);
}
