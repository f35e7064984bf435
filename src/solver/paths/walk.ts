import type { Board } from '../../grid/board.ts';
import type { Step } from '../../step/technique.ts';
import { type Repertoire, standardPath } from '../repertoire.ts';
import { easiestPath } from './easiest.ts';
import type { Path } from './names.ts';
import { shortestPath } from './shortest.ts';

const WALKS = { standard: standardPath, easiest: easiestPath, shortest: shortestPath };

/** The steps of a path, found as they are asked for. They end with the puzzle, the techniques or the budget. */
export function walk(path: Path, start: Board, repertoire: Repertoire): Generator<Step> {
  return WALKS[path](start, repertoire);
}

/** The steps of a path up to and including its next placement. */
export function routeOf(path: Path, start: Board, repertoire: Repertoire): Step[] {
  const route: Step[] = [];
  for (const step of walk(path, start, repertoire)) {
    route.push(step);
    if (step.finding.placements.length > 0) break;
  }
  return route;
}
