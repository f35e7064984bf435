import { type Lattice, turned } from './lattice.ts';
import { glanceAt, type LargeDigit, readLargeDigit, readSmallPrint, type SmallPrint } from './networks.ts';
import { best, mean, quantile, sample } from './numbers.ts';
import type { Mat } from './opencv.ts';
import { CELL, CORNER, cutTiles, inkOf, MIDDLE, peakOf, TILE, type Tile, within } from './tiles.ts';

export interface Cell extends LargeDigit {
  readonly tile: Tile;
  /** The likeliest large digit, or 0. */
  readonly digit: number;
  /** Read when first asked for, since it takes most of the time. */
  smallPrint(): SmallPrint;
  /** A second look at the corner, closer and by its own contrast. */
  corner(): SmallPrint;
}

const BLANK: LargeDigit = { odds: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0], handwritten: 0, turned: 0 };
const INKED = 130;
const INSIDE = within(8);
/** A digit's height in cells: that of a large pencil mark, the least that is read surely, and what is read best. */
const [MARK_HEIGHT, LEAST_HEIGHT, GOOD_HEIGHT] = [0.3, 0.38, 0.48];
const CORNER_SPAN = 50;
/** How many cells tell which way is up. */
const SAMPLE = 20;

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function hasInk({ ink }: Tile, pixels: readonly number[] = INSIDE, least: number = INKED): boolean {
  return pixels.some((at) => ink[at] > least);
}

/** What each cell holds, with the grid turned upright if its digits were not. Nothing if it holds no such digits. */
export function readCells(image: Mat, found: Lattice): Cell[] | undefined {
  const ways: { lattice: Lattice; tiles: Tile[]; lying: number }[] = [];
  for (let lattice = found; ways.length < 4; lattice = turned(lattice)) {
    const tiles = cutTiles(image, lattice);
    const inked = tiles.filter((tile) => hasInk(tile, MIDDLE));
    const seen = sample(inked, SAMPLE)
      .map(({ ink }) => glanceAt(ink))
      .filter(({ odds, turned }) => odds[0] < 0.5 || turned > 0.5);
    const lying = mean(seen.map(({ turned }) => turned));
    if (lying < 0.2) return cellsOf(image, lattice, tiles);
    ways.push({ lattice, tiles, lying });
  }
  const { lattice, tiles, lying } = best(ways, (way) => -way.lying);
  return lying < 0.4 ? cellsOf(image, lattice, tiles) : undefined;
}

function cellsOf(image: Mat, lattice: Lattice, tiles: readonly Tile[]): Cell[] {
  // Some programs draw their digits as small as others draw pencil marks.
  const heights = tiles.map(loneHeight);
  const lone = heights.filter(Boolean);
  const usual = quantile(lone, 0.75);
  const zoomed =
    lone.length > 1.5 * lattice.size && usual < LEAST_HEIGHT && cutTiles(image, lattice, GOOD_HEIGHT / usual);
  return tiles.map((tile, at) => {
    const marksOnly = zoomed && heights[at] < 0.82 * usual && (heights[at] > 0 || usual < MARK_HEIGHT);
    const filled = hasInk(tile, MIDDLE) && !marksOnly;
    const smallPrint = once(() => readSmallPrint(tile.ink));
    const seen = filled ? readLargeDigit((zoomed || tiles)[at].ink) : BLANK;
    const large = !lattice.photographed && isMark(seen, smallPrint) ? BLANK : seen;
    const digit = large.odds.indexOf(Math.max(...large.odds));
    const corner = once(() => readSmallPrint(inkOf(tile.distances, peakOf(tile.distances, CORNER)), CORNER_SPAN));
    return { ...large, tile, digit, smallPrint, corner };
  });
}

/** The middle one of several large pencil marks can pass for a digit, most of all a 5. */
function isMark({ odds }: LargeDigit, smallPrint: () => SmallPrint): boolean {
  const digit = odds.indexOf(Math.max(...odds));
  if (digit === 0 || (digit !== 5 && odds[digit] > 0.985)) return false;
  const { digits, units, tens } = smallPrint();
  return digits[digit] - units[digit] - tens[digit] > 0.9 && digits.filter((mark) => mark > 0.9).length > 1;
}

/** The height in cells of what may be one digit, alone in the middle of its cell; or 0. */
function loneHeight({ ink }: Tile): number {
  const inked = MIDDLE.filter((at) => ink[at] > INKED);
  const [across, down] = [inked.map((at) => at % TILE), inked.map((at) => Math.floor(at / TILE))].map((places) => {
    const [first, last] = [Math.min(...places), Math.max(...places) + 1];
    return { span: last - first, centred: Math.abs(first + last - TILE) < 10 };
  });
  return across.centred && down.centred && down.span > Math.max(6, across.span) ? down.span / CELL : 0;
}
