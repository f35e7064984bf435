import type { Request } from '../../generator/request.ts';
import type { Grid } from '../../grid/grid.ts';
import { type Hint, type HintRequest, nextHint } from '../../learn/game/coach.ts';
import { type Game, startGame } from '../../learn/game/game.ts';
import type { JobContext } from '../engine/jobs.ts';

/** What a game asks of the worker thread. */
export const PLAY_JOBS = {
  startGame: ({ grid, label }: { grid: Grid; label?: string }): Game => startGame(grid, label),

  async generateGame(request: Request): Promise<Game> {
    const { generate } = await import('../../generator/generate.ts');
    const { value } = await generate(request).next();
    return { ...startGame(value.puzzle), level: request.level };
  },

  hint: (request: HintRequest, { techniques, limits }: JobContext): Hint | undefined =>
    nextHint(request, techniques, limits),
};
