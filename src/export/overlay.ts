import { type Candidate, cellOf } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import type { ExplainedStep } from '../step/explained.ts';
import type { Link } from '../step/picture.ts';
import { washOf } from './frame.ts';
import { INK, LINK_COLOURS, ROLE_COLOURS } from './palette.ts';
import { markShape, spotOf } from './position.ts';
import { at, CELL, circle, type Point, rectangle, type Shape, segment } from './shapes.ts';

type Mark = keyof typeof ROLE_COLOURS;

const HEAD = 7;

/** The washes of a step, which go under the frame. */
export function washShapes(layout: Layout, { picture, placements }: ExplainedStep): Shape[] {
  const washes = picture.parts.map(({ role, cells = [], houses = [] }) =>
    washOf(
      layout,
      [...new Set([...houses.flatMap((index) => layout.houses[index].cells), ...cells])],
      ROLE_COLOURS[role].wash,
    ),
  );
  return [...washes, washOf(layout, placements.map(cellOf), ROLE_COLOURS.placed.wash)];
}

/** The arrows and marked candidates of a step, which go over the digits. Those of a walk carry their stage. */
export function markShapes(layout: Layout, { picture, placements, eliminations }: ExplainedStep): Shape[] {
  const { parts, links = [], walk = [] } = picture;
  const chips = (items: readonly Candidate[], mark: Mark): Shape[] => items.flatMap((item) => chip(layout, item, mark));
  const stages = walk.flatMap((stage, index) =>
    [...stage.links.flatMap((link) => arrow(layout, link)), ...chips(stage.off, 'off'), ...chips(stage.on, 'on')].map(
      (shape) => ({ ...shape, stage: index }),
    ),
  );
  return [
    ...links.flatMap((link) => arrow(layout, link)),
    ...parts.flatMap(({ role, candidates = [] }) => chips(candidates, role)),
    ...chips(eliminations, 'removed'),
    ...chips(placements, 'placed'),
    ...stages,
  ];
}

function radiusFor(layout: Layout): number {
  return layout.cages.length > 0 ? 7 : 8.5;
}

/** Shape tells the marks apart as well as colour: a false candidate is square, and a removed one struck through. */
function chip(layout: Layout, item: Candidate, mark: Mark): Shape[] {
  const { x, y } = spotOf(layout, item);
  const radius = radiusFor(layout);
  const isEffect = mark === 'placed' || mark === 'removed';
  const path =
    mark === 'off' ? rectangle({ x: x - radius + 1, y: y - radius + 1 }, 2 * radius - 2) : circle({ x, y }, radius);
  const strike = {
    path: segment({ x: x - radius, y: y + radius }, { x: x + radius, y: y - radius }),
    stroke: ROLE_COLOURS.removed.chip,
    width: 2,
  };
  return [
    ...(mark === 'removed' ? [strike] : []),
    { path, fill: ROLE_COLOURS[mark].chip },
    { ...markShape(layout, item), fill: isEffect ? INK.paper : INK.given, bold: true },
  ];
}

/** A link joins the nearest candidates of its two nodes. It bows, so that links along one line stay apart. */
function arrow(layout: Layout, { from, to, strong }: Link): Shape[] {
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
