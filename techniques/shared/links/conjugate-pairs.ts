import type { Board } from '../../../src/grid/board.ts';
import { bitsOf, countOf } from '../../../src/grid/digits.ts';
import type { House, Layout } from '../../../src/grid/layout.ts';
import { perDigit } from '../../../src/grid/memo.ts';
import { sharedGroup } from '../../../src/grid/sight.ts';
import { sayCells } from '../../../src/step/wording.ts';

/** The only two places for a digit in a house. */
export interface ConjugatePair {
  readonly house: House;
  readonly from: number;
  readonly to: number;
}

/** A digit's strong links. A pair that is alone in two houses is listed once, under its row or column. */
export const conjugatePairs: (board: Board, digit: number) => readonly ConjugatePair[] = perDigit((board, digit) => {
  const links: ConjugatePair[] = [];
  for (const house of board.layout.houses) {
    const places = board.places(house, digit);
    if (countOf(places) !== 2) continue;
    const from = house.cells[bitsOf(places)[0]];
    const to = house.cells[bitsOf(places)[1]];
    if (isLine(house) || !links.some((link) => link.from === from && link.to === to)) links.push({ house, from, to });
  }
  return links;
});

export function isLine({ kind }: House): boolean {
  return kind === 'row' || kind === 'column';
}

/** For each cell, its line at right angles to this row or column. */
export function linesAcross(layout: Layout, line: House): readonly House[] {
  return line.kind === 'row' ? layout.columnOf : layout.rowOf;
}

export function reversed({ house, from, to }: ConjugatePair): ConjugatePair {
  return { house, from: to, to: from };
}

/** "in row 2 the 5 can only go in r2c1 or r2c5" */
export function sayConjugatePair(layout: Layout, digit: number, { house, from, to }: ConjugatePair): string {
  return `in ${house.name} the ${digit} can only go in ${sayCells(layout, [Math.min(from, to), Math.max(from, to)], 'or')}`;
}

/** The name of a house or cage through which two cells see each other. */
export function sayShared(layout: Layout, a: number, b: number): string {
  return sharedGroup(layout, [a, b])?.name ?? 'a house';
}
