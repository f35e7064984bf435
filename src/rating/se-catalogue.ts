import { EXPLAINER } from '../../techniques/explainer-preset.ts';
import { backtracking } from '../solver/backtracking.ts';
import type { Technique } from '../step/technique.ts';

/** The Sudoku Explainer preset. Its path ends where its techniques do, unless the guess is switched on. */
export const SE_CATALOGUE: readonly Technique[] = [...EXPLAINER, { ...backtracking, optional: true }];
