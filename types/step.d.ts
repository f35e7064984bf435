// Steps and logs, as JSON and the library write them.
import type { PuzzleObject } from './puzzle.js';

/** A digit in a cell. */
export interface CellDigit {
  /** As r1c2. */
  cell: string;
  digit: number;
}

/** A truth of a proof. Houses are r1, c1, b1, d1 and d2; cages k1, k2 and so on. */
export type Truth =
  | { cell: string }
  | { house: string; digit: number }
  | { deadly: { cell: string; digits: number[] }[] }
  | { sum: string[]; minus?: string[] };

/** Sets A to D also serve as colours; `on` and `off` are what a chain takes as true and as false. */
export type Role = 'pattern' | 'cover' | 'pivot' | 'fin' | 'set-a' | 'set-b' | 'set-c' | 'set-d' | 'on' | 'off';

/** A link between two nodes, each a candidate or a group. Strong: at least one is true. Weak: at most one is. */
export interface Link {
  from: CellDigit[];
  to: CellDigit[];
  strong: boolean;
}

/** A step as something to draw. Its placements and eliminations go on top. */
export interface Picture {
  /** The things that play each role. Where parts overlap, the later one shows. */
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
  /** Cross-hatching: each filled cell with the empty cells that it keeps its digit out of. */
  hatching?: { from: string; cells: string[] }[];
  /** A chain or net a line at a time. Each stage adds to the earlier ones of its branch. */
  walk?: { branch: number; text: string; on: CellDigit[]; off: CellDigit[]; links: Link[] }[];
}

/** One explained step. */
export interface Step {
  /** The technique's id. */
  technique: string;
  /** The step's heading, such as "X-Wing on 5". */
  title: string;
  /** A placement also clears its digit from the peers, which is not listed. */
  placements: CellDigit[];
  eliminations: CellDigit[];
  notation: string;
  explanation: string;
  /** Absent from a guess. */
  proof?: Truth[];
  /** On the Sudoku Explainer scale; only under that preset. */
  rating?: number;
  /** Only where pictures are asked for. */
  picture?: Picture;
}

export interface Unlocks {
  /** The cells filled by the step and the singles that follow. */
  readonly digits: number;
  /** What is enough to finish the puzzle after it. Forums write these as stte and btte. */
  readonly finish: 'singles' | 'basics' | null;
}

/** A step that is offered as a hint. */
export interface HintStep extends Step {
  /** Where to look, without the answer. */
  where: string;
  /** How hard it is to follow: about the number of truths in its proof. */
  effort: number;
  unlocks: Unlocks;
}

/** The answer of `hint --json`. */
export interface Hint<Item = HintStep> {
  /** The next step, if there is one; with `--all`, every open step. */
  steps: Item[];
  /** The steps up to and including the next placement. Where logic reaches none, the removals that are left. */
  route?: Item[];
  /** The puzzle has more than one solution, and the steps hold in all of them. */
  multiple?: true;
  /** Some search was cut short, so there may be more, or an easier one. */
  truncated?: true;
}

/** Which of the open steps is taken. */
export type Path = 'standard' | 'easiest' | 'shortest';

/** A solve that stands alone, as `solve --json` prints it. */
export interface Log {
  /** The givens, with a dot for each blank. */
  puzzle: string;
  version: number;
  start: PuzzleObject;
  /** A log that does not say follows `standard`. */
  path?: Path;
  status: 'solved' | 'stalled' | 'multiple' | 'limit';
  /** Null unless the puzzle is known to have exactly one. */
  solution: string | null;
  guesses: number;
  steps: Step[];
  /** Where the steps end, if they do not solve the puzzle. */
  position?: PuzzleObject;
  /** Some search was cut short, so a simpler step may have been missed. */
  truncated?: true;
  /** Only from `why`: what was asked and, if the steps decide it, whether the cell holds the digit. */
  question?: { cell: string; digit?: number };
  fact?: CellDigit & { holds: boolean };
}

/** What a sound log holds. */
export interface Verified {
  puzzle: string;
  /** What the proofs rest on beyond the givens and the classic rules. Absent for a classic puzzle. */
  rules?: ('latin' | 'diagonal' | 'jigsaw' | 'killer' | 'sukaku')[];
  /** Steps whose proofs hold. */
  proved: number;
  /** Steps with no proof, which were checked by search instead. */
  guesses: number;
  /** Digits already entered at the start, which no step proves. */
  entries?: number;
  /** Candidates already removed at the start, likewise. */
  removed?: number;
}
