// Finds evenly spaced lines by adding up each row and column of pixels, which shows lines too faint to trace.
import { best, quantile, range } from './numbers.ts';
import { cornersOf, fitHomography, type Homography, type Mat, type Point, project, straighten } from './opencv.ts';

interface Comb {
  readonly pitch: number;
  /** Where the first cell starts. */
  readonly start: number;
  readonly score: number;
}

const PIECE = 16;
/** An edge counts no more for being stronger than this. */
const FAINT = 2.5;
const LEAST_PITCH = 18;

/** For each size, the map of the likeliest grid whose lines run along the sides of these corners. */
export function combGrids(grey: Mat, corners: readonly Point[], sizes: readonly number[]): (Homography | undefined)[] {
  const [width, height] = [1, 3].map((to) =>
    Math.ceil(Math.hypot(corners[to][0] - corners[0][0], corners[to][1] - corners[0][1])),
  );
  const map = fitHomography(cornersOf(0, 0, width, height), corners);
  if (!map || Math.min(width, height) < 4 * LEAST_PITCH) return [];
  const flat = straighten(grey, corners, width, height);
  const profiles = [profileOf(flat, width, height, 1, width), profileOf(flat, height, width, width, 1)];
  return sizes.map((size) => {
    const [across, down] = profiles.map((profile) => combsOf(profile, size, Math.min(width, height) / (size - 0.5)));
    if (across.length === 0) return undefined;
    // Cells are nearly square.
    const partner = ({ pitch }: Comb): Comb =>
      best(down, (other) => (Math.abs(other.pitch - pitch) < 0.06 * pitch ? other.score : -1));
    const one = best(across, (comb) => comb.score * partner(comb).score);
    const other = partner(one);
    const found = cornersOf(one.start, other.start, size * one.pitch, size * other.pitch);
    return fitHomography(
      cornersOf(0, 0, size),
      found.map((corner) => project(map, ...corner)),
    );
  });
}

/** How much more of a straight edge each place has than is usual. */
function profileOf(flat: Uint8Array, places: number, length: number, across: number, along: number): number[] {
  const edges = range(places).map((place) => {
    let sum = 0;
    for (let start = 0; place > 0 && place < places - 1 && start + PIECE <= length; start += PIECE) {
      let [least, most] = [255, -255];
      for (let step = start; step < start + PIECE; step += 3) {
        const at = place * across + step * along;
        const change = flat[at + across] - flat[at - across];
        least = Math.min(least, change);
        most = Math.max(most, change);
      }
      sum += Math.min(FAINT, Math.max(0, least, -most));
    }
    return sum;
  });
  const usual = quantile(edges);
  return edges.map((_, place) => Math.sqrt(Math.max(usual, ...edges.slice(Math.max(0, place - 2), place + 3)) - usual));
}

/** For each pitch, the best place for a grid's inner lines. */
function combsOf(profile: readonly number[], size: number, widest: number): Comb[] {
  const combs: Comb[] = [];
  for (let pitch = LEAST_PITCH; pitch < widest; pitch += 2 / size) {
    let found = { pitch, start: 0, score: 0 };
    for (let start = -pitch / 4; start + (size - 0.25) * pitch < profile.length; start += 2) {
      let score = 0;
      for (let line = 1; line < size; line++) score += profile[(start + line * pitch) | 0];
      if (score > found.score) found = { pitch, start, score };
    }
    combs.push(found);
  }
  return combs;
}
