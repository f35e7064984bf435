import type { Layout } from '../grid/layout.ts';

const TESTS = {
  /** The puzzle has been shown to have exactly one solution. */
  unique: (_: Layout, unique: boolean): boolean => unique,
  /** Boxes of any shape. */
  boxes: (layout: Layout): boolean => layout.boxes.length > 0,
  /** Rectangular boxes on a 9x9 grid. */
  bands: (layout: Layout): boolean => layout.boxShape !== undefined && layout.size === 9,
  regions: (layout: Layout): boolean => layout.rules.regions !== undefined,
  cages: (layout: Layout): boolean => layout.cages.length > 0,
  /** Cells see each other in more ways than by line and rectangular box. */
  variant: ({ rules, cages }: Layout): boolean => Boolean(rules.regions || rules.diagonals || cages.length),
  classic: (layout: Layout): boolean => layout.isClassic,
};

export type Need = keyof typeof TESTS;

export function meetsNeeds(needs: readonly Need[] | undefined, layout: Layout, unique: boolean): boolean {
  return needs === undefined || needs.every((need) => TESTS[need](layout, unique));
}

export function isNeed(value: unknown): value is Need {
  return typeof value === 'string' && Object.hasOwn(TESTS, value);
}
