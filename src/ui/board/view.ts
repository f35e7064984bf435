import type { Candidate, Effects } from '../../grid/candidate.ts';
import type { Digits } from '../../grid/digits.ts';
import { type Grid, valuesOf } from '../../grid/grid.ts';
import { outlineOf } from '../../grid/layout.ts';
import type { Mark } from '../../step/marking.ts';
import type { Link, Picture } from '../../step/picture.ts';

/** A digit, or the cells with two candidates. */
export type Filter = number | 'pairs';

/** What a person has drawn. It lies under any step that the program shows. */
export interface Drawings {
  /** Colours, and a drill's answers. */
  readonly candidates?: ReadonlyMap<Candidate, Mark>;
  readonly cells?: ReadonlyMap<number, Mark>;
  readonly links?: readonly Link[];
  /** Marks for a digit's few places in a box, by cell. */
  readonly snyder?: readonly Digits[];
}

/** All that a board shows, as plain data. A screen sets what it needs of it. */
export interface BoardView {
  /** It need not be legal: digits may clash, and cages and regions may be half drawn. */
  readonly grid: Grid;
  /** The person's own pencil marks, shown in place of the grid's candidates. */
  readonly pencilMarks?: readonly Digits[];
  /** Shows only the candidates that are marked or highlighted. */
  readonly hideMarks?: boolean;
  readonly drawings?: Drawings;

  /** The program's overlay: a step, or a hint at one. */
  readonly picture?: Picture;
  readonly effects?: Effects;

  readonly cursor?: number;
  readonly selected?: readonly number[];
  /** A cursor that rests on a digit shows that digit's fellows and its houses. */
  readonly showsFellows?: boolean;
  /** The digit to highlight. */
  readonly digit?: number;
  /** Tints the cells that pass it. A digit is highlighted too. */
  readonly filter?: Filter;

  /** Cells whose digit is wrong or repeated. */
  readonly clashes?: readonly number[];
  /** Cells that may have been misread or miscopied. */
  readonly doubtful?: readonly number[];
  /** Cells that the puzzle leaves open to several digits, or that lack what the legend's `undecidedAs` says. */
  readonly undecided?: readonly number[];
  readonly undecidedAs?: string;
  /** Givens that the puzzle could do without. */
  readonly spare?: readonly number[];
}

/** The cells whose digit is repeated in a house or cage, and the first such pair in words. */
export function clashesIn(grid: Grid): { readonly cells: readonly number[]; readonly message?: string } {
  const { groups, nameOf } = outlineOf(grid.rules);
  const values = valuesOf(grid);
  const pairs = groups.flatMap(({ name, cells }) =>
    cells.flatMap((cell) => {
      const twin = values[cell] && cells.find((other) => other > cell && values[other] === values[cell]);
      return twin ? { name, cell, twin } : [];
    }),
  );
  if (pairs.length === 0) return { cells: [] };
  const [{ name, cell, twin }] = pairs;
  return {
    cells: [...new Set(pairs.flatMap(({ cell, twin }) => [cell, twin]))],
    message: `${values[cell]} appears twice in ${name}, at ${nameOf[cell]} and ${nameOf[twin]}.`,
  };
}
