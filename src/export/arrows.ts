import type { Layout } from '../grid/layout.ts';
import type { Link } from '../step/picture.ts';
import { LINK_COLOURS } from './palette.ts';
import { spotOf } from './position.ts';
import { at, CELL, type Point, type Shape } from './shapes.ts';

const HEAD = 7;

/** The radius of the disc behind a candidate. */
export function radiusFor(layout: Layout): number {
  return layout.cages.length > 0 ? 7 : 8.5;
}

/** A link joins the nearest candidates of its two nodes. It bows, so that links along one line stay apart. */
export function arrow(layout: Layout, { from, to, strong }: Link): Shape[] {
  const pairs = from.flatMap((a) => to.map((b) => [spotOf(layout, a), spotOf(layout, b)]));
  const [start, end] = pairs.sort((a, b) => distance(a[0], a[1]) - distance(b[0], b[1]))[0] ?? [];
  const length = start ? distance(start, end) : 0;
  if (length === 0) return [];
  const bow = (length < CELL ? 20 : Math.min(10 + length / 12, 30)) / length;
  const control = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bow,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bow,
  };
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
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
