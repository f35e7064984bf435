// The way that a line takes across the board: short, with few turns, and round the text.
import type { Canvas, Glyph, Point } from './canvas.ts';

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
export function directionOf(from: Point, to: Point): number {
  return STEPS.findIndex(({ x, y }) => x === to.x - from.x && y === to.y - from.y);
}

/** The cheapest way from one of `starts` to one of `ends`, both included, by A*. It stays below and right of `corner`. */
export function route(canvas: Canvas, corner: Point, starts: readonly Point[], ends: readonly Point[]): Point[] {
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
