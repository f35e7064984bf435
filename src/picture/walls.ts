// What parts neighbouring cells, and the regions or cages that follow from it.
import type { Cell } from './cells.ts';
import { mean, quantile, range } from './numbers.ts';
import { colourDistance, MARGIN, TILE, type Tile } from './tiles.ts';

/** The edge between a cell and the one to its right or below it. */
export interface Wall {
  readonly one: number;
  readonly other: number;
  readonly strength: number;
}

/** A number for each cell, the same for those of one piece. */
export type Pieces = readonly number[];

/** Weakest first. `below` tells the lower neighbour from the right one. */
function wallsOf(cells: readonly Cell[], measure: (one: Cell, other: Cell, below: boolean) => number): Wall[] {
  const size = Math.sqrt(cells.length);
  const walls = cells.flatMap((cell, one) =>
    [...((one + 1) % size ? [one + 1] : []), one + size]
      .filter((other) => other < cells.length)
      .map((other) => ({ one, other, strength: measure(cell, cells[other], other === one + size) })),
  );
  return walls.sort((one, other) => one.strength - other.strength);
}

/** The ink of the half of a line that lies in this tile. Most of its length must show it, so digits do not count. */
function halfLine({ distances }: Tile, level: boolean, first: number): number {
  const inkAcross = (along: number): number =>
    mean(range(5).map((step) => distances[level ? (first + step) * TILE + along : along * TILE + first + step]));
  return quantile(range(12).map((step) => inkAcross(21 + 2 * step)));
}

export function lineWalls(cells: readonly Cell[]): Wall[] {
  return wallsOf(
    cells,
    (one, other, below) => halfLine(one.tile, below, TILE - MARGIN - 5) + halfLine(other.tile, below, MARGIN),
  );
}

/** For themes where a border is no thicker than the gap between tiles, but lighter. */
export function lightWalls(cells: readonly Cell[]): Wall[] {
  return wallsOf(cells, (_, { tile: { pixels } }, below) => {
    const middle = range(12).map((step) => (below ? MARGIN * TILE + 21 + 2 * step : (21 + 2 * step) * TILE + MARGIN));
    return quantile(middle.map((at) => mean([...pixels.subarray(3 * at, 3 * at + 3)])));
  });
}

export function colourWalls(cells: readonly Cell[]): Wall[] {
  return wallsOf(cells, (one, other) => Math.max(2, colourDistance(one.tile.ground, other.tile.ground)));
}

export function outlineWalls(cells: readonly Cell[]): Wall[] {
  return wallsOf(cells, (one, other, below) =>
    Math.max(0.1, one.smallPrint().outline[below ? 2 : 1] + other.smallPrint().outline[below ? 0 : 3]),
  );
}

/** Joins cells across the weakest walls first, wherever `mayJoin` lets it. Pieces are numbered in reading order. */
export function join(walls: readonly Wall[], mayJoin: (cells: readonly number[], wall: Wall) => boolean): Pieces {
  const pieceOf = range(Math.max(...walls.map(({ other }) => other)) + 1).map((cell) => [cell]);
  for (const wall of walls) {
    if (pieceOf[wall.one] === pieceOf[wall.other]) continue;
    const both = [...pieceOf[wall.one], ...pieceOf[wall.other]];
    if (mayJoin(both, wall)) for (const cell of both) pieceOf[cell] = both;
  }
  const order = [...new Set(pieceOf)];
  return pieceOf.map((piece) => order.indexOf(piece));
}

export function cellsOfPieces(pieces: Pieces): number[][] {
  return range(Math.max(...pieces) + 1).map((piece) => range(pieces.length).filter((cell) => pieces[cell] === piece));
}

/** How often a wall between pieces is plainly stronger than one within a piece: 1 if always, 0.5 if they are alike. */
export function agreement(walls: readonly Wall[], pieces: Pieces): number {
  const [between, inside] = [false, true].map((same) =>
    walls.filter(({ one, other }) => (pieces[one] === pieces[other]) === same).map(({ strength }) => strength),
  );
  const beats = (one: number, other: number): number => (one > 1.08 * other ? 1 : other > 1.08 * one ? 0 : 0.5);
  return mean(between.map((one) => mean(inside.map((other) => beats(one, other)))));
}
