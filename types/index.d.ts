// The library's types, for an install from git: it has no compiled declarations, and the source would be checked
// under the user's own settings. same-as-source.ts holds this file to src/index.ts.

type Level = 'easy' | 'medium' | 'hard' | 'unfair' | 'extreme';
type Scale = 'hodoku' | 'se' | 'time';
type ErrorDetails = Readonly<Record<string, string | number | readonly string[] | readonly number[]>>;

interface CellDigit {
  /** As r1c2. */
  cell: string;
  digit: number;
}

interface Rules {
  readonly size: number;
  readonly boxes: boolean;
  readonly regions?: readonly number[];
  readonly diagonals?: 'both' | 'main' | 'anti';
  readonly cages?: readonly { readonly sum?: number; readonly cells: readonly number[] }[];
}

interface PuzzleObject {
  size: number;
  givens: string;
  placed?: string;
  candidates?: string[];
  sukaku?: true;
  clues?: string[];
  boxes?: false;
  diagonals?: true | 'main' | 'anti';
  regions?: string;
  cages?: { sum?: number; cells: string[] }[];
}

interface GroupView {
  /** As proofs write it: r1, c1, b1, d1, k1. */
  readonly id: string;
  readonly name: string;
  readonly cells: readonly string[];
}

/** A position: frozen plain data, with one item a cell in reading order. */
export interface Grid {
  readonly rules: Rules;
  readonly givens: readonly number[];
  readonly entries: readonly number[];
  /** Bit masks, in which digit d is bit d - 1. */
  readonly candidates: readonly number[];
  readonly clues?: readonly number[];
}

/** Something wrong with the input. The message is fit to show as it is. */
export declare class PuzzleError extends Error {
  readonly name: 'PuzzleError';
  readonly code: string;
  readonly details: ErrorDetails;
  constructor(code: string, message: string, details?: ErrorDetails);
}

export interface ReadOptions {
  /** The rules of a puzzle whose text cannot say. */
  readonly variant?: 'classic' | 'diagonal' | 'latin';
}

/** One puzzle of the input, or why it could not be read. */
export type Reading = { readonly line: number; readonly label?: string } & (
  | { readonly grid: Grid; readonly error?: undefined }
  | { readonly grid?: undefined; readonly error: PuzzleError }
);

/** How to solve. `techniques`, `with` and `without` take ids, families or `all`. */
export interface Options {
  readonly techniques?: readonly string[];
  readonly with?: readonly string[];
  readonly without?: readonly string[];
  readonly preset?: 'se';
  readonly plugins?: readonly TechniquePlugin[];
  /** In seconds. */
  readonly timeLimit?: number;
  readonly path?: Path;
}

export type Truth =
  | { cell: string }
  | { house: string; digit: number }
  | { deadly: { cell: string; digits: number[] }[] }
  | { sum: string[]; minus?: string[] };

type Path = 'standard' | 'easiest' | 'shortest';
type Role = 'pattern' | 'cover' | 'pivot' | 'fin' | 'set-a' | 'set-b' | 'set-c' | 'set-d' | 'on' | 'off';

interface Link {
  from: CellDigit[];
  to: CellDigit[];
  strong: boolean;
}

interface Picture {
  parts: {
    role: Role;
    label: string;
    letter?: string;
    sentence?: string;
    cells?: string[];
    houses?: string[];
    candidates?: CellDigit[];
  }[];
  links: Link[];
  hatching?: { from: string; cells: string[] }[];
  walk?: { branch: number; text: string; on: CellDigit[]; off: CellDigit[]; links: Link[] }[];
}

export interface Step {
  technique: string;
  title: string;
  placements: CellDigit[];
  eliminations: CellDigit[];
  notation: string;
  explanation: string;
  /** Absent from a guess. */
  proof?: Truth[];
  rating?: number;
  picture?: Picture;
}

/** A solve, as `solve --json` prints it. */
export interface Log {
  puzzle: string;
  version: number;
  start: PuzzleObject;
  path?: Path;
  status: 'solved' | 'stalled' | 'multiple' | 'limit';
  solution: string | null;
  guesses: number;
  steps: Step[];
  position?: PuzzleObject;
  truncated?: true;
  question?: { cell: string; digit?: number };
}

/** `se` and `time` apply to classic puzzles only. */
export interface Rating {
  readonly hodoku?: { readonly score: number; readonly level: Level; readonly lowerBound?: true };
  readonly se?: { readonly er: number; readonly ep: number; readonly ed: number; readonly lowerBound?: true };
  readonly time?: {
    readonly seconds: number;
    readonly low: number;
    readonly high: number;
    readonly extrapolated?: true;
  };
  readonly hardest: string | null;
  readonly guesses: number;
}

/** A position as a plug-in sees it. Cells are named as r1c2. */
export interface BoardView {
  readonly size: number;
  readonly cells: readonly string[];
  readonly houses: readonly (GroupView & { readonly kind: 'row' | 'column' | 'box' | 'diagonal' })[];
  readonly cages: readonly (GroupView & { readonly sum: number | undefined })[];
  value(cell: string): number;
  isGiven(cell: string): boolean;
  candidates(cell: string): number[];
  places(house: string, digit: number): string[];
  peers(cell: string): string[];
  sees(cell: string, other: string): boolean;
}

export interface PluginStep {
  placements?: readonly CellDigit[];
  eliminations?: readonly CellDigit[];
  proof: readonly Truth[];
  explanation: string;
  notation?: string;
}

export interface TechniquePlugin {
  id: string;
  name: string;
  family?: string;
  level: Level;
  score: number;
  before?: string;
  needs?: readonly ('unique' | 'boxes' | 'cages' | 'classic')[];
  find(board: BoardView): Iterable<PluginStep>;
}

export declare function parse(text: string, options?: ReadOptions): Grid;
export declare function parseAll(text: string, options?: ReadOptions): Reading[];
export declare function format(grid: Grid, to: 'line' | 'grid' | 'pencilmarks' | 'library' | 'json'): string;
export declare function solve(grid: Grid, options?: Options & { readonly short?: boolean }): Log;
export declare function nextStep(grid: Grid, options?: Options): Step | undefined;
export declare function allSteps(grid: Grid, options?: Options): { steps: Step[]; truncated: boolean };
export declare function applyStep(grid: Grid, step: Pick<Step, 'placements' | 'eliminations'>): Grid;
export declare function rate(grid: Grid, options?: Options & { readonly scales?: readonly Scale[] }): Rating;
export declare function verify(log: unknown): { puzzle: string; proved: number; guesses: number };

// biome-ignore lint/complexity/noUselessEmptyExport: without it, a declaration file exports all that it declares.
export {};
