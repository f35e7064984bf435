import type { Layout } from '../../grid/layout.ts';
import type { Theme } from '../theme.ts';
import type { Canvas, Point } from './canvas.ts';
import { type BoardForm, hasRuleAbove, isFixed, MARGIN } from './form.ts';

/** Where things are on the canvas. Each list has a last item for the far border. */
export interface Lattice {
  readonly layout: Layout;
  readonly form: BoardForm;
  /** The x of the line to the left of each column. */
  readonly lefts: readonly number[];
  /** The y of the first line of each row's cells. */
  readonly tops: readonly number[];
}

export function latticeOf(layout: Layout, form: BoardForm, widths: readonly number[]): Lattice {
  const lefts = [MARGIN];
  const tops = [Number(form.numberLine) + 1];
  for (const [at, width] of widths.entries()) {
    lefts.push(lefts[at] + width + 1);
    tops.push(tops[at] + form.cellHeight + Number(hasRuleAbove(layout, form, at + 1)));
  }
  return { layout, form, lefts, tops };
}

/** The inside of a cell, and its middle. */
export interface Bounds extends Point {
  readonly width: number;
  readonly height: number;
  readonly middle: Point;
}

export function boundsOf({ layout, form, lefts, tops }: Lattice, cell: number): Bounds {
  const column = layout.columnOf[cell].number - 1;
  const [x, y] = [lefts[column] + 1, tops[layout.rowOf[cell].number - 1]];
  const [width, height] = [lefts[column + 1] - x, form.cellHeight];
  return { x, y, width, height, middle: { x: x + ((width - 1) >> 1), y: y + (height >> 1) } };
}

export function spotsIn({ x, y, width, height }: Bounds): Point[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

interface Edge {
  readonly across: string;
  readonly down: string;
  /** Its arm in a junction: none, light or heavy. */
  readonly weight: 0 | 1 | 2;
  readonly ink: 'wall' | 'cage' | 'rule';
}

const WALL: Edge = { across: '━', down: '┃', weight: 2, ink: 'wall' };
const RULE: Edge = { across: '─', down: '│', weight: 1, ink: 'rule' };
const DOTTED: Edge = { across: '┈', down: '┊', weight: 0, ink: 'rule' };
const OPEN: Edge = { across: ' ', down: ' ', weight: 0, ink: 'rule' };
const CAGE: Edge = { ...RULE, ink: 'cage' };
const CAGE_ON_WALL: Edge = { ...WALL, ink: 'cage' };
const BOX_IN_CAGE: Edge = { across: '┅', down: '┇', weight: 0, ink: 'rule' };
/** The eye can finish a box by itself, but not a region. */
const REGION_IN_CAGE: Edge = { ...BOX_IN_CAGE, ink: 'wall' };

/** Indexed by the weights of the arms up, right, down and left, as the digits of a number in base three. */
export const JUNCTIONS =
  ' ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳' + //
  '╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈' +
  '╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋';

/** What parts two neighbours, either of which may be off the grid. Where there are cages, a solid line is an outline. */
function edgeBetween({ layout, form }: Lattice, a: number | undefined, b: number | undefined): Edge {
  if (a === undefined && b === undefined) return OPEN;
  const wall = layout.rules.cages ? CAGE_ON_WALL : WALL;
  if (a === undefined || b === undefined) return wall;
  const isWall = layout.boxOf[a] !== layout.boxOf[b];
  if (layout.cageOf[a] !== layout.cageOf[b]) return isWall ? wall : CAGE;
  if (layout.cageOf[a] && !isWall) return OPEN;
  if (layout.cageOf[a]) return layout.rules.regions ? REGION_IN_CAGE : BOX_IN_CAGE;
  if (isWall) return WALL;
  if (layout.rules.regions || layout.rules.cages) return DOTTED;
  return form.ruled || isFixed(form) ? RULE : OPEN;
}

/** Draws the borders of cells, boxes, regions and cages. */
export function drawLines(canvas: Canvas, lattice: Lattice, { styles }: Theme): void {
  const { layout, form, lefts, tops } = lattice;
  const cellAt = (row: number, column: number): number | undefined => layout.rows[row]?.cells[column];
  const above = (row: number, column: number): Edge =>
    edgeBetween(lattice, cellAt(row - 1, column), cellAt(row, column));
  const before = (row: number, column: number): Edge =>
    edgeBetween(lattice, cellAt(row, column - 1), cellAt(row, column));
  const write = (x: number, y: number, char: string, ink: Edge['ink'], length = 1): void => {
    const kind = ink === 'rule' ? 'rule' : 'wall';
    if (char !== ' ') canvas.write(x, y, new Array(length).fill({ char, style: styles[ink], kind }));
  };

  for (const [row, top] of tops.entries()) {
    for (const [column, left] of lefts.entries()) {
      const [down, right] = [before(row, column), above(row, column)];
      if (row < layout.size) for (let y = 0; y < form.cellHeight; y++) write(left, top + y, down.down, down.ink);
      if (!hasRuleAbove(layout, form, row)) continue;
      const arms = [before(row - 1, column), right, down, above(row, column - 1)];
      const junction = JUNCTIONS[arms.reduce((index, { weight }) => 3 * index + weight, 0)];
      const { ink } = arms.reduce((heaviest, arm) => (arm.weight > heaviest.weight ? arm : heaviest));
      write(left, top - 1, junction === ' ' ? '·' : junction, ink);
      if (column < layout.size) write(left + 1, top - 1, right.across, right.ink, lefts[column + 1] - left - 1);
    }
  }
}
