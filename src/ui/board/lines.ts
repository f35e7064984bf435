// Lines from candidate to candidate.
import type { Link } from '../../step/picture.ts';
import type { Style, Theme } from '../theme.ts';
import type { Canvas, Point } from './canvas.ts';
import type { Lattice } from './lattice.ts';
import { directionOf, route } from './route.ts';

interface Pen {
  /** For each direction in which a line comes (up, right, down, left), its piece for each in which it goes on. */
  readonly pieces: string;
  readonly heads?: string;
}

const HEADS = '▲►▼◄';
/** Double and single, as Eureka notation has `=` and `-`. */
const STRONG_PEN: Pen = { pieces: '║╔║╗╝═╗═║╚║╝╚═╔═', heads: HEADS };
const WEAK_PEN: Pen = { pieces: '╎╭╎╮╯╌╮╌╎╰╎╯╰╌╭╌', heads: HEADS };
export const HATCH_PEN: Pen = { pieces: '│╭│╮╯─╮─│╰│╯╰─╭─' };

/** Draws a way between its ends. A single piece has no head, which would hide the kind of line. */
export function trace(canvas: Canvas, way: readonly Point[], { pieces, heads }: Pen, style: Style): void {
  for (let at = 1; at < way.length - 1; at++) {
    const [comes, goes] = [directionOf(way[at - 1], way[at]), directionOf(way[at], way[at + 1])];
    const char = heads && at > 1 && at === way.length - 2 ? heads[goes] : pieces[4 * comes + goes];
    // A link's two ends say what it joins, so they are kept clear as text is.
    const isEnd = heads && (at === 1 || at === way.length - 2);
    canvas.draw(way[at].x, way[at].y, { char, style, kind: isEnd ? 'text' : 'line' });
  }
}

export function cornerOf({ lefts, tops }: Lattice): Point {
  return { x: lefts[0], y: tops[0] - 1 };
}

/** Short links go first, since they have the fewest ways to choose from. */
export function drawLinks(canvas: Canvas, lattice: Lattice, links: readonly Link[], { styles }: Theme): void {
  const distinct = new Map(links.map((link) => [`${link.from} ${link.to}`, link]));
  const placed = [...distinct.values()].map(({ from, to, strong }) => {
    const [starts, ends] = [canvas.placesOf(from), canvas.placesOf(to)];
    const lengths = starts.flatMap((a) => ends.map((b) => Math.abs(a.x - b.x) + 2 * Math.abs(a.y - b.y)));
    return { starts, ends, strong, length: Math.min(...lengths) };
  });
  for (const { starts, ends, strong } of placed.sort((a, b) => a.length - b.length)) {
    const way = route(canvas, cornerOf(lattice), starts, ends);
    trace(canvas, way, strong ? STRONG_PEN : WEAK_PEN, strong ? styles.strongLink : styles.weakLink);
  }
}
