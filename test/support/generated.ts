import { type Generated, generate } from '../../src/generator/generate.ts';
import type { Request } from '../../src/generator/request.ts';
import type { Grid } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { clueDomains } from '../../src/solver/examine.ts';
import { search } from '../../src/solver/search/search.ts';

export async function generated(count: number, request: Partial<Request> = {}) {
  const made: Generated[] = [];
  for await (const item of generate({ seed: 1, ...request })) if (made.push(item) === count) break;
  return made;
}

export function solutionsOf(grid: Grid) {
  return search(layoutOf(grid.rules), clueDomains(grid)).solutions;
}

/** The givens that could go, each with its partner, and leave one solution. */
export function spareGivens(grid: Grid, partnerOf = (cell: number) => cell) {
  const without = (cell: number) => ({ ...grid, givens: grid.givens.with(cell, 0).with(partnerOf(cell), 0) });
  return [...grid.givens.keys()].filter((cell) => grid.givens[cell] && solutionsOf(without(cell)).length === 1);
}
