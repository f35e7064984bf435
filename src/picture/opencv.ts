import { createRequire } from 'node:module';
import type * as OpenCv from '@techstark/opencv-js';

export type Mat = OpenCv.Mat;
export type Point = readonly [x: number, y: number];
/** A perspective transformation, as nine numbers by rows. */
export type Homography = readonly number[];

/** Usable once `loadOpenCv` has resolved. */
export let cv: typeof OpenCv;
let loading: Promise<void> | undefined;

export function loadOpenCv(): Promise<void> {
  loading ??= new Promise((resolve) => {
    // As it loads, it takes over the handling of every error in the process.
    const emitter: NodeJS.EventEmitter = process;
    const events = ['uncaughtException', 'unhandledRejection'];
    const before = new Set(events.flatMap((event) => emitter.listeners(event)));
    cv = createRequire(import.meta.url)('@techstark/opencv-js');
    for (const event of events) {
      for (const added of emitter.listeners(event)) if (!before.has(added)) emitter.off(event, added as () => void);
    }
    // The module is a thenable that resolves to itself, so it must never be awaited. The host may have loaded it already.
    (cv as unknown as { then(ready: () => void): void }).then(() => resolve());
  });
  return loading;
}

export type Keep = <T extends { delete(): void }>(made: T) => T;

/** OpenCV's memory is not collected. All that `work` passes to `keep` is freed when it ends. */
export function withMats<T>(work: (keep: Keep) => T): T {
  const kept: { delete(): void }[] = [];
  try {
    return work((made) => {
      kept.push(made);
      return made;
    });
  } finally {
    for (const made of kept) made.delete();
  }
}

/** The homography that takes `from` most nearly to `to`, if the points settle one. */
export function fitHomography(from: readonly Point[], to: readonly Point[]): Homography | undefined {
  if (from.length < 4) return undefined;
  return withMats((keep) => {
    const [source, target] = [from, to].map((points) =>
      keep(cv.matFromArray(points.length, 1, cv.CV_32FC2, points.flat())),
    );
    const fitted = keep(cv.findHomography(source, target, 0));
    return fitted.rows ? [...fitted.data64F] : undefined;
  });
}

export function project(map: Homography, x: number, y: number): Point {
  const depth = map[6] * x + map[7] * y + map[8];
  return [(map[0] * x + map[1] * y + map[2]) / depth, (map[3] * x + map[4] * y + map[5]) / depth];
}

/** The corners of a rectangle, clockwise from the top left. */
export function cornersOf(left: number, top: number, width: number, height = width): Point[] {
  const [right, bottom] = [left + width, top + height];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The pixels within four corners, straightened. A pixel's own top left corner has its whole coordinates. */
export function straighten(image: Mat, corners: readonly Point[], width: number, height = width): Uint8Array {
  return withMats((keep) => {
    const [from, to] = [cornersOf(0, 0, width, height), corners].map((points) => {
      const centres = points.flat().map((value) => value - 0.5);
      return keep(cv.matFromArray(4, 1, cv.CV_32FC2, centres));
    });
    const [map, flat] = [keep(cv.getPerspectiveTransform(from, to)), keep(new cv.Mat())];
    const how = cv.INTER_LINEAR | cv.WARP_INVERSE_MAP;
    cv.warpPerspective(image, flat, map, new cv.Size(width, height), how, cv.BORDER_REPLICATE);
    return flat.data.slice();
  });
}

export function shrunk(image: Mat, scale: number, keep: Keep): Mat {
  if (scale >= 1) return image;
  const small = keep(new cv.Mat());
  cv.resize(image, small, new cv.Size(0, 0), scale, scale, cv.INTER_AREA);
  return small;
}
