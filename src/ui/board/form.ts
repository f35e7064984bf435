import { cellOf } from '../../grid/candidate.ts';
import type { Layout } from '../../grid/layout.ts';
import type { Link } from '../../step/picture.ts';
import type { Size } from '../frame/text.ts';

/** One way to draw a board. */
export interface BoardForm {
  readonly cellWidth: number;
  /** Odd, like the width, so that a digit has a middle to stand in. */
  readonly cellHeight: 1 | 3;
  /** Every row has a line under it. Otherwise only a band of boxes has. */
  readonly ruled: boolean;
  /** The column numbers have a line of their own. Otherwise they are set into the border. */
  readonly numberLine: boolean;
}

/** The width of the row numbers. */
export const MARGIN = 2;

/** Whether each candidate has its own place in the cell. Otherwise they stand side by side. */
export function isFixed(form: BoardForm): boolean {
  return form.cellHeight > 1;
}

/** The forms that can show this layout, best first. */
export function formsOf({ rules }: Layout): BoardForm[] {
  const rulings = rules.regions || rules.cages ? [true] : [true, false];
  return ([3, 1] as const).flatMap((cellHeight) =>
    rulings.flatMap((ruled) => [true, false].map((numberLine) => ({ cellWidth: 7, cellHeight, ruled, numberLine }))),
  );
}

/** The forms for a board that shows no pencil marks, best first. Their cells are square, as on paper. */
export function bareFormsOf(layout: Layout): BoardForm[] {
  return formsOf(layout).flatMap((form) => (isFixed(form) ? (form.ruled ? form : []) : { ...form, cellWidth: 3 }));
}

/** The best of the small ones that fits. */
export function thumbnailForm(layout: Layout, room: Size): BoardForm | undefined {
  return bareFormsOf(layout).find((form) => !isFixed(form) && fitsIn(sizeOf(layout, form), room));
}

export function fitsIn(size: Size, room: Size): boolean {
  return size.columns <= room.columns && size.rows <= room.rows;
}

/** Whether a line is drawn above this row. The row after the last stands for the bottom border. */
export function hasRuleAbove({ size, boxShape }: Layout, form: BoardForm, row: number): boolean {
  return form.ruled || row % (boxShape?.height ?? size) === 0;
}

export function sizeOf(layout: Layout, form: BoardForm): Size {
  const rules = layout.rows.filter((_, row) => hasRuleAbove(layout, form, row)).length + 1;
  return {
    columns: MARGIN + layout.size * (form.cellWidth + 1) + 1,
    rows: layout.size * form.cellHeight + rules + Number(form.numberLine),
  };
}

/** The links that have a way round the candidates. On one line that is the faint rule between the rows. */
export function linksDrawn({ cages }: Layout, form: BoardForm, links: readonly Link[]): readonly Link[] {
  if (isFixed(form)) return links;
  // A link within a cell would block the only ways to its candidates.
  const joinsCells = ({ from, to }: Link): boolean => new Set([...from, ...to].map(cellOf)).size > 1;
  return form.ruled && cages.length === 0 ? links.filter(joinsCells) : [];
}
