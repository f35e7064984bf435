import type * as Library from '../../types/index.d.ts';
import type { DrawnStep } from '../export/overlay.ts';
import { stepSvg } from '../export/svg.ts';
import { Board } from '../grid/board.ts';
import { proofPicture } from '../step/proof/proof-picture.ts';
import { readProof } from '../step/proof/truth-object.ts';
import { checkGrid } from './arguments.ts';
import { fromPictureObject } from './picture-object.ts';
import { effectsOn } from './step-effects.ts';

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
