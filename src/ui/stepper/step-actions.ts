import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import type { Actions } from '../frame/bindings.ts';
import type { Shell } from '../frame/shell.ts';
import { savePicture } from '../sharing.ts';
import type { STEP_KEYS } from './keys.ts';

/** `grid` is the position before the step. With no step, the position alone is posted or drawn. */
export function stepActions(
  shell: Shell,
  grid: Grid,
  step: ExplainedStep | undefined,
): Actions<(typeof STEP_KEYS)[number]['action']> {
  return {
    walk: !!step?.picture.walk?.length && (() => shell.open({ screen: 'walk', grid, step })),
    post: () => shell.open({ screen: 'post', grid, step }),
    picture: () => savePicture(shell, grid, step),
  };
}
