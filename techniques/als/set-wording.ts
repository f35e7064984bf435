import { digitsOf } from '../../src/grid/digits.ts';
import type { Layout } from '../../src/grid/layout.ts';
import type { Part, Role } from '../../src/step/picture.ts';
import { capitalised, sayCells, sayCount, sayDigits } from '../../src/step/wording.ts';
import { type AlmostLockedSet, candidatesFor, setName } from './sets.ts';

const ROLES: readonly Role[] = ['set-a', 'set-b', 'set-c', 'set-d'];

/** Names the sets, a line each, and says what makes them useful. */
export function introduceSets(layout: Layout, sets: readonly AlmostLockedSet[]): string[] {
  if (sets.length === 0) return [];
  const lines = sets.map(({ cluster: { cells, home }, digits }, index) => {
    const where = cells.length > 1 ? ` in ${home.name}: ${sayCount(cells.length)} cells` : ': one cell';
    const what = `${sayCount(cells.length + 1)} digits, ${sayDigits(digits)}`;
    return `${capitalised(setName(index))} is ${sayCells(layout, cells)}${where} with ${what}.`;
  });
  const subject = sets.length > 1 ? 'Each set' : 'It';
  return [...lines, `${subject} is almost locked: if it loses one of its digits, it must use all the others.`];
}

export function drawSets(sets: readonly AlmostLockedSet[]): Part[] {
  return sets.map((set, index) => ({
    role: ROLES[index % ROLES.length],
    label: setName(index),
    cells: set.cluster.cells,
    candidates: digitsOf(set.digits).flatMap((digit) => candidatesFor(set, digit)),
  }));
}
