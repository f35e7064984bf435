// What lies behind the digits: tints, or their stand-ins where there is no colour.

import { SHADE, type Style } from '../theme.ts';
import type { Glyph } from './canvas.ts';
import { restingHouses } from './content.ts';
import type { Drawing } from './draw.ts';
import { hasRuleAbove, isFixed } from './form.ts';
import { boundsOf, spotsIn } from './lattice.ts';

/** Fills the free spots of a cell that say what kind it is: empty, on a diagonal, or shaded. */
export function markGround({ canvas, lattice, content, view, theme }: Drawing, cell: number): void {
  const { layout, form } = lattice;
  const bounds = boundsOf(lattice, cell);
  const { x, y, width, height, middle } = bounds;
  const fill = (left: number, top: number, char: string, style: Style): boolean => {
    const glyph: Glyph = { char, style, kind: 'rule' };
    const isFree = canvas.at(left, top).kind === 'blank';
    if (isFree) canvas.write(left, top, [glyph]);
    return isFree;
  };
  // With no lines between the cells, an empty one would not show at all. A cage has none, which matters in play.
  const isUnlined = (!form.ruled && !isFixed(form)) || (layout.rules.cages && view.cursor !== undefined);
  if (isUnlined && content.cells[cell].figures.length === 0) fill(middle.x, middle.y, '·', theme.styles.muted);
  for (const { number } of layout.diagonals.filter(({ set }) => set.has(cell))) {
    const [char, near, far] = number === 1 ? ['╲', x, x + width - 1] : ['╱', x + width - 1, x];
    // On one line, a second slash would only crowd the digits.
    if (!fill(near, y, char, theme.styles.muted) || isFixed(form)) fill(far, y + height - 1, char, theme.styles.muted);
  }
  const isBlocker = view.picture?.hatching?.some(({ from }) => from === cell);
  const { ground } = content.cells[cell];
  if (theme.tints || !ground || ground === 'house' || ground === 'spare' || isBlocker) return;
  // A person's colour has the letter of its key.
  const isOwn = ground === view.drawings?.cells?.get(cell);
  const [char, style] = isOwn ? [ground.slice(-1).toUpperCase(), theme.styles.strong] : [SHADE, theme.styles.faint];
  for (const spot of spotsIn(bounds)) {
    if (spot.x === x || spot.x === x + width - 1) fill(spot.x, spot.y, char, style);
  }
}

/** Tints a cell, and the lines between it and shaded neighbours, so that a house reads as one band. */
export function tintCell(drawing: Drawing, cell: number): void {
  const { canvas, lattice, content, view, theme } = drawing;
  const { layout, form } = lattice;
  const { x, y, width, height } = boundsOf(lattice, cell);
  const [row, column] = [layout.rowOf[cell].number - 1, layout.columnOf[cell].number - 1];
  // With no line to spare between tall cells, an underline parts them.
  if (isFixed(form) && !hasRuleAbove(layout, form, row + 1)) {
    canvas.underlay(x, y + height - 1, width, { ...theme.styles.rule, dim: undefined, underline: true });
  }
  const { ground } = content.cells[cell];
  const under = ground ? theme.tints?.[ground] : plainTintOf(drawing, cell);
  const tint = focusOf(drawing, cell) ?? under;
  if (!tint) return;
  // A colour or a filter still shows at the sides of a cell that has the cursor.
  const hasSides = under && (ground === 'filter' || view.drawings?.cells?.has(cell));
  const { houses } = content.marking;
  const shaded = layout.housesOf[cell].filter(({ index }) => houses.has(index));
  const rested = restingHouses(view, layout);
  // The line takes the tint of the house that runs across it, whatever else marks the cell.
  const tintJoining = (...others: number[]): Style | undefined => {
    const house = shaded.findLast(({ set }) => others.every((other) => set.has(other)));
    const isRested = rested.some(({ set }) => [cell, ...others].every((each) => set.has(each)));
    const mark = house ? houses.get(house.index) : isRested ? 'house' : undefined;
    return mark && theme.tints?.[mark];
  };
  const left = column > 0 && tintJoining(cell - 1);
  for (let down = 0; down < height; down++) {
    if (hasSides) for (const side of [x, x + width - 1]) canvas.underlay(side, y + down, 1, under);
    canvas.underlay(x, y + down, width, tint);
    if (left) canvas.underlay(x - 1, y + down, 1, left);
  }
  const above = row > 0 && hasRuleAbove(layout, form, row) && tintJoining(cell - layout.size);
  if (!above) return;
  const corner = left && tintJoining(cell - 1, cell - layout.size, cell - layout.size - 1);
  canvas.underlay(x, y - 1, width, above);
  if (corner) canvas.underlay(x - 1, y - 1, 1, corner);
}

function focusOf({ view: { cursor, selected }, theme: { tints } }: Drawing, cell: number): Style | undefined {
  if (selected?.includes(cell)) return tints?.selected ?? { inverse: true };
  return cell === cursor ? tints?.cursor : undefined;
}

/** A diagonal has a tint of its own. Among pencil marks, a filled cell is a solid tile. */
function plainTintOf({ lattice, content, view, theme: { tints } }: Drawing, cell: number): Style | undefined {
  if (lattice.layout.diagonals.some(({ set }) => set.has(cell))) return tints?.diagonal;
  const isTile =
    content.cells[cell].value && !view.hideMarks && content.cells.some(({ figures }) => figures.length > 1);
  return isTile ? tints?.filled : undefined;
}
