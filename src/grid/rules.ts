import type { CageRule, Rules } from '../../types/puzzle.d.ts';
import { cellName } from './cell-names.ts';
import { MAX_SIZE } from './digits.ts';
import { PuzzleError } from './puzzle-error.ts';

export type { CageRule, Rules };

export const MIN_SIZE = 4;

/** In `regions` while they are being drawn. Such rules describe no grid yet. */
export const NO_REGION = -1;

export const CLASSIC: Rules = Object.freeze({ size: 9, boxes: true });

export interface BoxShape {
  readonly height: number;
  readonly width: number;
}

/** The usual boxes for a size: as near square as can be, and wider than tall. A prime size has none. */
export function defaultBoxShape(size: number): BoxShape | undefined {
  for (let height = Math.floor(Math.sqrt(size)); height > 1; height--) {
    if (size % height === 0) return { height, width: size / height };
  }
  return undefined;
}

/** What so many different digits can total. */
export function sumsOf(count: number, size: number): { least: number; most: number } {
  const least = (count * (count + 1)) / 2;
  return { least, most: least + count * (size - count) };
}

/** Throws a PuzzleError that names the fault if these rules describe no grid. */
export function checkRules(rules: Rules): void {
  const { size } = rules;
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    const message = `A grid of size ${size} is not supported: sizes run from ${MIN_SIZE} to ${MAX_SIZE}.`;
    throw new PuzzleError('unsupported-size', message, { size });
  }
  if (rules.regions) checkRegions(rules.regions, size);
  if (rules.cages) checkCages(rules.cages, size);
}

function checkRegions(regions: readonly number[], size: number): void {
  if (regions.length !== size * size) {
    const message = `The region map has ${regions.length} cells where ${size * size} are needed.`;
    throw new PuzzleError('region-size', message, { found: regions.length });
  }
  if (regions.includes(NO_REGION)) {
    const at = cellName(regions.indexOf(NO_REGION), size);
    throw new PuzzleError('region-size', `${at} is in no region.`, { cells: [at] });
  }
  for (const region of new Set(regions)) {
    const found = regions.filter((other) => other === region).length;
    const at = cellName(regions.indexOf(region), size);
    if (found !== size) {
      const message = `The region at ${at} has ${found} ${found === 1 ? 'cell' : 'cells'} where ${size} are needed.`;
      throw new PuzzleError('region-size', message, { cells: [at], found });
    }
  }
}

function checkCages(cages: readonly CageRule[], size: number): void {
  const owners = new Map<number, string>();
  for (const { cells, sum } of cages) {
    if (cells.length === 0) throw new PuzzleError('empty-cage', 'A cage has no cells.');
    const at = cellName(Math.min(...cells), size);
    for (const cell of cells) {
      const owner = owners.get(cell);
      const name = cellName(cell, size);
      if (owner) {
        const message = `${name} is listed twice: in the cage at ${owner} and in the cage at ${at}.`;
        throw new PuzzleError('overlapping-cages', message, { cells: [name] });
      }
      owners.set(cell, at);
    }
    const count = cells.length;
    if (count > size) {
      const message = `The cage at ${at} has ${count} cells, but there are only ${size} digits and none may repeat.`;
      throw new PuzzleError('cage-too-large', message, { cells: [at], found: count });
    }
    const { least, most } = sumsOf(count, size);
    if (sum !== undefined && !(Number.isInteger(sum) && sum >= least && sum <= most)) {
      const reach = count === 1 ? 'one cell holds' : `${count} different digits total`;
      const message = `The cage at ${at} cannot total ${sum}: ${reach} from ${least} to ${most}.`;
      throw new PuzzleError('impossible-sum', message, { cells: [at], sum });
    }
  }
}
