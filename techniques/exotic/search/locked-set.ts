// A house holds a digit at most once. If every candidate of N cells lies in one of N such links of a house and a digit,
// the N digits in those cells use up every link, each just once.

import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { countOf, type Digits, hasDigit } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import { type Line, listItem } from '../../../src/step/explanation.ts';
import { noteDigits } from '../../../src/step/notation.ts';
import { indexes, type Picture, type Role } from '../../../src/step/picture.ts';
import { cellTruth, type Truth } from '../../../src/step/proof/truth.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { digitsIn } from '../../../src/step/victims.ts';
import { sayDigits } from '../../../src/step/wording.ts';

/** A house with the digits that it links. */
export interface Sector {
  readonly house: House;
  readonly digits: Digits;
}

export interface LockedSet {
  readonly cells: readonly number[];
  readonly sectors: readonly Sector[];
}

const ROLES: Record<House['kind'], Role> = { row: 'set-a', column: 'set-b', box: 'set-c', diagonal: 'set-d' };

function linksOf({ sectors }: LockedSet, item: Candidate): number {
  return sectors.filter(({ house, digits }) => house.set.has(cellOf(item)) && hasDigit(digits, digitOf(item))).length;
}

/** Goes: a linked digit in the rest of its house, and a candidate of the set that would use two links at once. */
export function lockedSetFinding(board: Board, pattern: LockedSet): Finding<LockedSet> | undefined {
  const set = CellSet.of(pattern.cells);
  const outside = pattern.sectors.flatMap(({ house, digits }) => digitsIn(board, digits, house.set.minus(set)));
  const inside = board.candidatesIn(pattern.cells).filter((item) => linksOf(pattern, item) > 1);
  const eliminations = [...new Set([...outside, ...inside])];
  return eliminations.length > 0 ? { placements: NONE, eliminations, pattern } : undefined;
}

export function proveLockedSet({ pattern }: Finding<LockedSet>): Truth[] {
  return pattern.cells.map(cellTruth);
}

/** `27r2 38b3` */
export function noteSectors(sectors: readonly Sector[]): string {
  return sectors.map(({ house, digits }) => `${noteDigits(digits)}${house.id}`).join(' ');
}

/** The count that the conclusion rests on. `taken` says which cells are meant. */
export function sayLocking(taken: string, { pattern, eliminations }: Finding<LockedSet>): (string | Line)[] {
  const { cells, sectors } = pattern;
  const links = sectors.map(({ house, digits }) => listItem(`${sayDigits(digits)} in ${house.name}`));
  const counts = sectors.map(({ digits }) => countOf(digits));
  const doubled = eliminations.some((item) => cells.includes(cellOf(item)));
  return [
    `${taken} Every candidate in these cells is on this list:`,
    ...links,
    `A house holds a digit only once, so the list can fill at most ${counts.join(' + ')} = ${cells.length} cells. ` +
      `All ${cells.length} must be filled, so everything on the list is needed in them, and cannot be elsewhere in its house.` +
      (doubled
        ? ' A candidate that is on the list twice would use up two items for one cell, and so is false too.'
        : ''),
  ];
}

export function drawLockedSet(board: Board, { cells, sectors }: LockedSet, label: string): Picture {
  const set = CellSet.of(cells);
  const kinds = [...new Set(sectors.map(({ house }) => house.kind))];
  const links = kinds.map((kind) => {
    const own = sectors.filter(({ house }) => house.kind === kind);
    const candidates = own.flatMap(({ house, digits }) => digitsIn(board, digits, house.set.and(set)));
    const name = own[0].house.noun;
    const sentence = `Each of these digits is counted by its ${name}, which can hold it only once.`;
    return { role: ROLES[kind], label: `${name} links`, sentence, candidates };
  });
  const houses = indexes(sectors.map(({ house }) => house));
  return {
    parts: [
      { role: 'cover', label: 'houses', sentence: 'These are the houses by which the digits are counted.', houses },
      {
        role: 'pattern',
        label,
        sentence: `The ${label} has ${cells.length} cells to fill, and just as many digits to fill them with.`,
        cells,
      },
      ...links,
    ],
  };
}
