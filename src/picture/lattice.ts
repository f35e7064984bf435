// Tests each guess against the lines that the picture shows, and finds the corners of every cell of the best.
import { MAX_SIZE } from '../grid/digits.ts';
import { type Guess, guessGrids } from './guesses.ts';
import { range, total } from './numbers.ts';
import {
  cornersOf,
  cv,
  fitHomography,
  type Homography,
  type Mat,
  type Point,
  project,
  shrunk,
  straighten,
  withMats,
} from './opencv.ts';
import { isInPicture, offsetAt, pitchOf, rate, survey } from './survey.ts';

export interface Lattice {
  readonly size: number;
  /** The side of a cell, in pixels. */
  readonly pitch: number;
  readonly photographed: boolean;
  /** Where the lines cross: `size + 1` rows of as many points. */
  readonly nodes: readonly (readonly Point[])[];
}

interface Fit {
  readonly map: Homography;
  readonly size: number;
  readonly pitch: number;
  /** The mean presence of its inner lines. */
  readonly quality: number;
  readonly score: number;
}

const SEARCH_PIXELS = 800_000;
const LEAST_QUALITY = 0.6;
const LARGEST = 25;
/** A line on paper is taken to be straight for this many cells. */
const BEND = 4;

/** The most prominent square grid, whatever its size; then the squares beside and around it that may be the true one. */
export function findLattices(image: Mat): Lattice[] {
  return withMats((keep) => {
    const grey = keep(new cv.Mat());
    cv.cvtColor(image, grey, cv.COLOR_RGB2GRAY);
    const scale = Math.min(1, Math.sqrt(SEARCH_PIXELS / (grey.rows * grey.cols)));
    if (Math.min(grey.rows, grey.cols) * scale < 40) return [];
    const levels = [shrunk(grey, scale, keep)];
    while (levels.length < 4) levels.push(shrunk(levels[levels.length - 1], 0.5, keep));
    const found = bestFit(levels);
    if (!found || found.quality < LEAST_QUALITY) return [];
    const [x, y] = project(found.map, 0, 0);
    const isOther = ({ size, map }: Fit): boolean =>
      size > found.size || Math.hypot(project(map, 0, 0)[0] - x, project(map, 0, 0)[1] - y) > found.pitch / 2;
    const others = squaresOf(levels, guessOf(found), 4, found.size).filter(isOther).slice(0, 2);
    const latticeOf = (fit: Fit, photographed: boolean): Lattice => {
      const map = photographed ? adjusted(levels, fit) : fit.map;
      const nodes = crossings(levels, map, fit.size, photographed ? BEND : fit.size).map((row) =>
        row.map((node) => project(map, ...node)).map(([across, down]): Point => [across / scale, down / scale]),
      );
      return { size: fit.size, pitch: fit.pitch / scale, photographed, nodes };
    };
    const [main, ...rest] = [found, ...others].map((fit) => latticeOf(fit, !isScreen(levels[0], fit)));
    return main.photographed && !isAskew(found)
      ? [latticeOf(found, false), main, rest[0]].filter(Boolean)
      : [main, ...rest];
  });
}

function guessOf({ map, size }: Pick<Fit, 'map' | 'size'>): Guess {
  return { map, columns: size, rows: size };
}

function bestFit(levels: readonly Mat[]): Fit | undefined {
  const room = Math.min(levels[0].rows, levels[0].cols);
  let found: Fit | undefined;
  for (const guesses of guessGrids(levels[0])) {
    for (const guess of guesses) {
      const [rough] = squaresOf(levels, guess);
      if (!rough || (found && rough.score < 0.5 * found.score)) continue;
      const [moved] = squaresOf(levels, guessOf({ ...rough, map: adjusted(levels, rough) }));
      if (!moved) continue;
      const exact = isScreen(levels[0], rough) && rough.size === moved.size && 1.02 * rough.score > moved.score;
      const fit = exact ? rough : moved;
      // A bent lattice can be made to take in a row of buttons, so a true one goes first.
      const score = fit.score * (fit.quality > 0.85 && isScreen(levels[0], fit) ? 1.1 : 1);
      if (score > (found?.score ?? 0)) found = { ...fit, score };
    }
    if (found && found.size >= MAX_SIZE && found.quality > 0.85 && found.size * found.pitch > 0.45 * room) break;
  }
  return found;
}

/** The squares of cells, in or around a guess, that have the most inner lines. A border need not be drawn. */
function squaresOf(levels: readonly Mat[], guess: Guess, count = 1, smallest = 4): Fit[] {
  const { map, columns, rows } = guess;
  const pitch = pitchOf(map, columns / 2, rows / 2);
  if (!(pitch > 8)) return [];
  const margin =
    columns === rows && rows >= MAX_SIZE ? 1 : Math.max(2, Math.min(4, MAX_SIZE - Math.min(columns, rows)));
  const lines = survey(levels, guess, margin);
  const [width, height] = [columns + 2 * margin, rows + 2 * margin];
  const found: { size: number; origin: Point; quality: number; score: number }[] = [];
  for (let size = Math.min(width, height, LARGEST); size >= smallest; size--) {
    for (let at = 0; at < (width - size + 1) * (height - size + 1); at++) {
      const least = found[count - 1]?.score ?? 0;
      if (least > size * size * 0.65 * pitch) break;
      const origin: Point = [at % (width - size + 1), Math.floor(at / (width - size + 1))];
      const { quality, reach, spill } = rate(lines, origin, size);
      // Print beside a grid can add up to a poor larger one.
      const cells = size * size * (size > MAX_SIZE ? 0.62 : 1);
      const score = cells * (quality - 0.35) * Math.min(1, reach / 0.85) ** 2 * (1 - 0.3 * spill ** 3) * pitch;
      if (reach < (count > 1 ? 0.3 : 0.5) || score <= least) continue;
      found.push({ size, origin, quality, score });
      found.sort((one, other) => other.score - one.score);
    }
  }
  return found.slice(0, count).flatMap(({ origin, ...square }) => {
    const corners = cornersOf(origin[0] - margin, origin[1] - margin, square.size);
    const moved = fitHomography(
      cornersOf(0, 0, square.size),
      corners.map((corner) => project(map, ...corner)),
    );
    // A grid that the picture cuts through has lost digits.
    const [middle, last] = [square.size / 2, square.size - 0.2];
    const sides: Point[] = [
      [middle, 0.2],
      [last, middle],
      [middle, last],
      [0.2, middle],
    ];
    return moved && sides.every((side) => isInPicture(levels[0], project(moved, ...side)))
      ? [{ ...square, map: moved, pitch }]
      : [];
  });
}

/** Where the lines really cross, in cells: pages bend, and programs leave wider gaps between boxes. */
function crossings(levels: readonly Mat[], map: Homography, size: number, straightFor: number): Point[][] {
  const lines = survey(levels, { map, columns: size, rows: size }, 0);
  return range(size + 1).map((y) =>
    range(size + 1).map(
      (x): Point => [
        x + (offsetAt(lines[0][x], y, straightFor) ?? 0),
        y + (offsetAt(lines[1][y], x, straightFor) ?? 0),
      ],
    ),
  );
}

function adjusted(levels: readonly Mat[], { map, size }: Fit): Homography {
  const lines = survey(levels, { map, columns: size, rows: size }, 0);
  const [ideal, real]: Point[][] = [[], []];
  for (let y = 1; y < size; y++) {
    for (let x = 1; x < size; x++) {
      const [across, down] = [offsetAt(lines[0][x], y, BEND), offsetAt(lines[1][y], x, BEND)];
      if (across === undefined || down === undefined) continue;
      ideal.push([x, y]);
      real.push(project(map, x + across, y + down));
    }
  }
  return (ideal.length > size + 2 && fitHomography(ideal, real)) || map;
}

/** The same lattice, with what was its left side on top. */
export function turned(lattice: Lattice): Lattice {
  const { size, nodes } = lattice;
  return { ...lattice, nodes: nodes.map((row, y) => row.map((_, x) => nodes[size - x][y])) };
}

/** A screenshot's lines are level and upright. */
function isAskew({ map, size, pitch }: Fit): boolean {
  const corners = cornersOf(0, 0, size).map((corner) => project(map, ...corner));
  const slopes = corners.map((corner, at) => corner[1 - (at % 2)] - corners[(at + 1) % 4][1 - (at % 2)]);
  return slopes.some((slope) => Math.abs(slope) > 0.08 * pitch);
}

/** A camera never gives a ground of a few exact shades. A theme with a texture does not either. */
function isScreen(grey: Mat, fit: Fit): boolean {
  if (isAskew(fit)) return false;
  const corners = cornersOf(0, 0, fit.size).map((corner) => project(fit.map, ...corner));
  const shares = range(256).fill(0);
  for (const shade of straighten(grey, corners, 64)) shares[shade] += 1 / 64 ** 2;
  return total(shares.map((share) => share * share)) > 0.06;
}
