import type { Effects } from '../grid/candidate.ts';
import type { Digits } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import type { Line } from '../step/explanation.ts';
import type { Picture } from '../step/picture.ts';

/** One page of a lesson: a board, and what is said about it. */
export interface Scene {
  readonly title: string;
  readonly paragraphs: readonly (string | Line)[];
  /** The step as forums write it, to go under the words. */
  readonly notation?: string;
  readonly grid: Grid;
  readonly picture?: Picture;
  readonly effects?: Effects;
  /** The digit to highlight. */
  readonly digit?: number;
  /** Only the candidates that the picture marks are shown. */
  readonly hideMarks?: boolean;
  /** Shown in place of the grid's candidates. */
  readonly pencilMarks?: readonly Digits[];
  readonly drawings?: { readonly snyder: readonly Digits[] };
  /** The stage of the example's walk that this page shows. */
  readonly link?: number;
}

export function textOf(paragraph: string | Line): string {
  return typeof paragraph === 'string' ? paragraph : paragraph.text;
}

/** A lesson that is about no technique. */
export interface Primer {
  readonly id: string;
  readonly name: string;
  readonly buildsOn: readonly string[];
  readonly gist: string;
  scenes(): Scene[];
}
