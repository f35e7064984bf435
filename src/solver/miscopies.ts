// The single slips that a person makes in copying a puzzle, each as the change that would undo it.
import { digitBit, digitsOf } from '../grid/digits.ts';
import type { GridParts } from '../grid/grid.ts';
import { type Layout, outlineOf } from '../grid/layout.ts';
import { type CageRule, type Rules, sumsOf } from '../grid/rules.ts';
import { cellsLabelled, neighboursOf, pieceAt } from '../grid/shapes.ts';

interface GivenSuspect {
  readonly kind: 'given';
  readonly cell: number;
  readonly digit: number;
  /** What may have been printed: another digit in this cell, or this one in the next. Absent if the cell was blank. */
  readonly meant?: { readonly cell: number; readonly digit: number };
}

interface SumSuspect {
  readonly kind: 'sum';
  /** The cage's first. */
  readonly cell: number;
  readonly sum: number;
  readonly meant: number;
}

/** A cell on the wrong side of a line. */
interface OutlineSuspect {
  readonly kind: 'cage' | 'region';
  readonly cell: number;
  /** A cell of the cage or region that it belongs to. With `swaps`, the two change places. */
  readonly joins: number;
  readonly swaps?: boolean;
}

export type Suspect = GivenSuspect | SumSuspect | OutlineSuspect;

/** The copy with a slip undone. Its rules may describe no grid. */
export function corrected<Copy extends GridParts>(copy: Copy, suspect: Suspect): Copy {
  const { rules, givens } = copy;
  const { cages = [], regions = [] } = rules;
  const { cell } = suspect;
  const under = (change: Partial<Rules>): Copy => ({ ...copy, rules: { ...rules, ...change } });
  switch (suspect.kind) {
    case 'given': {
      const { meant } = suspect;
      return { ...copy, givens: givens.with(cell, 0).with(meant?.cell ?? cell, meant?.digit ?? 0) };
    }
    case 'sum':
      return under({
        cages: cages.map((cage) => (cage.cells.includes(cell) ? { ...cage, sum: suspect.meant } : cage)),
      });
    case 'cage': {
      const moved = ({ cells, ...cage }: CageRule): CageRule => ({
        ...cage,
        cells: cells.includes(suspect.joins) ? [...cells, cell] : cells.filter((other) => other !== cell),
      });
      return under({ cages: cages.map(moved) });
    }
    case 'region': {
      const moved = regions.with(cell, regions[suspect.joins]);
      return under({ regions: suspect.swaps ? moved.with(suspect.joins, regions[cell]) : moved });
    }
  }
}

/** No digit in the cell, another digit, or its digit in an empty cell beside, above or below. */
export function givenSlips({ rules, givens }: GridParts, cell: number): Suspect[] {
  const { size, allDigits } = outlineOf(rules);
  const given = { kind: 'given', cell, digit: givens[cell] } as const;
  // One cell too far at the end of a row is the start of the next.
  const neighbours = [cell - 1, cell + 1, cell - size, cell + size].filter((other) => givens[other] === 0);
  return [
    given,
    ...digitsOf(allDigits & ~digitBit(given.digit)).map((digit) => ({ ...given, meant: { cell, digit } })),
    ...neighbours.map((other) => ({ ...given, meant: { cell: other, digit: given.digit } })),
  ];
}

/** What the sums add up to, what a full grid does, and the cells that no sum covers. */
export function tallyOf({ cages, cageOf, houseSum, size }: Layout): {
  total: number;
  full: number;
  uncovered: number[];
} {
  return {
    total: cages.reduce((total, { sum = 0 }) => total + sum, 0),
    full: size * houseSum,
    uncovered: [...cageOf.keys()].filter((cell) => cageOf[cell]?.sum === undefined),
  };
}

/** The other sums that a cage could have. Where sums cover the grid, their total leaves at most one. */
export function sumSlips(layout: Layout, index: number): Suspect[] {
  const { cells, sum } = layout.cages[index];
  if (sum === undefined) return [];
  const { total, full, uncovered } = tallyOf(layout);
  const { least, most } = sumsOf(cells.length, layout.size);
  return Array.from({ length: Math.max(0, most - least + 1) }, (_, at) => least + at)
    .filter((meant) => meant !== sum && (uncovered.length > 0 || total - sum + meant === full))
    .map((meant) => ({ kind: 'sum', cell: cells[0], sum, meant }));
}

/** Each cell with each cage beside it that it could join. Printed cages are in one piece. */
export function cageSlips({ size, cageOf }: Layout): Suspect[] {
  const labels = cageOf.map((cage) => cage?.index ?? -1);
  const neighbours = neighboursOf(size);
  return labels.flatMap((own, cell) =>
    [...new Set(neighbours[cell].map((next) => labels[next]))]
      .filter((other) => other !== own && other >= 0)
      .filter((other) => own < 0 || isOnePiece(labels.with(cell, other), own, neighbours))
      .map((other): Suspect => ({ kind: 'cage', cell, joins: labels.indexOf(other) })),
  );
}

/** The moves of a cell to a region that is short of one, and the swaps of two cells, that leave both regions in one piece. */
export function regionSlips(copy: GridParts): Suspect[] {
  const { size, regions = [] } = copy.rules;
  const neighbours = neighboursOf(size);
  const touches = (cell: number, region: number): boolean => neighbours[cell].some((next) => regions[next] === region);
  return regions.flatMap((own, cell) =>
    regions.flatMap((other, joins): Suspect | [] => {
      if (own === other || other < 0 || !touches(cell, other)) return [];
      const swaps = cellsLabelled(regions, other).length === size;
      if (swaps ? joins < cell || !touches(joins, own) : joins !== regions.indexOf(other)) return [];
      const suspect = { kind: 'region', cell, joins, swaps } as const;
      const after = corrected(copy, suspect).rules.regions ?? [];
      return [own, other].every((region) => region < 0 || isOnePiece(after, region, neighbours)) ? suspect : [];
    }),
  );
}

export function hasWholeRegions({ rules: { size, regions = [] } }: GridParts): boolean {
  const neighbours = neighboursOf(size);
  return [...new Set(regions)].every((region) => isOnePiece(regions, region, neighbours));
}

function isOnePiece(labels: readonly number[], label: number, neighbours: readonly (readonly number[])[]): boolean {
  const cells = cellsLabelled(labels, label);
  return cells.length > 0 && pieceAt(labels, cells[0], neighbours).length === cells.length;
}
