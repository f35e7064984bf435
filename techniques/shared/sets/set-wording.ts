import { digitBit, digitsOf } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import type { Reason } from '../../../src/step/inference.ts';
import { type Part, SET_ROLES } from '../../../src/step/picture.ts';
import { cellTruth } from '../../../src/step/proof/truth.ts';
import { capitalised, sayCells, sayCount, sayDigits } from '../../../src/step/wording.ts';
import { type AlmostLockedSet, candidatesFor, setLetter, setName } from './sets.ts';

/** Names the sets, a line each, and says what makes them useful. */
export function introduceSets(layout: Layout, sets: readonly AlmostLockedSet[]): string[] {
  if (sets.length === 0) return [];
  const lines = sets.map(({ segment: { cells, home }, digits }, index) => {
    const where = cells.length > 1 ? ` in ${home.name}: ${sayCount(cells.length)} cells` : ': one cell';
    const what = `${sayCount(cells.length + 1)} digits, ${sayDigits(digits)}`;
    return `${capitalised(setName(index))} is ${sayCells(layout, cells)}${where} with ${what}.`;
  });
  const subject = sets.length > 1 ? 'Each set' : 'It';
  return [...lines, `${subject} is almost locked: if it loses one of its digits, it must use all the others.`];
}

/** Why a set that has lost one digit holds each of the others. */
export function lockedReason({ segment: { cells }, digits }: AlmostLockedSet, index: number, lost: number): Reason {
  const needs = ['has only', 'needs both'][cells.length - 1] ?? 'needs all of';
  const text = `without ${lost}, ${setName(index)} ${needs} ${sayDigits(digits & ~digitBit(lost))}`;
  return { kind: 'rule', truths: cells.map(cellTruth), text };
}

export function drawSets(sets: readonly AlmostLockedSet[]): Part[] {
  return sets.map((set, index) => ({
    role: SET_ROLES[index % SET_ROLES.length],
    label: setName(index),
    letter: setLetter(index),
    cells: set.segment.cells,
    candidates: digitsOf(set.digits).flatMap((digit) => candidatesFor(set, digit)),
  }));
}
