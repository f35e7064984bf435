// A puzzle is a set of cells, each known only by what it belongs to: its houses, its cage and its given digit. Any
// disguise merely renames those. So the canonical form names them by their place in the whole, as graph labellers do:
// it tells them apart by their cells, and where some still look alike, it tries each in turn and keeps the least text.
import { digitsOf } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { type Group, layoutOf } from '../grid/layout.ts';

/** The houses, cages and digits of a puzzle are its points. */
interface Structure {
  /** For each point, what no disguise can change about it. */
  readonly kinds: readonly number[];
  /** For each cell, the points that it belongs to. */
  readonly cells: readonly (readonly number[])[];
}

/** A row may become a column. A digit's value and a cage's sum are added to theirs. */
const KINDS = { row: 0, column: 0, box: 1, diagonal: 2, digit: 3, cage: 13 };

/**
 * A text that two puzzles share exactly when one is the other in disguise: its digits relabelled, and its cells moved
 * in any way that keeps lines, boxes, diagonals and cages whole. Digits that are summed keep their values.
 * The puzzle must have one solution: the search visits each symmetry, and an empty grid has billions.
 */
export function canonicalForm(grid: Grid): string {
  const structure = structureOf(grid);
  return leastText(structure, Int32Array.from(structure.kinds));
}

function structureOf({ rules, givens, clues }: Grid): Structure {
  const { groups, groupsOf, houses, cages, allDigits } = layoutOf(rules);
  const isSummed = cages.some(({ sum }) => sum !== undefined);
  const pointOf = ({ kind, index }: Group): number => (kind === 'cage' ? houses.length + index : index);
  const kinds = [
    ...groups.map((group) => KINDS[group.kind] + (group.kind === 'cage' ? (group.sum ?? 0) : 0)),
    ...digitsOf(allDigits).map((digit) => KINDS.digit + (isSummed ? digit : 0)),
  ];
  const cells = groupsOf.map((own, cell) => {
    const digits = givens[cell] ? [givens[cell]] : clues && clues[cell] !== allDigits ? digitsOf(clues[cell]) : [];
    return [...own.map(pointOf), ...digits.map((digit) => groups.length + digit - 1)];
  });
  return { kinds, cells };
}

function leastText(structure: Structure, start: Int32Array): string {
  const colours = refined(structure, start);
  const sorted = colours.toSorted();
  const shared = sorted.find((colour, at) => colour === sorted[at + 1]);
  if (shared === undefined) return textOf(structure, colours, sorted);
  let unused = shared;
  while (colours.includes(unused)) unused = (unused + 1) | 0;
  let least = '';
  for (const [point, colour] of colours.entries()) {
    if (colour !== shared) continue;
    const text = leastText(structure, colours.with(point, unused));
    if (!least || text < least) least = text;
  }
  return least;
}

/**
 * Recolours each point by the colours that its cells belong to, for as long as that tells more points apart.
 * Two sums that collide only cost time: the colours never depend on the names, and the text does not use them.
 */
function refined({ cells }: Structure, start: Int32Array): Int32Array {
  let colours = start;
  for (let count = new Set(colours).size; count < colours.length; ) {
    const next = colours.map(scrambled);
    for (const points of cells) {
      let sum = 0;
      for (const point of points) sum += scrambled(colours[point]);
      const colour = scrambled(sum);
      for (const point of points) next[point] += colour;
    }
    const nextCount = new Set(next).size;
    if (nextCount <= count) break;
    [colours, count] = [next, nextCount];
  }
  return colours;
}

/** Spreads the bits, so that sums of different colours differ. */
function scrambled(value: number): number {
  let bits = Math.imul((value + 0x9e3779b9) | 0, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The whole structure, with each point named by the rank of its colour. */
function textOf({ kinds, cells }: Structure, colours: Int32Array, sorted: Int32Array): string {
  const ranks = Array.from(colours, (colour) => sorted.indexOf(colour));
  const named = cells.map((points) =>
    String.fromCharCode(...points.map((point) => ranks[point] + 1).sort((a, b) => a - b)),
  );
  return [Array.from(sorted, (colour) => kinds[colours.indexOf(colour)]), ...named.sort()].join('\0');
}
