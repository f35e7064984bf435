import type { Variant } from '../../types/generate.d.ts';
import type { Rules } from '../grid/rules.ts';
import type { Fill } from './fill.ts';
import type { Symmetry } from './geometry.ts';

export type { Variant };

export const VARIANTS: readonly Variant[] = ['classic', 'latin', 'diagonal', 'jigsaw', 'killer'];

/** The kind of puzzle to make, whatever its difficulty. */
export interface Recipe {
  /** Rules that apply together. None for classic. */
  readonly variants?: readonly Variant[];
  /** 9 by default. */
  readonly size?: number;
  readonly symmetry?: Symmetry;
  readonly fill?: Fill;
  /** Leave at least this many givens. By default, every given that is left is needed. */
  readonly clues?: number;
}

/** A puzzle with exactly one solution, in the light form that the generator works on. */
export interface Draft {
  readonly rules: Rules;
  readonly givens: readonly number[];
  readonly solution: readonly number[];
}
