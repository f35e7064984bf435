// Lines across the board: from candidate to candidate, and from a digit to the cells that it rules out.

import { valuesOf } from '../../grid/grid.ts';
import type { Hatch, Link } from '../../step/picture.ts';
import { CROSS, type Style, type Theme } from '../theme.ts';
import { type Canvas, type Glyph, glyphs, type Point } from './canvas.ts';
import { placeOf } from './cell.ts';
import type { Drawing } from './draw.ts';
import { isFixed } from './form.ts';
import { boundsOf, type Lattice } from './lattice.ts';

// A line's way is short, has few turns, and goes round the text.

/** Up, right, down and left. A character is twice as tall as it is wide. */
const STEPS = [
  { x: 0, y: -1, cost: 4 },
  { x: 1, y: 0, cost: 2 },
  { x: 0, y: 1, cost: 4 },
  { x: -1, y: 0, cost: 2 },
] as const;
const TURN = 5;
/** An arrowhead on a corner does not join its line. */
const LAST_TURN = 16;
/** A line that brushes past a digit seems to have something to do with it. */
const BRUSH = 3;
/** For each character passed over. Text is never covered: where there is no other way, a line goes under it. */
const TOLLS: Readonly<Record<Glyph['kind'], number>> = { blank: 0, rule: 1, wall: 6, line: 24, text: 60 };

/** An index into up, right, down and left. */
function directionOf(from: Point, to: Point): number {
  return STEPS.findIndex(({ x, y }) => x === to.x - from.x && y === to.y - from.y);
}

/** The cheapest way from one of `starts` to one of `ends`, both included, by A*. It stays below and right of `corner`. */
function route(canvas: Canvas, corner: Point, starts: readonly Point[], ends: readonly Point[]): Point[] {
  const { width, height } = canvas;
  // A state is a place and the direction in which the line came there.
  const stateOf = (x: number, y: number, direction: number): number => 4 * (y * width + x) + direction;
  const pointOf = (state: number): Point => ({ x: (state >> 2) % width, y: Math.floor((state >> 2) / width) });
  const costs = new Uint16Array(4 * width * height).fill(0xffff);
  const before = new Int32Array(costs.length);
  const byEstimate: number[][] = [];
  const leastLeft = (x: number, y: number): number => {
    let least = 0xffff;
    for (const end of ends) least = Math.min(least, 2 * Math.abs(end.x - x) + 4 * Math.abs(end.y - y));
    return least;
  };
  const reach = (x: number, y: number, direction: number, cost: number, from: number): void => {
    const state = stateOf(x, y, direction);
    if (cost >= costs[state]) return;
    costs[state] = cost;
    before[state] = from;
    const estimate = cost + leastLeft(x, y);
    byEstimate[estimate] ??= [];
    byEstimate[estimate].push(state);
  };

  if (ends.length > 0)
    for (const { x, y } of starts) for (const direction of STEPS.keys()) reach(x, y, direction, 0, -1);
  for (let estimate = 0; estimate < byEstimate.length; estimate++) {
    for (const state of byEstimate[estimate] ?? []) {
      const here = pointOf(state);
      const left = leastLeft(here.x, here.y);
      // A cheaper way here has been followed already.
      if (costs[state] + left < estimate) continue;
      if (left === 0) {
        const way: Point[] = [];
        for (let at = state; at >= 0; at = before[at]) way.push(pointOf(at));
        return way.reverse();
      }
      for (let direction = 0; direction < STEPS.length; direction++) {
        const step = STEPS[direction];
        const x = here.x + step.x;
        const y = here.y + step.y;
        if (x < corner.x || y < corner.y || x >= width || y >= height) continue;
        const isEnd = leastLeft(x, y) === 0;
        // Neighbours have no room between them, so their line goes round the side.
        if (isEnd && before[state] < 0) continue;
        const brushes = step.x === 0 && (canvas.at(x - 1, y).kind === 'text' || canvas.at(x + 1, y).kind === 'text');
        const toll = isEnd ? 0 : TOLLS[canvas.at(x, y).kind] + (brushes ? BRUSH : 0);
        const turn = direction === (state & 3) ? 0 : isEnd ? LAST_TURN : TURN;
        reach(x, y, direction, costs[state] + step.cost + toll + turn, state);
      }
    }
  }
  return [];
}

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

/**
 * Where a digit's line passes through a cell. Among pencil marks that is the digit's own place, or the left edge
 * where they have no fixed places.
 */
function passage({ lattice, content }: Drawing, cell: number, digit: number): Point {
  const bounds = boundsOf(lattice, cell);
  if (content.cells.every(({ figures }) => figures.length === 0)) return bounds.middle;
  return isFixed(lattice.form) ? placeOf(bounds, lattice.layout.size, digit) : bounds;
}

/** Every point from each corner to the next, and one more, since a line is drawn only between its ends. */
function wayThrough(corners: readonly Point[]): Point[] {
  const way = [corners[0]];
  for (const corner of corners) {
    for (let last = way[way.length - 1]; last.x !== corner.x || last.y !== corner.y; way.push(last)) {
      last = { x: last.x + Math.sign(corner.x - last.x), y: last.y + Math.sign(corner.y - last.y) };
    }
  }
  const [before, last] = way.slice(-2);
  return [...way, { x: 2 * last.x - before.x, y: 2 * last.y - before.y }];
}

/** A line runs straight along a row or column. To any other cell, as within a box, it goes on from cross to cross. */
function drawHatch(drawing: Drawing, { from, cells }: Hatch, digit: number): void {
  const { canvas, lattice, theme } = drawing;
  const start = boundsOf(lattice, from).middle;
  const own = passage(drawing, from, digit);
  const distance = ({ x, y }: Point): number => Math.abs(x - start.x) + 2 * Math.abs(y - start.y);
  const ends = cells.map((cell) => passage(drawing, cell, digit)).sort((a, b) => distance(a) - distance(b));
  for (const { x, y } of ends) {
    canvas.write(canvas.at(x, y).candidate === undefined ? x : x - 1, y, glyphs(CROSS, theme.styles.hatch));
  }
  const straight = ends.filter(({ x, y }) => x === own.x || y === own.y);
  for (const end of straight) {
    const turn = own.x === end.x ? { x: end.x, y: start.y } : { x: start.x, y: end.y };
    trace(canvas, wayThrough([start, turn, end]), HATCH_PEN, theme.styles.hatch);
  }
  const sides = [-1, 0, 1].map((aside) => ({ x: start.x + aside, y: start.y }));
  const reached = [...straight];
  for (const end of ends.filter((each) => !straight.includes(each))) {
    const inLine = reached.findLast(({ x, y }) => x === end.x || y === end.y);
    const way = inLine ? wayThrough([inLine, end]) : route(canvas, cornerOf(lattice), [...sides, ...reached], [end]);
    trace(canvas, way, HATCH_PEN, theme.styles.hatch);
    reached.push(end);
  }
}

/** Cross-hatching: a line from each blocking digit, with a cross in each cell that it rules out. */
export function drawHatching(drawing: Drawing): void {
  const { grid, picture } = drawing.view;
  for (const hatch of picture?.hatching ?? []) drawHatch(drawing, hatch, valuesOf(grid)[hatch.from]);
}
