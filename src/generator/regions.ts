import { layoutOf } from '../grid/layout.ts';
import type { Random } from '../grid/random.ts';
import { cellsLabelled, neighboursOf, pieceAt } from '../grid/shapes.ts';
import { partnersOf } from './draft.ts';

const TRADES_PER_CELL = 25;
/** The chance that a trade is kept, for each side of a cell that it adds to the borders. Keeps regions from fraying. */
const BORDER_TOLERANCE = 0.7;

/**
 * Connected regions of equal size, as a region for each cell: the boxes (or, for a prime size, the rows), after
 * many trades of cells across their borders. With `symmetric` they look the same after half a turn.
 */
export function drawRegions(size: number, symmetric: boolean, random: Random): number[] {
  const { boxOf, rowOf } = layoutOf({ size, boxes: true });
  const neighbours = neighboursOf(size);
  const partners = partnersOf(size, 'rotational');
  let regions = rowOf.map((row, cell) => (boxOf[cell] ?? row).number - 1);
  let border = borderLength(regions, neighbours);
  for (let trade = 0; trade < TRADES_PER_CELL * regions.length || looksRegular(regions, size); trade++) {
    const pair = pickTrade(regions, neighbours, random);
    if (!pair) continue;
    const traded = regions.slice();
    const [a, b] = pair;
    [traded[a], traded[b]] = [regions[b], regions[a]];
    if (symmetric) for (const cell of pair) traded[partners[cell]] = size - 1 - traded[cell];
    if (symmetric && pair.some((cell) => partners[cell] === cell)) continue;
    if (!pair.every((cell) => isWhole(traded, regions[cell], neighbours, size))) continue;
    const length = borderLength(traded, neighbours);
    if (random.next() >= BORDER_TOLERANCE ** (length - border)) continue;
    regions = traded;
    border = length;
  }
  const order = [...new Set(regions)];
  return regions.map((region) => order.indexOf(region));
}

type Neighbours = readonly (readonly number[])[];

/** Two cells of different regions, each touching the other's region. */
function pickTrade(regions: readonly number[], neighbours: Neighbours, random: Random): [number, number] | undefined {
  const cell = random.below(regions.length);
  const across = regions[random.pick(neighbours[cell])];
  if (across === regions[cell]) return undefined;
  const offers: number[] = [];
  for (let other = 0; other < regions.length; other++) {
    if (regions[other] === across && neighbours[other].some((next) => regions[next] === regions[cell]))
      offers.push(other);
  }
  return [cell, random.pick(offers)];
}

/** Whether a region is one piece of the right size. */
function isWhole(regions: readonly number[], region: number, neighbours: Neighbours, size: number): boolean {
  const piece = pieceAt(regions, regions.indexOf(region), neighbours);
  return piece.length === size && regions.filter((other) => other === region).length === size;
}

function borderLength(regions: readonly number[], neighbours: Neighbours): number {
  let sides = 0;
  for (let cell = 0; cell < regions.length; cell++) {
    for (const next of neighbours[cell]) if (next > cell && regions[next] !== regions[cell]) sides++;
  }
  return sides;
}

/** A region that is a whole line adds no rule, and mostly rectangles make no jigsaw. */
function looksRegular(regions: readonly number[], size: number): boolean {
  let rectangles = 0;
  for (let region = 0; region < size; region++) {
    const cells = cellsLabelled(regions, region);
    const height = new Set(cells.map((cell) => Math.floor(cell / size))).size;
    const width = new Set(cells.map((cell) => cell % size)).size;
    if (height === 1 || width === 1) return true;
    if (height * width === size) rectangles++;
  }
  return 2 * rectangles > size;
}
