import { Board } from '../grid/board.ts';
import { type Candidate, candidate, cellOf, type Effects } from '../grid/candidate.ts';
import type { Grid } from '../grid/grid.ts';
import type { Layout } from '../grid/layout.ts';
import { type Mark, markingOf, stopsAlong } from '../step/marking.ts';
import type { Picture } from '../step/picture.ts';
import { arrow, radiusFor } from './arrows.ts';
import { centreOf, frameShapes, groundShapes, numberShapes, washOf } from './frame.ts';
import { HATCH_COLOUR, INK, ORDER_COLOUR, ROLE_COLOURS } from './palette.ts';
import { digitShapes, pencilShape, spotOf } from './position.ts';
import { CELL, circle, type Point, rectangle, type Shape, segment } from './shapes.ts';

/** As much of a step as a picture of it needs. */
export interface DrawnStep extends Effects {
  readonly picture: Picture;
  readonly title?: string;
  readonly notation?: string;
}

/** A whole board with its rows and columns numbered, and a step on it if there is one. */
export function stepShapes(grid: Grid, step: DrawnStep | undefined, withMarks: boolean): Shape[] {
  const board = Board.of(grid);
  const { layout } = board;
  return [
    ...groundShapes(layout),
    ...(step ? washShapes(layout, step) : []),
    ...frameShapes(layout, withMarks),
    ...(step ? hatchShapes(board, step, withMarks) : []),
    ...numberShapes(layout),
    ...digitShapes(board, withMarks),
    ...(step ? markShapes(board, step, withMarks) : []),
  ];
}

/** The washes of a step, which go under the frame. */
export function washShapes(layout: Layout, step: DrawnStep): Shape[] {
  const washed = [...markingOf(layout, step.picture, step).cells];
  return [...new Set(washed.map(([, mark]) => mark))].map((mark) =>
    washOf(
      layout,
      washed.flatMap(([cell, own]) => (own === mark ? cell : [])),
      ROLE_COLOURS[mark].wash,
    ),
  );
}

/** Cross-hatching goes under the digits, through the place where the digit would be written in each cell. */
export function hatchShapes(board: Board, { picture }: DrawnStep, withMarks: boolean): Shape[] {
  const { layout } = board;
  const arm = withMarks ? 4 : 10;
  let [lines, discs, crosses] = ['', '', ''];
  for (const { from, cells } of picture.hatching ?? []) {
    const placeIn = (cell: number): Point =>
      withMarks ? spotOf(layout, candidate(cell, board.value(from))) : centreOf(layout, cell);
    const start = centreOf(layout, from);
    discs += circle(start, 23);
    for (const cell of cells) {
      const { x, y } = placeIn(cell);
      const [isUpright, isLevel] = [placeIn(from).x === x, placeIn(from).y === y];
      lines += segment({ x: isUpright ? x : start.x, y: isLevel ? y : start.y }, { x, y });
      for (const lean of [-arm, arm]) crosses += segment({ x: x - arm, y: y - lean }, { x: x + arm, y: y + lean });
    }
  }
  const shapes = [
    { path: lines, stroke: ROLE_COLOURS.cover.chip, width: 3.5 },
    { path: discs, fill: ROLE_COLOURS.cover.chip },
    { path: crosses, stroke: HATCH_COLOUR, width: withMarks ? 1.8 : 3 },
  ];
  return lines ? shapes : [];
}

/** The arrows, marked candidates and letters of a step, which go over the digits. */
export function markShapes(board: Board, step: DrawnStep, withMarks: boolean): Shape[] {
  const { layout } = board;
  const { picture } = step;
  const chips = [...markingOf(layout, picture, step).candidates].flatMap(([item, mark]) =>
    // Where there are no pencil marks, a digit is written as a person would write it.
    mark === 'placed' && !withMarks
      ? {
          ...pencilShape(layout, item),
          ...centreOf(layout, cellOf(item)),
          size: 35,
          fill: ROLE_COLOURS.placed.chip,
          bold: true,
        }
      : chip(layout, item, mark),
  );
  return [...(picture.links ?? []).flatMap((link) => arrow(board, link)), ...chips, ...letterShapes(layout, picture)];
}

/** What each stage of a walk adds. */
export function stageShapes(board: Board, { walk = [] }: Picture): Shape[] {
  const { layout } = board;
  return walk.flatMap(({ links, on, off }, stage) =>
    [
      ...links.flatMap((link) => arrow(board, link)),
      ...off.flatMap((item) => chip(layout, item, 'off')),
      ...on.flatMap((item) => chip(layout, item, 'on')),
    ].map((shape) => ({ ...shape, stage })),
  );
}

/** Shape tells the marks apart as well as colour: a false candidate is square, and a removed one struck through. */
export function chipShapes(x: number, y: number, radius: number, mark: Mark): Shape[] {
  const fill = ROLE_COLOURS[mark].chip;
  if (mark === 'off') return [{ path: rectangle({ x: x - radius + 1, y: y - radius + 1 }, 2 * radius - 2), fill }];
  const strike = {
    path: segment({ x: x - radius, y: y + radius }, { x: x + radius, y: y - radius }),
    stroke: fill,
    width: 2,
  };
  return [...(mark === 'removed' ? [strike] : []), { path: circle({ x, y }, radius), fill }];
}

function chip(layout: Layout, item: Candidate, mark: Mark): Shape[] {
  const digit = pencilShape(layout, item);
  const fill = mark === 'placed' || mark === 'removed' ? INK.paper : INK.given;
  return [...chipShapes(digit.x, digit.y, radiusFor(layout), mark), { ...digit, fill, bold: true }];
}

/** A stop of a chain is lettered at the shoulder of its candidate, and a set on the lower edge of each of its cells. */
function letterShapes(layout: Layout, picture: Picture): Shape[] {
  const badge = (text: string, x: number, y: number, ground: string, fill: string): Shape[] => [
    { path: circle({ x, y }, 4.7), fill: ground },
    { text, x, y, size: 7.5, fill, bold: true },
  ];
  const stops = stopsAlong(picture).flatMap(({ letter, candidates }) =>
    candidates.flatMap((item) => {
      const { x, y } = spotOf(layout, item);
      return badge(letter, x + 9, y - 9, ORDER_COLOUR, INK.paper);
    }),
  );
  const sets = picture.parts.filter(({ letter }) => letter);
  const letters = sets.flatMap(({ role, letter = '', cells = [] }, index) =>
    cells.flatMap((cell) => {
      const { x, y } = centreOf(layout, cell);
      const earlier = sets.slice(0, index).filter((set) => set.cells?.includes(cell)).length;
      return badge(letter, x + 9 - 18 * earlier, y + CELL / 2 - 3, ROLE_COLOURS[role].chip, INK.given);
    }),
  );
  return [...letters, ...stops];
}
