import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import type { Actions } from '../frame/bindings.ts';
import type { Shell } from '../frame/shell.ts';
import type { STEP_KEYS } from './keys.ts';

/** `grid` is the position before the step. */
export function stepActions(
  { open }: Shell,
  grid: Grid,
  step: ExplainedStep | undefined,
): Actions<(typeof STEP_KEYS)[number]['action']> {
  if (!step) return {};
  return { walk: !!step.picture.walk?.length && (() => open({ screen: 'walk', grid, step })) };
}
