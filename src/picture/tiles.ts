import type { Lattice } from './lattice.ts';
import { quantile, range, total } from './numbers.ts';
import { cv, type Mat, type Point, shrunk, straighten, withMats } from './opencv.ts';

/** A tile is one cell, straightened, with a margin around it. In pixels: */
export const TILE = 64;
export const MARGIN = 4;
export const CELL: number = TILE - 2 * MARGIN;

export type Colour = readonly number[];

export interface Tile {
  /** Red, green and blue. */
  readonly pixels: Uint8Array;
  readonly ground: Colour;
  /** How far each pixel's colour is from the ground. */
  readonly distances: Float32Array;
  /** The same from 0 to 255, as the networks take it: so dark themes and colours are all one to them. */
  readonly ink: Uint8Array;
}

/** The pixels of a tile that lie at least `inset` from its sides. */
export function within(inset: number, stride = 1): number[] {
  const steps = range((TILE - 2 * inset) / stride).map((step) => inset + step * stride);
  return steps.flatMap((y) => steps.map((x) => y * TILE + x));
}

const GROUND_SAMPLE = within(10, 2);
/** Where a cage's sum stands. */
export const CORNER: readonly number[] = within(8).filter((at) => at % TILE < 18 && at < 18 * TILE);
const SHADES = Uint8Array.from(range(1024), (level) => 255 * (level / 1023) ** 0.75);
export const MIDDLE: readonly number[] = within(12);

export function colourDistance(one: ArrayLike<number>, other: Colour, at = 0): number {
  const red = one[at] - other[0];
  const green = one[at + 1] - other[1];
  const blue = one[at + 2] - other[2];
  return Math.sqrt(0.3 * red * red + 0.55 * green * green + 0.15 * blue * blue);
}

function groundOf(pixels: Uint8Array): Colour {
  return range(3).map((channel) => {
    const counts = new Uint16Array(256);
    for (const at of GROUND_SAMPLE) counts[pixels[3 * at + channel]]++;
    let below = 0;
    return counts.findIndex((count) => {
      below += count;
      return below > GROUND_SAMPLE.length / 2;
    });
  });
}

/** Evens out all that is broader than a stroke. */
function withoutShadows(tiles: readonly Uint8Array[]): Uint8Array[] {
  const grounds = tiles.map(groundOf);
  const lightInk =
    total(tiles.map((pixels, cell) => total(GROUND_SAMPLE.map((at) => pixels[3 * at + 1] - grounds[cell][1])))) > 0;
  return withMats((keep) => {
    const [tile, light] = [keep(new cv.Mat(TILE, TILE, cv.CV_8UC3)), keep(new cv.Mat())];
    const stroke = keep(cv.getStructuringElement(cv.MORPH_RECT, new cv.Size(17, 17)));
    return tiles.map((pixels, cell) => {
      tile.data.set(pixels);
      cv.blur(tile, light, new cv.Size(3, 3));
      cv.morphologyEx(light, light, lightInk ? cv.MORPH_OPEN : cv.MORPH_CLOSE, stroke);
      const [even, lit, ground] = [new Uint8ClampedArray(pixels.length), light.data, grounds[cell]];
      for (let at = 0; at < even.length; at++)
        even[at] = ((pixels[at] + 16) * (ground[at % 3] + 16)) / (lit[at] + 16) - 16;
      return new Uint8Array(even.buffer);
    });
  });
}

/** Every cell in reading order. `zoom` enlarges their middles. scripts/picture-model/cells.py makes ink alike. */
export function cutTiles(image: Mat, lattice: Lattice, zoom = 1): Tile[] {
  const { size, pitch, nodes } = lattice;
  const scale = Math.min(1, (1.15 * CELL * zoom) / pitch);
  const straight = withMats((keep) => {
    const source = shrunk(image, scale, keep);
    return range(size * size).map((cell) => {
      const [x, y] = [cell % size, Math.floor(cell / size)];
      const corners = [nodes[y][x], nodes[y][x + 1], nodes[y + 1][x + 1], nodes[y + 1][x]];
      const centre = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 4, 0));
      const spread = (corner: Point, axis: number): number =>
        scale * (centre[axis] + ((corner[axis] - centre[axis]) * TILE) / CELL / zoom);
      const outer = corners.map((corner): Point => [spread(corner, 0), spread(corner, 1)]);
      return straighten(source, outer, TILE);
    });
  });
  const cut = (lattice.photographed ? withoutShadows(straight) : straight).map((pixels) => {
    const ground = groundOf(pixels);
    const distances = new Float32Array(TILE * TILE);
    for (let at = 0; at < distances.length; at++) distances[at] = colourDistance(pixels, ground, 3 * at);
    return { pixels, ground, distances, peak: peakOf(distances, MIDDLE) };
  });
  // Without a floor, the grain of an empty cell would be as black as a digit.
  const floor = Math.max(
    15,
    0.4 *
      quantile(
        cut.map(({ peak }) => peak),
        0.88,
      ),
  );
  return cut.map(({ peak, ...tile }) => ({ ...tile, ink: inkOf(tile.distances, Math.max(floor, peak)) }));
}

export function peakOf(distances: Float32Array, pixels: readonly number[]): number {
  return pixels.reduce((most, at) => Math.max(most, distances[at]), 1);
}

/** `full` is the distance that counts as black. */
export function inkOf(distances: Float32Array, full: number): Uint8Array {
  const ink = new Uint8Array(distances.length);
  for (let at = 0; at < ink.length; at++) ink[at] = SHADES[Math.min(1023, Math.round((1023 * distances[at]) / full))];
  return ink;
}
