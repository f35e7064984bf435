import { CATALOGUE } from '../../catalogue.ts';
import { levelsOf } from '../../generator/request.ts';
import type { Grid } from '../../grid/grid.ts';
import { nextHint, ownChain } from '../../learn/game/coach.ts';
import { type Game, startGame } from '../../learn/game/game.ts';
import type { Hint, HintRequest } from '../../learn/game/hint.ts';
import { withAdvice } from '../../learn/game/refusal.ts';
import { Position } from '../../solver/position.ts';
import { type Slip, slipIn } from '../../solver/slips.ts';
import type { Technique } from '../../step/technique.ts';
import type { JobContext } from '../engine/jobs.ts';
import type { GameRequest } from './new-game.tsx';

/** What a game asks of the worker thread. */
export const PLAY_JOBS = {
  startGame({ grid, label }: { grid: Grid; label?: string }, { limits }: JobContext): Game {
    try {
      return startGame(grid, label, limits);
    } catch (error) {
      throw withAdvice(error, grid, limits);
    }
  },

  slip: (copy: Grid, { limits }: JobContext): Slip | undefined => slipIn(copy, limits),

  async generateGame(request: GameRequest): Promise<Game> {
    if ('passed' in request) {
      const { practiceGame, puzzleFrom } = await import('../../learn/practice.ts');
      return practiceGame(await puzzleFrom(request.passed, request.seed));
    }
    const { generate } = await import('../../generator/generate.ts');
    const { value } = await generate(request).next();
    return { ...startGame(value.puzzle), level: levelsOf(request)[0] };
  },

  /** A game from the course keeps its hints to the lessons so far, for as long as those have a step. */
  hint(
    { request, only, solution }: { request: HintRequest; only?: readonly string[]; solution: readonly number[] },
    { techniques, limits, path }: JobContext,
  ): Hint | undefined {
    const opened = (usable: readonly Technique[]): Position =>
      Position.open(request.position, usable, { limits, uniqueness: { kind: 'unique', solution } });
    if (request.chain !== undefined) return ownChain(opened([]), request.chain);
    const known = only && CATALOGUE.filter(({ id }) => only.includes(id));
    return (known && nextHint(opened(known), request.marks, path)) ?? nextHint(opened(techniques), request.marks, path);
  },
};
