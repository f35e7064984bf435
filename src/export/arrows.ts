import type { Board } from '../grid/board.ts';
import type { Layout } from '../grid/layout.ts';
import type { Link } from '../step/picture.ts';
import { LINK_COLOURS } from './palette.ts';
import { spotOf } from './position.ts';
import { at, CELL, type Point, type Shape } from './shapes.ts';

const HEAD = 7;
/** As multiples of the usual bow, the best first. */
const BOWS = [1, -1, 1.5, -1.5, 0.6, -0.6, 2, -2, 2.6, -2.6];
/** A line nearer than this to the middle of a pencil mark touches it. */
const CLEARANCE = 7;

/** The radius of the disc behind a candidate. */
export function radiusFor(layout: Layout): number {
  return layout.cages.length > 0 ? 7 : 8.5;
}

/** How many pencil marks a curve passes over. */
function marksUnder(spots: readonly Point[], start: Point, control: Point, end: Point): number {
  const count = Math.ceil(distance(start, end) / CLEARANCE);
  const points = Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count;
    return between(between(start, control, share), between(control, end, share), share);
  });
  return spots.filter((spot) => points.some((point) => distance(point, spot) < CLEARANCE)).length;
}

/** A link joins the nearest candidates of its two nodes. It bows, as far and to whichever side covers fewest marks. */
export function arrow(board: Board, { from, to, strong }: Link): Shape[] {
  const { layout } = board;
  const pairs = from.flatMap((a) => to.map((b) => [spotOf(layout, a), spotOf(layout, b)]));
  const [start, end] = pairs.sort((a, b) => distance(a[0], a[1]) - distance(b[0], b[1]))[0] ?? [];
  const length = start ? distance(start, end) : 0;
  if (length === 0) return [];
  const usual = (length < CELL ? 20 : Math.min(10 + length / 12, 30)) / length;
  const middle = between(start, end, 0.5);
  const isNearTheWay = (spot: Point): boolean => {
    const [before, after] = [distance(start, spot), distance(spot, end)];
    return before > 0 && after > 0 && before + after < length + CELL / 2;
  };
  const spots = board
    .allCandidates()
    .map((item) => spotOf(layout, item))
    .filter(isNearTheWay);
  const side = layout.size * CELL;
  const [{ control }] = BOWS.map((bow) => {
    const control = { x: middle.x + (end.y - start.y) * usual * bow, y: middle.y - (end.x - start.x) * usual * bow };
    const { x, y } = between(middle, control, 0.5);
    const leavesBoard = Math.min(x, y) < 0 || Math.max(x, y) > side;
    return { control, cost: leavesBoard ? spots.length + 1 : marksUnder(spots, start, control, end) };
  }).sort((a, b) => a.cost - b.cost);
  const radius = radiusFor(layout);
  const tip = towards(end, control, radius);
  const head = length < CELL ? HEAD - 2 : HEAD;
  const neck = towards(end, control, radius + head);
  const wing = { x: (neck.y - tip.y) * 0.45, y: (tip.x - neck.x) * 0.45 };
  const colour = strong ? LINK_COLOURS.strong : LINK_COLOURS.weak;
  return [
    {
      path: `M${at(towards(start, control, radius))}Q${at(control)} ${at(neck)}`,
      stroke: colour,
      width: strong ? 1.9 : 1.5,
      ...(!strong && { dash: [5, 4] }),
    },
    {
      path: `M${at(tip)}L${at({ x: neck.x + wing.x, y: neck.y + wing.y })}L${at({ x: neck.x - wing.x, y: neck.y - wing.y })}z`,
      fill: colour,
    },
  ];
}

function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function towards(from: Point, to: Point, length: number): Point {
  return between(from, to, length / distance(from, to));
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
