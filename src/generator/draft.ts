import type { Symmetry, Variant } from '../../types/generate.d.ts';
import type { Rules } from '../grid/rules.ts';
import type { Fill } from './fill.ts';

export type { Symmetry, Variant };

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

export const SYMMETRIES: readonly Symmetry[] = ['none', 'rotational', 'mirror', 'diagonal'];

/** Each cell's partner: half a turn away, across the upright centre line, or across the main diagonal. */
export function partnersOf(size: number, symmetry: Symmetry): number[] {
  return Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    const column = cell % size;
    if (symmetry === 'rotational') return size * size - 1 - cell;
    if (symmetry === 'mirror') return row * size + size - 1 - column;
    return symmetry === 'diagonal' ? column * size + row : cell;
  });
}
