import type { Technique } from './technique.ts';

const BASIC_FAMILIES = ['singles', 'intersections', 'subsets'];
const BASIC_CAGE_STEPS = ['cage-last-cell', 'cage-combinations'];

/** Basics are the steps that a practised solver takes without counting them. */
export function isBasic({ id, family }: Pick<Technique, 'id' | 'family'>): boolean {
  return BASIC_FAMILIES.includes(family) || BASIC_CAGE_STEPS.includes(id);
}
