// Looks for the lines of a guessed lattice, a cell's length at a time.
import type { Guess } from './guesses.ts';
import { mean, quantile, range, total } from './numbers.ts';
import { cornersOf, type Homography, type Mat, type Point, project, straighten } from './opencv.ts';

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
export type Survey = readonly Segment[][][];

/** Pixels to a cell in a survey, and how many of them a line may stray. */
const STEP = 24;
const REACH = 4;

export function pitchOf(map: Homography, x: number, y: number): number {
  const [[x0, y0], [x1, y1], , [x2, y2]] = cornersOf(x - 0.5, y - 0.5, 1).map((corner) => project(map, ...corner));
  return Math.sqrt(Math.max(0, (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0)));
}

export function isInPicture(grey: Mat, [x, y]: Point): boolean {
  return x > -2 && y > -2 && x < grey.cols + 2 && y < grey.rows + 2;
}

/** Looks for every segment of the guess, and of `margin` cells around it. */
export function survey(levels: readonly Mat[], { map, columns, rows }: Guess, margin: number): Survey {
  const counts = [columns + 2 * margin, rows + 2 * margin];
  const level = Math.max(0, Math.min(3, Math.floor(Math.log2(pitchOf(map, columns / 2, rows / 2) / 20))));
  const corners = cornersOf(-margin - 0.5, -margin - 0.5, counts[0] + 1, counts[1] + 1)
    .map((corner) => project(map, ...corner))
    .map(([x, y]): Point => [x / 2 ** level, y / 2 ** level]);
  const width = (counts[0] + 1) * STEP;
  const flat = straighten(levels[level], corners, width, (counts[1] + 1) * STEP);
  const inPicture = (x: number, y: number): boolean => isInPicture(levels[0], project(map, x - margin, y - margin));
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

/**
 * How present and true a square's inner lines are; and on the worst side, how well they reach across its outermost
 * cells and how they spill beyond. There the bold lines count most, since a highlight can hide the faint ones.
 */
export function rate(lines: Survey, origin: Point, size: number): { quality: number; reach: number; spill: number } {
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
export function offsetAt(line: readonly Segment[], node: number, straightFor: number): number | undefined {
  const first = Math.max(0, Math.min(line.length - straightFor, node - (straightFor >> 1)));
  const near = line
    .slice(first, first + straightFor)
    .flatMap(({ presence, offset }) => (presence > 0.5 ? [offset] : []));
  return 2 * near.length <= straightFor ? undefined : (quantile(near, 0.49) + quantile(near, 0.5)) / 2;
}
