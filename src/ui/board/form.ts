import type { Layout } from '../../grid/layout.ts';
import type { Size } from '../frame/size.ts';

/** One way to draw a board. */
export interface BoardForm {
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Each candidate has its own place in the cell. Otherwise they stand side by side. */
  readonly fixed: boolean;
  /** Every row has a line under it. Otherwise only a band of boxes has. */
  readonly ruled: boolean;
  /** The column numbers have a line of their own. Otherwise they are set into the border. */
  readonly numberLine: boolean;
}

/** The width of the row numbers. */
export const MARGIN = 2;

/** How many candidates stand abreast in their fixed places. */
export function placesAcross(size: number): number {
  return size > 4 ? 3 : 2;
}

/** The forms that can show this layout, best first. */
export function formsOf({ size, rules, cages }: Layout): BoardForm[] {
  const across = placesAcross(size);
  const fixed = { cellWidth: 2 * across + 1, cellHeight: Math.ceil(size / across), fixed: true };
  const flowing = (cellWidth: number, cellHeight: number): typeof fixed => ({ cellWidth, cellHeight, fixed: false });
  const forms = [
    { ...fixed, ruled: true },
    { ...fixed, ruled: false },
    { ...flowing(7, 2), ruled: true },
    { ...flowing(5, 2), ruled: true },
    { ...flowing(7, 1), ruled: true },
    { ...flowing(7, 1), ruled: false },
  ];
  const needsRules = rules.regions !== undefined || cages.length > 0;
  return forms
    .filter((form) => (form.ruled || !needsRules) && (form.fixed || form.cellHeight < fixed.cellHeight))
    .flatMap((form) => [true, false].map((numberLine) => ({ ...form, numberLine })));
}

/** A small form for a board that shows no pencil marks, where one fits. */
export function thumbnailForm(layout: Layout, room: Size): BoardForm | undefined {
  const forms = formsOf(layout).filter((form) => form.cellHeight === 1);
  return forms.map((form) => ({ ...form, cellWidth: 3 })).find((form) => fitsIn(sizeOf(layout, form), room));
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
