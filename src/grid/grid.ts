import { type Draft, freeze, produce } from 'immer';
import type { Grid } from '../../types/puzzle.d.ts';
import { cellOf, digitOf, type Effects } from './candidate.ts';
import { type Digits, digitBit } from './digits.ts';
import { type Layout, layoutOf, outlineOf, perLayout } from './layout.ts';
import { PuzzleError } from './puzzle-error.ts';
import type { Rules } from './rules.ts';

export type { Grid };

export interface GridParts {
  readonly rules: Rules;
  readonly givens: readonly number[];
  readonly entries?: readonly number[];
  /** Left out for full pencil marks. A digit that a filled peer holds is dropped in any case. */
  readonly candidates?: readonly Digits[];
  readonly clues?: readonly Digits[];
}

/** The faults that a slip in copying can cause. */
const MISCOPIES = ['duplicate-digit', 'impossible-sum', 'cage-too-large', 'region-size'];

/** Makes a Grid, or throws a PuzzleError for broken rules or a digit repeated in a house or cage. */
export function createGrid(parts: GridParts): Grid {
  try {
    return gridFrom(parts);
  } catch (error) {
    const isMapWhole = (parts.rules.regions ?? parts.givens).length === parts.givens.length;
    if (error instanceof PuzzleError && MISCOPIES.includes(error.code) && isMapWhole) error.copy = parts;
    throw error;
  }
}

function gridFrom({ rules, givens, entries, candidates, clues }: GridParts): Grid {
  const layout = layoutOf(rules);
  const entered = entries && givens.map((given, cell) => (given ? 0 : entries[cell]));
  const values = entered ? givens.map((given, cell) => given || entered[cell]) : givens;
  const open = openCandidates(layout, values);
  if (candidates) for (let cell = 0; cell < open.length; cell++) open[cell] &= candidates[cell];
  if (clues) for (let cell = 0; cell < open.length; cell++) open[cell] &= clues[cell];
  const grid = Object.freeze({
    rules: freeze(rules, true),
    givens: Object.freeze([...givens]),
    entries: entered ? Object.freeze(entered) : noEntries(layout),
    candidates: Object.freeze(open),
    ...(clues && { clues: Object.freeze([...clues]) }),
  });
  if (!entries && !candidates) unstarted.add(grid);
  return grid;
}

/** The grids that are known to be as they were set, which spares a batch the making of each a second time. */
const unstarted = new WeakSet<Grid>();

const noEntries = perLayout(({ nameOf }) => Object.freeze(nameOf.map(() => 0)));

function openCandidates(layout: Layout, values: readonly number[]): Digits[] {
  const open: Digits[] = [];
  for (let cell = 0; cell < layout.cellCount; cell++) open.push(values[cell] ? 0 : layout.allDigits);
  for (const { cells, name } of layout.groups) {
    let held = 0;
    for (let index = 0; index < cells.length; index++) {
      const digit = values[cells[index]];
      if (digit === 0) continue;
      if (held & digitBit(digit)) {
        const pair = cells.filter((cell) => values[cell] === digit).map((cell) => layout.nameOf[cell]);
        const message = `Digit ${digit} appears twice in ${name}, at ${pair[0]} and ${pair[1]}.`;
        throw new PuzzleError('duplicate-digit', message, { digit, house: name, cells: pair.slice(0, 2) });
      }
      held |= digitBit(digit);
    }
    for (let index = 0; index < cells.length; index++) open[cells[index]] &= ~held;
  }
  return open;
}

/** The digit in each cell, given or entered, or 0. */
export function valuesOf(grid: Grid): number[] {
  return grid.givens.map((given, cell) => given || grid.entries[cell]);
}

const ZERO = '0'.charCodeAt(0);
const DOT = '.'.charCodeAt(0);

/** Digits as a line, with a dot for each blank. */
export function digitLine(values: readonly number[]): string {
  const codes = [...values];
  for (let cell = 0; cell < codes.length; cell++) codes[cell] = codes[cell] ? ZERO + codes[cell] : DOT;
  return String.fromCharCode(...codes);
}

/** The puzzle as it was set: no entries, and no candidate removed by reasoning. */
export function restarted(grid: Grid): Grid {
  const { rules, givens, clues } = grid;
  return unstarted.has(grid) ? grid : createGrid({ rules, givens, clues });
}

/** The same entries with every candidate back that they allow. */
export function withFullCandidates(grid: Grid): Grid {
  const { rules, givens, entries, clues } = grid;
  return unstarted.has(grid) ? grid : createGrid({ rules, givens, entries, clues });
}

/** Whether the pencil marks say more than the filled cells do. */
export function hasOwnMarks(grid: Grid): boolean {
  const full = withFullCandidates(grid).candidates;
  return grid.clues !== undefined || grid.candidates.some((digits, cell) => digits !== full[cell]);
}

export function applyEffects(grid: Grid, effects: Effects): Grid {
  return produce(grid, (draft) => writeEffects(draft, layoutOf(grid.rules), effects));
}

function writeEffects(draft: Draft<Grid>, layout: Layout, { placements, eliminations }: Effects): void {
  const { candidates, entries } = draft;
  for (const removed of eliminations) candidates[cellOf(removed)] &= ~digitBit(digitOf(removed));
  for (const placed of placements) {
    const cell = cellOf(placed);
    entries[cell] = digitOf(placed);
    candidates[cell] = 0;
    for (const peer of layout.peersOf[cell]) candidates[peer] &= ~digitBit(digitOf(placed));
  }
}

type Kind = 'diagonal' | 'jigsaw' | 'latin' | 'killer' | 'sukaku';

/** What sets a puzzle apart from a classic one. Its rules may be half drawn. */
export function kindsOf({ rules, clues }: Grid): Kind[] {
  const { diagonals, regions, cages } = rules;
  const latin = !regions && outlineOf(rules).boxes.length === 0;
  const has = { diagonal: diagonals, jigsaw: regions, latin, killer: cages, sukaku: clues };
  return (Object.keys(has) as Kind[]).filter((kind) => has[kind]);
}
