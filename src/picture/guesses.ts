// Where a grid might be. An outline finds a blurred grid, and a patch of cells finds one that has no border.
import { combGrids } from './comb.ts';
import { range } from './numbers.ts';
import { cornersOf, cv, fitHomography, type Homography, type Mat, type Point, withMats } from './opencv.ts';

/** Some cells of a lattice. The map takes a place counted in cells to one in the picture. */
export interface Guess {
  readonly map: Homography;
  readonly columns: number;
  readonly rows: number;
}

/** A shape that could be one cell. */
interface Square {
  readonly centre: Point;
  readonly side: number;
  readonly angle: number;
}

const SMALLEST_CELL = 9;
const MOST_SQUARES = 1200;
const WIDEST_PATCH = 25;
const COMB_SIZES = [9, 6, 4];
/** How much darker than its surroundings a line is, and over how many pixels to smooth first. */
const MASKS = [
  [5, 3],
  [-3, 1],
  [2, 1],
  [2, 5],
  [14, 1],
  [-12, 1],
];

/** Guesses from each of several ways to tell lines from ground, so that the caller can stop early. */
export function* guessGrids(grey: Mat): Generator<Guess[]> {
  const combed = (frame: readonly Point[]): Guess[] => guessesOf(COMB_SIZES, combGrids(grey, frame, COMB_SIZES));
  const frames: Point[][] = [];
  for (const [tried, [contrast, blur]] of MASKS.entries()) {
    const { squares, outlines } = shapesOf(grey, contrast, blur);
    yield [
      ...patchesOf(squares),
      ...(tried === 0 ? combed(cornersOf(0, 0, grey.cols, grey.rows)) : []),
      ...outlines.flatMap((corners, rank) => {
        const sizes = rank ? [9] : [9, 8, 7, 6, 5, 4, 16];
        return guessesOf(
          sizes,
          sizes.map((size) => fitHomography(cornersOf(0, 0, size), corners)),
        );
      }),
    ];
    // The largest outline may be that of a page or a screen.
    if (tried < 2) frames.push(...outlines.slice(0, 1));
    if (tried === 1) yield frames.flatMap(combed);
  }
}

function guessesOf(sizes: readonly number[], maps: readonly (Homography | undefined)[]): Guess[] {
  return maps.flatMap((map, at) => (map ? [{ map, columns: sizes[at], rows: sizes[at] }] : []));
}

function shapesOf(grey: Mat, contrast: number, blur: number): { squares: Square[]; outlines: Point[][] } {
  return withMats((keep) => {
    const [mask, contours] = [keep(new cv.Mat()), keep(new cv.MatVector())];
    const block = 2 * Math.ceil(Math.min(grey.rows, grey.cols) / 50) + 1;
    const kind = contrast > 0 ? cv.THRESH_BINARY_INV : cv.THRESH_BINARY;
    cv.blur(grey, mask, new cv.Size(blur, blur));
    cv.adaptiveThreshold(mask, mask, 255, cv.ADAPTIVE_THRESH_MEAN_C, kind, block, contrast);
    cv.findContours(mask, contours, keep(new cv.Mat()), cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE);
    const shapes = range(contours.size())
      .map((at) => keep(contours.get(at)))
      .map((contour) => ({ contour, area: contour.rows < 4 ? 0 : cv.contourArea(contour) }))
      .filter(({ area }) => area >= SMALLEST_CELL ** 2)
      .sort((one, other) => other.area - one.area);
    const large = shapes.slice(0, 5).filter(({ area }) => area > (6 * SMALLEST_CELL) ** 2);
    return {
      squares: shapes.flatMap(({ contour, area }) => squareOf(contour, area)).slice(0, MOST_SQUARES),
      outlines: large.map(({ contour }) => quadrangleOf(contour)),
    };
  });
}

function squareOf(contour: Mat, area: number): Square[] {
  const { center, size, angle } = cv.minAreaRect(contour);
  const fill = area / (size.width * size.height);
  if (fill < 0.68 || Math.max(size.width, size.height) > 1.6 * Math.min(size.width, size.height)) return [];
  const tilt = ((angle - 90 * Math.round(angle / 90)) * Math.PI) / 180;
  return [{ centre: [center.x + 0.5, center.y + 0.5], side: Math.sqrt(size.width * size.height), angle: tilt }];
}

/** Walks from each square to its like neighbours, and counts rows and columns on the way. */
function patchesOf(squares: readonly Square[]): Guess[] {
  const left = new Set(squares);
  const patches: Map<Square, Point>[] = [];
  for (const seed of left) {
    left.delete(seed);
    const patch = new Map<Square, Point>([[seed, [0, 0]]]);
    const [cos, sin] = [Math.cos(seed.angle), Math.sin(seed.angle)];
    for (const [{ centre, side }, [column, row]] of patch) {
      for (const other of left) {
        if (other.side > 1.25 * side || side > 1.25 * other.side) continue;
        const [dx, dy] = [(other.centre[0] - centre[0]) / side, (other.centre[1] - centre[1]) / side];
        const [across, down] = [dx * cos + dy * sin, dy * cos - dx * sin];
        const [far, near] = [Math.max(Math.abs(across), Math.abs(down)), Math.min(Math.abs(across), Math.abs(down))];
        if (far < 0.85 || far > 1.6 || near > 0.3) continue;
        patch.set(other, [column + Math.round(across / far), row + Math.round(down / far)]);
        left.delete(other);
      }
    }
    if (patch.size >= 4) patches.push(patch);
  }
  const weight = (patch: Map<Square, Point>): number => patch.size * [...patch.keys()][0].side;
  patches.sort((one, other) => weight(other) - weight(one));
  return patches.slice(0, 4).flatMap((patch) => {
    const [xs, ys] = [0, 1].map((axis) => [...patch.values()].map((place) => place[axis]));
    const [first, top] = [Math.min(...xs), Math.min(...ys)];
    const [columns, rows] = [Math.max(...xs) - first + 1, Math.max(...ys) - top + 1];
    const centres = [...patch.keys()].map(({ centre }) => centre);
    if (Math.min(columns, rows) < 2 || Math.max(columns, rows) > WIDEST_PATCH) return [];
    // Where the thin lines are too faint, the squares are boxes.
    return (Math.max(columns, rows) > 3 ? [1] : [1, 3]).flatMap((split) => {
      const places = xs.map((x, at): Point => [(x - first + 0.5) * split, (ys[at] - top + 0.5) * split]);
      const map = fitHomography(places, centres);
      return map ? [{ map, columns: columns * split, rows: rows * split }] : [];
    });
  });
}

/** The points of a contour that reach furthest towards the corners of the rectangle around it. */
function quadrangleOf(contour: Mat): Point[] {
  const { angle } = cv.minAreaRect(contour);
  const places = contour.data32S;
  const points = range(contour.rows).map((at): Point => [places[2 * at] + 0.5, places[2 * at + 1] + 0.5]);
  return [225, 315, 45, 135].map((corner) => {
    const way = ((corner + angle - 90 * Math.round(angle / 90)) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(way), Math.sin(way)];
    return points.reduce((far, point) => ((point[0] - far[0]) * cos + (point[1] - far[1]) * sin > 0 ? point : far));
  });
}
