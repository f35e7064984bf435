import { randomInt } from 'node:crypto';
import type { Variant } from '../../generator/draft.ts';
import type { Request } from '../../generator/request.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import type { Level } from '../../step/technique.ts';

export const KINDS: readonly {
  readonly name: string;
  readonly variants: readonly Variant[];
  readonly about: string;
}[] = [
  { name: 'Classic', variants: [], about: 'rows, columns and boxes' },
  { name: 'Killer', variants: ['killer'], about: 'cages add up to their sums' },
  { name: 'Jigsaw', variants: ['jigsaw'], about: 'regions in place of boxes' },
  { name: 'Diagonal', variants: ['diagonal'], about: 'both diagonals count too' },
  { name: 'Latin', variants: ['latin'], about: 'only rows and columns' },
  { name: 'Diagonal killer', variants: ['diagonal', 'killer'], about: 'cages, and both diagonals' },
  { name: 'Jigsaw killer', variants: ['jigsaw', 'killer'], about: 'cages and regions' },
  { name: 'Diagonal jigsaw', variants: ['diagonal', 'jigsaw'], about: 'regions, and both diagonals' },
];

/** An easy puzzle keeps this share of its cells as givens: with none to spare it is a long hunt for a beginner. */
const EASY_GIVENS = 0.42;

export interface Choice {
  /** `lessons` is a classic puzzle from the techniques that the player has passed. */
  readonly level: Level | 'lessons';
  /** An index of `KINDS`. */
  readonly kind: number;
  readonly size: number;
}

export type GameRequest = Request | { readonly seed: number; readonly passed: readonly string[] };

export function requestOf({ level, kind, size }: Choice, passed: readonly string[]): GameRequest {
  const seed = randomInt(2 ** 32);
  if (level === 'lessons') return { seed, passed };
  const { variants } = KINDS[kind];
  const isGentle = level === 'easy' && !variants.includes('killer');
  const symmetry = variants.length === 0 && size === MAX_SIZE ? 'rotational' : 'none';
  return { seed, level, variants, size, symmetry, clues: isGentle ? Math.round(EASY_GIVENS * size ** 2) : 0 };
}
