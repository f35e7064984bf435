// What every view of a picture works out alike: which role shows where, and the order of a chain.
import { type Candidate, cellOf, cellsOf, type Effects } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import type { Part, Picture, Role } from './picture.ts';

/** What a candidate or a cell can be shown as: a role in a step's picture, or what the step does to it. */
export type Mark = Role | 'placed' | 'removed';

/** The one mark that shows on each candidate, cell and house. */
export interface Marking {
  readonly candidates: Map<Candidate, Mark>;
  readonly cells: Map<number, Mark>;
  /** By the house's index. */
  readonly houses: Map<number, Mark>;
}

export function markingOf(layout: Layout, picture?: Picture, effects?: Effects): Marking {
  const marking: Marking = { candidates: new Map(), cells: new Map(), houses: new Map() };
  const mark = (kind: keyof Marking, items: readonly number[] | undefined, as: Mark): void => {
    for (const item of items ?? []) marking[kind].set(item, as);
  };
  for (const part of stacked(layout, picture?.parts ?? [])) {
    mark('houses', part.houses, part.role);
    mark('cells', shadedCells(layout, part), part.role);
    mark('candidates', part.candidates, part.role);
  }
  mark('candidates', effects?.eliminations, 'removed');
  mark('candidates', effects?.placements, 'placed');
  mark('cells', effects?.placements.map(cellOf), 'placed');
  return marking;
}

export function shadedCells(layout: Layout, { cells = [], houses = [] }: Part): number[] {
  return [...new Set([...houses.flatMap((house) => layout.houses[house].cells), ...cells])];
}

/** The parts from the bottom up. One that lies inside a later one is lifted just above it. */
function stacked(layout: Layout, parts: readonly Part[]): Part[] {
  const stack = [...parts];
  for (const part of parts) {
    const isShaded = shadedCells(layout, part).length > 0;
    const extentOf = (each: Part): Set<number> => new Set(isShaded ? shadedCells(layout, each) : each.candidates);
    const own = [...extentOf(part)];
    const over = stack
      .map(extentOf)
      .findLastIndex((all) => all.size > own.length && own.every((item) => all.has(item)));
    const at = stack.indexOf(part);
    if (over > at) stack.splice(over, 0, ...stack.splice(at, 1));
  }
  return stack;
}

/** In a net, several links lead to one conclusion. Its links have no one order, and are too many to follow at once. */
export function isNet({ walk = [] }: Picture): boolean {
  return walk.some(({ links }) => new Set(links.map(({ to }) => String(to))).size < links.length);
}

/** A stop on the way along a chain: a cell, or the cells of a group. */
export interface Stop {
  /** From `a` on. A digit would be taken for a candidate. */
  readonly letter: string;
  /** The node by which the chain arrives. */
  readonly candidates: readonly Candidate[];
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The stops in order. A link within a cell makes no new stop, and nor does one back to an earlier node. */
export function stopsAlong(picture: Picture): Stop[] {
  const { parts, links = [], walk } = picture;
  // The links of a wing fork at its pivot, and so have no one order.
  const isForked = !walk && parts.some(({ role, cells }) => role === 'pivot' && cells?.length);
  if (isNet(picture) || isForked) return [];
  const stops: Stop[] = [];
  const met = new Set<string>();
  const placeOf = (node: readonly Candidate[] = []): string => String(cellsOf(node).sort());
  for (const node of links.flatMap(({ from, to }) => [from, to])) {
    if (!met.has(String(node)) && placeOf(node) !== placeOf(stops.at(-1)?.candidates)) {
      stops.push({ letter: LETTERS[stops.length % LETTERS.length], candidates: node });
    }
    met.add(String(node));
  }
  // A chain made of sets alone has its order in their letters.
  const inSets = new Set(parts.flatMap(({ letter, cells = [] }) => (letter ? cells : [])));
  const isLettered = stops.every(({ candidates }) => candidates.every((item) => inSets.has(cellOf(item))));
  return stops.length > 1 && !isLettered ? stops : [];
}
