// Tests each guess against the lines that the picture shows, and finds the corners of every cell of the best.
import { type Guess, guessGrids } from './guesses.ts';
import { quantile, range } from './numbers.ts';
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
const LEAST_QUALITY = 0.45;
const LARGEST = 25;
/** A line on paper is taken to be straight for this many cells. */
const BEND = 4;

/** The most prominent square grid in the picture, whatever its size. */
export function findLattice(image: Mat): Lattice | undefined {
  return withMats((keep) => {
    const grey = keep(new cv.Mat());
    cv.cvtColor(image, grey, cv.COLOR_RGB2GRAY);
    const scale = Math.min(1, Math.sqrt(SEARCH_PIXELS / (grey.rows * grey.cols)));
    if (Math.min(grey.rows, grey.cols) * scale < 40) return undefined;
    const levels = [shrunk(grey, scale, keep)];
    while (levels.length < 4) levels.push(shrunk(levels[levels.length - 1], 0.5, keep));
    let found: Fit | undefined;
    for (const guesses of guessGrids(levels[0])) {
      for (const guess of guesses) {
        const rough = bestSquare(levels, guess);
        if (!rough || (found && rough.score < 0.5 * found.score)) continue;
        const fit = bestSquare(levels, { map: adjusted(levels, rough), columns: rough.size, rows: rough.size });
        // A bent lattice can be made to take in a row of buttons, so a true one goes first.
        const score = fit ? fit.score * (isAskew(fit) ? 1 : 1.15) : 0;
        if (fit && score > (found?.score ?? 0)) found = { ...fit, score };
      }
      const room = Math.min(levels[0].rows, levels[0].cols);
      if (found && found.size >= 9 && found.quality > 0.85 && found.size * found.pitch > 0.45 * room) break;
    }
    if (!found || found.quality < LEAST_QUALITY) return undefined;
    const map = adjusted(levels, found);
    const photographed = isAskew({ ...found, map });
    const nodes = crossings(levels, map, found.size, photographed ? BEND : found.size).map((row) =>
      row.map(([x, y]): Point => {
        const [across, down] = project(map, x, y);
        return [across / scale, down / scale];
      }),
    );
    return { size: found.size, pitch: found.pitch / scale, photographed, nodes };
  });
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
        const seen = axis ? inPicture(cell + 0.5, line) : inPicture(line, cell + 0.5);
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

/** The square of cells, in or around a guess, that has the most inner lines. Its border need not be drawn. */
function bestSquare(levels: readonly Mat[], guess: Guess): Fit | undefined {
  const { map, columns, rows } = guess;
  const pitch = pitchOf(map, columns / 2, rows / 2);
  if (!(pitch > 8)) return undefined;
  const margin = columns === rows && rows >= 9 ? 1 : Math.max(2, Math.min(4, 9 - Math.min(columns, rows)));
  const lines = survey(levels, guess, margin);
  const [width, height] = [columns + 2 * margin, rows + 2 * margin];
  let found: { size: number; origin: Point; quality: number; score: number } | undefined;
  for (let size = Math.min(width, height, LARGEST); size >= 4; size--) {
    for (let at = 0; at < (width - size + 1) * (height - size + 1); at++) {
      if (found && found.score > size * size * 0.65 * pitch) break;
      const origin: Point = [at % (width - size + 1), Math.floor(at / (width - size + 1))];
      const { quality, reach } = rate(lines, origin, size);
      const score = size * size * (quality - 0.35) * Math.min(1, reach / 0.85) ** 2 * pitch;
      if (reach > 0.5 && score > (found?.score ?? 0)) found = { size, origin, quality, score };
    }
  }
  if (!found) return undefined;
  const { size, origin } = found;
  const corners = cornersOf(origin[0] - margin, origin[1] - margin, size).map((corner) => project(map, ...corner));
  const moved = fitHomography(cornersOf(0, 0, size), corners);
  return moved && { ...found, map: moved, pitch };
}

/**
 * How present and true a square's inner lines are, and how well they reach across its outermost cells on the worst side.
 * There the bold lines count most, since a highlight can hide the faint ones.
 */
function rate(lines: Survey, origin: Point, size: number): { quality: number; reach: number } {
  let [present, reach] = [0, 1];
  for (const axis of [0, 1]) {
    const first = origin[1 - axis];
    let [weights, near, far] = [1e-6, 0, 0];
    for (const line of lines[axis].slice(origin[axis] + 1, origin[axis] + size)) {
      let weight = 0;
      for (let cell = first; cell < first + size; cell++) {
        present += line[cell].presence * (1 - 18 * line[cell].offset ** 2);
        weight += line[cell].strength;
      }
      weights += weight;
      near += weight * line[first].presence;
      far += weight * line[first + size - 1].presence;
    }
    reach = Math.min(reach, near / weights, far / weights);
  }
  return { quality: present / (2 * size * (size - 1)), reach };
}

/** How far a line strays at one of its crossings, if it can be seen there. */
function offsetAt(line: readonly Segment[], node: number, straightFor: number): number | undefined {
  const first = Math.max(0, Math.min(line.length - straightFor, node - (straightFor >> 1)));
  const near = line
    .slice(first, first + straightFor)
    .flatMap(({ presence, offset }) => (presence > 0.5 ? [offset] : []));
  return near.length < 2 ? undefined : (quantile(near, 0.49) + quantile(near, 0.5)) / 2;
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
  for (const y of range(size + 1)) {
    for (const x of range(size + 1)) {
      const [across, down] = [offsetAt(lines[0][x], y, BEND), offsetAt(lines[1][y], x, BEND)];
      if (across === undefined || down === undefined) continue;
      ideal.push([x, y]);
      real.push(project(map, x + across, y + down));
    }
  }
  return (ideal.length > 2 * size && fitHomography(ideal, real)) || map;
}

/** The same lattice, with what was its left side on top. */
export function turned(lattice: Lattice): Lattice {
  const { size, nodes } = lattice;
  return { ...lattice, nodes: nodes.map((row, y) => row.map((_, x) => nodes[size - x][y])) };
}

/** A screenshot's lines are level and upright. A camera never gets them quite so. */
function isAskew({ map, size, pitch }: Fit): boolean {
  const corners = cornersOf(0, 0, size).map((corner) => project(map, ...corner));
  return corners.some(
    (corner, at) => Math.abs(corner[1 - (at % 2)] - corners[(at + 1) % 4][1 - (at % 2)]) > 0.08 * pitch,
  );
}
