import { TECHNIQUES } from '../techniques/index.ts';
import { backtracking } from './solver/backtracking.ts';
import { select } from './solver/selection.ts';
import type { Technique } from './step/technique.ts';

/** Every technique in pipeline order: the deductions, and then the guess, which belongs to the solver. */
export const CATALOGUE: readonly Technique[] = [...TECHNIQUES, backtracking];

/** The pipeline as it runs when nothing is switched on or off. */
export const DEFAULT_PIPELINE: readonly Technique[] = select(CATALOGUE);
