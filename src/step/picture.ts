import type { Candidate } from '../grid/candidate.ts';

/**
 * The part that something plays in a step. Views know these roles and no technique.
 * Sets A to D also serve as colours; `on` and `off` are what a chain takes as true and as false.
 */
export type Role = 'pattern' | 'cover' | 'pivot' | 'fin' | 'set-a' | 'set-b' | 'set-c' | 'set-d' | 'on' | 'off';

/** For the first, second, third and fourth set or colour of a step. */
export const SET_ROLES: readonly Role[] = ['set-a', 'set-b', 'set-c', 'set-d'];

/** Things that play one role. Where parts overlap the later one shows, unless it would hide the earlier one wholly. */
export interface Part {
  readonly role: Role;
  /** For the legend, in a word or two: "base", "fin", "set A". */
  readonly label: string;
  /** The capital letter by which the text calls a set. It is written in each of the part's cells. */
  readonly letter?: string;
  /** What a lesson says as it shows this part. Where a technique gives none, `explain` makes one from the label. */
  readonly sentence?: string;
  readonly candidates?: readonly Candidate[];
  /** Cells to shade. */
  readonly cells?: readonly number[];
  /** Houses to shade, by index. */
  readonly houses?: readonly number[];
}

/** A link between two nodes, each a candidate or a group. Strong: at least one is true. Weak: at most one is. */
export interface Link {
  readonly from: readonly Candidate[];
  readonly to: readonly Candidate[];
  readonly strong: boolean;
}

/** A line of cross-hatching: a filled cell, and the empty cells that it keeps its digit out of. */
export interface Hatch {
  readonly from: number;
  readonly cells: readonly number[];
}

/** One move in a walk along a chain or net. It adds to the earlier stages of its branch. */
export interface Stage {
  /** Each branch starts from a fresh assumption. */
  readonly branch: number;
  readonly text: string;
  readonly on: readonly Candidate[];
  readonly off: readonly Candidate[];
  readonly links: readonly Link[];
}

/** A step as something to draw. Its placements and eliminations are drawn on top. */
export interface Picture {
  readonly parts: readonly Part[];
  /** In the order in which the argument follows them. */
  readonly links?: readonly Link[];
  readonly hatching?: readonly Hatch[];
  readonly walk?: readonly Stage[];
}

/** Houses as a part lists them. */
export function indexes(houses: readonly { readonly index: number }[]): number[] {
  return houses.map((house) => house.index);
}
