// The lines of the reasoning: a chain's links, and cross-hatching.
import { cellOf } from '../../grid/candidate.ts';
import type { Hatch, Link } from '../../step/picture.ts';
import type { Style, Theme } from '../theme.ts';
import type { Canvas, Glyph, Point } from './canvas.ts';
import { CROSS } from './content.ts';
import { isFixed } from './form.ts';
import { boundsOf, type Lattice, spotsIn } from './lattice.ts';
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
const HATCH_PEN: Pen = { pieces: '│╭│╮╯─╮─│╰│╯╰─╭─' };

/** Draws a way between its ends. A single piece has no head, which would hide the kind of line. */
function trace(canvas: Canvas, way: readonly Point[], { pieces, heads }: Pen, style: Style): void {
  for (let at = 1; at < way.length - 1; at++) {
    const [comes, goes] = [directionOf(way[at - 1], way[at]), directionOf(way[at], way[at + 1])];
    const char = heads && at > 1 && at === way.length - 2 ? heads[goes] : pieces[4 * comes + goes];
    // A link's two ends say what it joins, so they are kept clear as text is.
    const isEnd = heads && (at === 1 || at === way.length - 2);
    canvas.draw(way[at].x, way[at].y, { char, style, kind: isEnd ? 'text' : 'line' });
  }
}

function cornerOf({ lefts, tops }: Lattice): Point {
  return { x: lefts[0], y: tops[0] - 1 };
}

/** Short links go first, since they have the fewest ways to choose from. */
export function drawLinks(canvas: Canvas, lattice: Lattice, links: readonly Link[], { styles }: Theme): void {
  // On one line, a link within a cell would block the only ways to its candidates.
  const hasRoom = ({ from, to }: Link): boolean =>
    isFixed(lattice.form) || new Set([...from, ...to].map(cellOf)).size > 1;
  const distinct = new Map(links.filter(hasRoom).map((link) => [`${link.from} ${link.to}`, link]));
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

/** A line runs straight along a row or column. To any other cell, as within a box, it finds its own way. */
export function drawHatching(canvas: Canvas, lattice: Lattice, hatching: readonly Hatch[], { styles }: Theme): void {
  const crooked: [Point, Point][] = [];
  for (const { from, cells } of hatching) {
    const start = boundsOf(lattice, from).middle;
    const straights: Point[][] = [];
    for (const cell of cells) {
      const end = boundsOf(lattice, cell).middle;
      if (start.x === end.x || start.y === end.y) straights.push(straight(start, end));
      else crooked.push([start, crossIn(canvas, lattice, cell)]);
    }
    const upright = straights.filter(([first, second]) => first.x === second.x).flat();
    const aside = isFixed(lattice.form) ? 0 : clearestAside(canvas, upright);
    for (const way of straights) {
      const moved = way[0].x === way[1].x ? way.map(({ x, y }) => ({ x: x + aside, y })) : way;
      trace(canvas, moved, HATCH_PEN, styles.hatch);
    }
  }
  for (const [start, end] of crooked) {
    const sides = [-1, 0, 1].map((aside) => ({ x: start.x + aside, y: start.y }));
    trace(canvas, route(canvas, cornerOf(lattice), sides, [end]), HATCH_PEN, styles.hatch);
  }
}

/** On one line, candidates fill the middles of their cells, and a line down a column must pass beside them. */
function clearestAside(canvas: Canvas, way: readonly Point[]): number {
  const isHidden = ({ candidate, char }: Glyph): boolean => candidate !== undefined && char !== CROSS;
  const hidden = (aside: number): number => way.filter(({ x, y }) => isHidden(canvas.at(x + aside, y))).length;
  return [0, -3, 3].sort((a, b) => hidden(a) - hidden(b))[0];
}

/** It goes one past its end, so that the end is drawn too. */
function straight(start: Point, end: Point): Point[] {
  const [across, down] = [end.x - start.x, end.y - start.y];
  return Array.from({ length: Math.abs(across + down) + 2 }, (_, at) => ({
    x: start.x + at * Math.sign(across),
    y: start.y + at * Math.sign(down),
  }));
}

function crossIn(canvas: Canvas, lattice: Lattice, cell: number): Point {
  const bounds = boundsOf(lattice, cell);
  return spotsIn(bounds).find(({ x, y }) => canvas.at(x, y).char === CROSS) ?? bounds.middle;
}
