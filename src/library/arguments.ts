// JavaScript callers have no compiler to catch these, and would get a wrong answer or a fault from deep inside.
import type { Grid } from '../grid/grid.ts';

export function checkGrid(grid: Grid): Grid {
  if (grid?.rules && Array.isArray(grid.givens)) return grid;
  throw new TypeError('A Grid is needed: parse(text) makes one.');
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (choices.some((choice) => choice === value)) return;
  throw new TypeError(`${name} takes ${choices.join(', ')}, and not ${JSON.stringify(value)}.`);
}

export function checkList(name: string, value: unknown): void {
  if (value !== undefined && !Array.isArray(value)) throw new TypeError(`${name} takes an array.`);
}
