// Tests each guess against the lines that the picture shows, and finds the corners of every cell of the best.
import { MAX_SIZE } from '../grid/digits.ts';
import { type Guess, guessGrids } from './guesses.ts';
import { mean, quantile, range, total } from './numbers.ts';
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

export interface Lattice {
  readonly size: number;
  /** The side of a cell, in pixels. */
  readonly pitch: number;
  readonly photographed: boolean;
  /** Where the lines cross: `size + 1` rows of as many points. */
  readonly nodes: readonly (readonly Point[])[];
}

/** One cell's length of a line. */
interface Segment {
  /** The change of shade across it. */
  readonly strength: number;
  /** From 0 for no line to 1 for a plain one. */
  readonly presence: number;
  /** How far from its expected place it lies, in cells. */
  readonly offset: number;
}

/** The upright lines and then the level ones, each as its segments. */
type Survey = readonly Segment[][][];

interface Fit {
  readonly map: Homography;
  readonly size: number;
  readonly pitch: number;
  /** The mean presence of its inner lines. */
  readonly quality: number;
  readonly score: number;
}

const SEARCH_PIXELS = 800_000;
/** Pixels to a cell in a survey, and how many of them a line may stray. */
const STEP = 24;
const REACH = 4;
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
      const fit = moved && (!isScreen(levels[0], rough) || moved.score > 1.02 * rough.score) ? moved : rough;
      // A bent lattice can be made to take in a row of buttons, so a true one goes first.
      const score = fit.score * (fit.quality > 0.85 && isScreen(levels[0], fit) ? 1.1 : 1);
      if (score > (found?.score ?? 0)) found = { ...fit, score };
    }
    if (found && found.size >= MAX_SIZE && found.quality > 0.85 && found.size * found.pitch > 0.45 * room) break;
  }
  return found;
}

function pitchOf(map: Homography, x: number, y: number): number {
  const [[x0, y0], [x1, y1], , [x2, y2]] = cornersOf(x - 0.5, y - 0.5, 1).map((corner) => project(map, ...corner));
  return Math.sqrt(Math.max(0, (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0)));
}

/** Looks for every segment of the guess, and of `margin` cells around it. */
function survey(levels: readonly Mat[], { map, columns, rows }: Guess, margin: number): Survey {
  const counts = [columns + 2 * margin, rows + 2 * margin];
  const level = Math.max(0, Math.min(3, Math.floor(Math.log2(pitchOf(map, columns / 2, rows / 2) / 20))));
  const corners = cornersOf(-margin - 0.5, -margin - 0.5, counts[0] + 1, counts[1] + 1)
    .map((corner) => project(map, ...corner))
    .map(([x, y]): Point => [x / 2 ** level, y / 2 ** level]);
  const width = (counts[0] + 1) * STEP;
  const flat = straighten(levels[level], corners, width, (counts[1] + 1) * STEP);
  const inPicture = (x: number, y: number): boolean => {
    const [across, down] = project(map, x - margin, y - margin);
    return across > -2 && down > -2 && across < levels[0].cols + 2 && down < levels[0].rows + 2;
  };
  const [usual, noise]: number[][] = [[], []];
  const edges = [0, 1].map((axis) => {
    const [across, along] = axis ? [width, 1] : [1, width];
    return range(counts[axis] + 1).map((line) =>
      range(counts[1 - axis]).map((cell) => {
        const start = (line + 0.5) * STEP * across + (cell + 0.5) * STEP * along;
        const seen = [cell + 0.25, cell + 0.75].every((at) => (axis ? inPicture(at, line) : inPicture(line, at)));
        const edge = seen ? edgeAt(flat, start, across, along) : { strength: 0, offset: 0 };
        const inner = line > margin && line < counts[axis] - margin && cell >= margin;
        if (inner && cell < counts[1 - axis] - margin && (line + cell) % 2 === 0) {
          usual.push(edge.strength);
          noise.push(edgeAt(flat, start + (STEP / 2) * across, across, along).strength);
        }
        return edge;
      }),
    );
  });
  // A line is like the other lines, and stands out from what the same test finds in the middle of cells.
  const faint = Math.max(0.7, 0.3 * quantile(usual, 0.12), 1.6 * quantile(noise, 0.4));
  return edges.map((lines) =>
    lines.map((line) =>
      line.map(({ strength, offset }) => ({ strength, presence: 1 / (1 + (faint / strength) ** 2), offset })),
    ),
  );
}

/** The change of shade that holds all along a segment, as a line's does and a digit's does not. */
function edgeAt(flat: Uint8Array, start: number, across: number, along: number): { strength: number; offset: number } {
  let [strength, mass, moment] = [0, 0, 0];
  for (let away = -REACH; away < REACH; away++) {
    let least = 1e3;
    let most = -1e3;
    for (let piece = 0; piece < 3; piece++) {
      let change = 0;
      for (let step = 3 + 6 * piece; step < 9 + 6 * piece; step++) {
        const at = start + away * across + step * along;
        change += flat[at + across] - flat[at - across];
      }
      least = Math.min(least, change);
      most = Math.max(most, change);
    }
    const held = Math.max(least, -most, 0) / 6;
    strength = Math.max(strength, held);
    mass += held * held;
    moment += held * held * (away + 0.5);
  }
  return { strength, offset: mass ? moment / mass / STEP : 0 };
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
    return moved ? [{ ...square, map: moved, pitch }] : [];
  });
}

/**
 * How present and true a square's inner lines are; and on the worst side, how well they reach across its outermost
 * cells and how they spill beyond. There the bold lines count most, since a highlight can hide the faint ones.
 */
function rate(lines: Survey, origin: Point, size: number): { quality: number; reach: number; spill: number } {
  let [present, reach, spill] = [0, 1, 0];
  for (const axis of [0, 1]) {
    const first = origin[1 - axis];
    const inner = lines[axis].slice(origin[axis] + 1, origin[axis] + size);
    const weights = inner.map((line) => {
      let weight = 1e-6;
      for (let cell = first; cell < first + size; cell++) {
        present += line[cell].presence * (1 - 18 * line[cell].offset ** 2);
        weight += line[cell].strength;
      }
      return weight;
    });
    const crossed = (cell: number): number =>
      inner.reduce((sum, line, at) => sum + weights[at] * (line[cell]?.presence ?? 0), 0) / total(weights);
    for (const [edge, cell, beyond] of [
      [first, first, first - 1],
      [first + size, first + size - 1, first + size],
    ]) {
      const border = mean(
        lines[1 - axis][edge].slice(origin[axis], origin[axis] + size).map(({ presence }) => presence),
      );
      reach = Math.min(reach, crossed(cell) + 0.4 * Math.max(0, border - crossed(cell)));
      spill = Math.max(spill, crossed(beyond));
    }
  }
  return { quality: present / (2 * size * (size - 1)), reach, spill };
}

/** How far a line strays at one of its crossings, if it can be seen there. */
function offsetAt(line: readonly Segment[], node: number, straightFor: number): number | undefined {
  const first = Math.max(0, Math.min(line.length - straightFor, node - (straightFor >> 1)));
  const near = line
    .slice(first, first + straightFor)
    .flatMap(({ presence, offset }) => (presence > 0.5 ? [offset] : []));
  return 2 * near.length <= straightFor ? undefined : (quantile(near, 0.49) + quantile(near, 0.5)) / 2;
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
