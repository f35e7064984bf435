import type * as Library from '../../types/index.d.ts';
import type { DrawnStep } from '../export/overlay.ts';
import { stepSvg } from '../export/svg.ts';
import { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import { applyEffects } from '../grid/grid.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { effectsFault } from '../step/proof/checker.ts';
import { readEffects, readProof } from '../step/proof/truth-object.ts';
import { checkGrid } from './arguments.ts';
import { fromPictureObject, proofPicture } from './picture-object.ts';

/** What a caller's step does. Throws a PuzzleError if it names a candidate that the position lacks. */
function effectsOn(board: Board, step: Pick<Library.Step, 'placements' | 'eliminations'>): Effects {
  const effects = orFault(() => readEffects(board.layout, step));
  if (effects instanceof PuzzleError)
    throw new PuzzleError(effects.code, `The step cannot be read: ${effects.message}.`);
  const fault = effectsFault(board, effects);
  if (fault) throw new PuzzleError('bad-step', `The step does not fit this position: ${fault}.`);
  return effects;
}

export const applyStep: typeof Library.applyStep = (grid, step) =>
  applyEffects(grid, effectsOn(Board.of(checkGrid(grid)), step));

export const toSvg: typeof Library.toSvg = (grid, step) =>
  stepSvg(checkGrid(grid), step && drawn(Board.of(grid), step));

function drawn(board: Board, step: Library.Step): DrawnStep {
  if ('steps' in step) throw new TypeError('toSvg draws one step: pass one of the steps of a hint or a log.');
  const { title, notation, picture, proof = [] } = step;
  return {
    ...effectsOn(board, step),
    title,
    notation,
    picture: picture ? fromPictureObject(board.layout, picture) : proofPicture(board, readProof(board.layout, proof)),
  };
}
