import type { Symmetry } from '../../types/generate.d.ts';

export type { Symmetry };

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
