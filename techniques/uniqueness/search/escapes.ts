// What follows once some roof of a deadly pattern must take an extra. These hold for a pattern of any shape.

import { type Board, cellsAt } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, countOf, digitBit, digitsOf, isSingle, lowestDigit } from '../../../src/grid/digits.ts';
import type { Group, House } from '../../../src/grid/layout.ts';
import { sharedHouses } from '../../../src/grid/sight.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { tightSets, unionOf } from '../../../src/step/tight-sets.ts';
import { digitsIn, seeingAll } from '../../../src/step/victims.ts';
import { type Avoidance, type Deadly, digitsAt, type Escape } from './deadly.ts';

export type Avoidances = readonly Finding<Avoidance>[];

export const NO_AVOIDANCES: Avoidances = [];

/** A list of the one finding, or an empty list if it would remove nothing. */
export function avoiding(deadly: Deadly, way: Escape, eliminations: readonly Candidate[]): Avoidances {
  return eliminations.length > 0
    ? [{ placements: NONE, eliminations, pattern: { deadly, escape: way } }]
    : NO_AVOIDANCES;
}

/** Type 1: the only roof takes an extra. */
export function loneRoof(board: Board, deadly: Deadly): Avoidances {
  const { roofs } = deadly;
  if (roofs.length !== 1) return NO_AVOIDANCES;
  return avoiding(deadly, { kind: 'lone' }, board.candidatesIn(roofs, digitsAt(deadly, roofs[0])));
}

/** Type 2: one of the roofs takes the only extra digit. */
export function sharedExtra(board: Board, deadly: Deadly): Avoidances {
  const { roofs, extras } = deadly;
  if (roofs.length < 2 || !isSingle(extras)) return NO_AVOIDANCES;
  return avoiding(deadly, { kind: 'shared' }, seeingAll(board, lowestDigit(extras), roofs));
}

/** Type 3: the extras make a naked subset of `size` digits with other cells of a group that holds all the roofs. */
export function nakedWithExtras(board: Board, deadly: Deadly, group: Group, size: number): Avoidances {
  const { roofs, extras } = deadly;
  const options = group.cells.map((cell) => (roofs.includes(cell) ? 0 : board.candidates(cell)));
  const roofPlace = group.cells.indexOf(roofs[0]);
  options[roofPlace] = extras;
  return tightSets(options, options.length, size).flatMap((places) => {
    if (!(places & (1 << roofPlace))) return NO_AVOIDANCES;
    const cells = bitsOf(places & ~(1 << roofPlace)).map((place) => group.cells[place]);
    const digits = unionOf(options, places);
    const eliminations = digitsIn(board, digits, group.set.minus(CellSet.of([...cells, ...roofs])));
    return avoiding(deadly, { kind: 'naked', groups: [group], cells, digits }, eliminations);
  });
}

/** Type 3 in every house of the roofs, smallest subset first. */
export function* everyNakedWithExtras(board: Board, deadly: Deadly): Generator<Finding<Avoidance>> {
  if (deadly.roofs.length < 2 || isSingle(deadly.extras)) return;
  const houses = sharedHouses(board.layout, deadly.roofs);
  for (let size = countOf(deadly.extras); size < board.layout.size - 1; size++) {
    for (const house of houses) {
      const others = countOf(board.openPlaces(house)) - deadly.roofs.length;
      if (size <= others) yield* nakedWithExtras(board, deadly, house, size);
    }
  }
}

/** Type 3, hidden: two roofs take at most one digit of the pair, so they count as one place for a hidden subset. */
export function hiddenWithRoofs(board: Board, deadly: Deadly, house: House, size: number): Avoidances {
  const pair = digitsAt(deadly, deadly.roofs[0]);
  const roofPlaces = deadly.roofs.reduce((places, roof) => places | (1 << house.cells.indexOf(roof)), 0);
  const options = digitsOf(board.layout.allDigits).map((digit) => board.places(house, digit));
  const usable = options.reduce((all, places, at) => (places ? all | (1 << at) : all), 0) & ~deadly.extras;
  const findings: Finding<Avoidance>[] = [];
  for (let digits = pair; digits <= usable; digits = (digits + 1) | pair) {
    if (digits & ~usable || countOf(digits) !== size) continue;
    const places = unionOf(options, digits) & ~roofPlaces;
    if (countOf(places) !== size - 1) continue;
    const cells = cellsAt(house, places);
    const eliminations = board.candidatesIn(cells, board.layout.allDigits & ~digits);
    findings.push(...avoiding(deadly, { kind: 'hidden', house, cells, digits }, eliminations));
  }
  return findings;
}

/** In this house the digit can only go in these two cells. */
export function isConfined(board: Board, house: House, digit: number, a: number, b: number): boolean {
  const places = board.places(house, digit);
  return places !== 0 && countOf(places) === Number(board.has(a, digit)) + Number(board.has(b, digit));
}

/** Type 4: one of two roofs takes a digit of the pattern that is confined to them, so the other takes an extra. */
export function lockedInRoofs(board: Board, deadly: Deadly): Avoidances {
  if (deadly.roofs.length !== 2) return NO_AVOIDANCES;
  const [a, b] = deadly.roofs;
  const houses = sharedHouses(board.layout, deadly.roofs);
  return digitsOf(digitsAt(deadly, a) & digitsAt(deadly, b)).flatMap((digit) => {
    const house = houses.find((shared) => isConfined(board, shared, digit, a, b));
    if (!house) return NO_AVOIDANCES;
    const others = (roof: number): Candidate[] => board.candidatesIn([roof], digitsAt(deadly, roof) & ~digitBit(digit));
    return avoiding(deadly, { kind: 'locked', houses: [house], digit }, deadly.roofs.flatMap(others));
  });
}

/** Types 1, 2, 4 and 3 in turn, for the patterns that have one technique for them all. */
export function* everyEscape(board: Board, deadly: Deadly): Generator<Finding<Avoidance>> {
  for (const use of [loneRoof, sharedExtra, lockedInRoofs, everyNakedWithExtras]) yield* use(board, deadly);
}
