import type { Level } from './rating.js';
import type { CellDigit, Truth } from './step.js';

export interface HouseView {
  /** As proofs write it: r1, c1, b1, d1. */
  readonly id: string;
  /** As a sentence says it: "row 1". */
  readonly name: string;
  /** A jigsaw's regions count as boxes. */
  readonly kind: 'row' | 'column' | 'box' | 'diagonal';
  readonly cells: readonly string[];
}

export interface CageView {
  /** As proofs write it: k1. */
  readonly id: string;
  readonly name: string;
  readonly sum: number | undefined;
  readonly cells: readonly string[];
}

/** A position as a plug-in sees it. Cells are named as r1c2. */
export interface BoardView {
  readonly size: number;
  /** In reading order. */
  readonly cells: readonly string[];
  readonly houses: readonly HouseView[];
  readonly cages: readonly CageView[];
  /** The digit in a cell, or 0 if it is open. */
  value(cell: string): number;
  isGiven(cell: string): boolean;
  /** Ascending; none if the cell is filled. */
  candidates(cell: string): number[];
  /** The cells of a house, named by its id, in which a digit is a candidate. */
  places(house: string, digit: number): string[];
  /** The cells that share a house or a cage with this one. */
  peers(cell: string): string[];
  sees(cell: string, other: string): boolean;
}

/** What a plug-in finds. */
export interface PluginStep {
  placements?: readonly CellDigit[];
  eliminations?: readonly CellDigit[];
  /** The truths that force the conclusions. The step is refused unless the checker accepts them. */
  proof: readonly Truth[];
  /** Why the conclusions follow. The closing "Remove …" or "Place …" is added. */
  explanation: string;
  /** The pattern on one line. The `=>` and the conclusions are added. */
  notation?: string;
}

/** A technique from outside the project. */
export interface TechniquePlugin {
  /** In kebab case, and not yet in use. */
  id: string;
  name: string;
  /** `plugins` by default. */
  family?: string;
  level: Level;
  score: number;
  /** The id of the technique that it runs just ahead of. By default it runs last, ahead of any guess. */
  before?: string;
  /** What it needs of the puzzle. Only with `unique` may its proofs use a deadly pattern. */
  needs?: readonly ('unique' | 'boxes' | 'cages' | 'classic')[];
  /** Every instance in the position, simplest first. */
  find(board: BoardView): Iterable<PluginStep>;
}
