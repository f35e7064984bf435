// One of two roofs takes an extra, so the extras act as one cell, and can complete a naked subset in their house.

import type { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { sharedHouses } from '../../src/grid/sight.ts';
import type { Technique } from '../../src/step/technique.ts';
import { digitsIn } from '../../src/step/victims.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance, Deadly } from './search/deadly.ts';
import { digitsAt } from './search/deadly.ts';
import { type Avoidances, avoiding, everyNakedWithExtras, NO_AVOIDANCES } from './search/escapes.ts';
import { hasRoofSide, onRectangles } from './search/rectangles.ts';

/** The subsets that keep clear of the rectangle's own digits. One that lies in two houses clears both. */
function subsetsWithRoof(board: Board, rectangle: Deadly): Avoidances {
  if (!hasRoofSide(rectangle)) return NO_AVOIDANCES;
  const { roofs } = rectangle;
  return [...everyNakedWithExtras(board, rectangle)].flatMap(({ pattern: { escape: way } }) => {
    if (way.kind !== 'naked' || way.digits & digitsAt(rectangle, roofs[0])) return NO_AVOIDANCES;
    const members = CellSet.of([...way.cells, ...roofs]);
    const victimsIn = (cells: CellSet): number[] => digitsIn(board, way.digits, cells.minus(members));
    const groups = sharedHouses(board.layout, rectangle.roofs).filter(
      ({ set }) => members.isWithin(set) && victimsIn(set).length > 0,
    );
    if (groups[0] !== way.groups[0]) return NO_AVOIDANCES;
    return avoiding(rectangle, { ...way, groups }, victimsIn(CellSet.ofAll(groups)));
  });
}

export const uniqueRectangle3: Technique<Avoidance> = {
  id: 'unique-rectangle-3',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['unique-rectangle-2', 'naked-triple'],
    otherNames: ['Unique Rectangle', 'UR', 'UR Type 3', 'Uniqueness Test 3', 'Unique Subset'],
    gist: 'Four corners of only X and Y would allow two solutions. So one takes another digit, and that makes a pair or triple with cells nearby.',
    idea: 'When the two roof cells have different extras, treat them as one cell that holds all those extras. If that cell makes a naked subset with others in a house of the roof, the digits of the subset are removed from the rest of the house. The roof can count as one cell of a hidden subset too, since it has room for just one of the rectangle’s digits.',
    why: 'One roof cell must take an extra. Whichever it is, it lies in the house and takes one digit of the subset, and the other cells of the subset use up the rest.',
    spot: 'Write down the extras of the roof. With two extras, look along the line or box of the roof for a cell with just those two; with three, for two cells.',
    mistake: 'Removing the digits of the subset from the roof cells. They are part of the subset, and keep everything.',
  },
  find: onRectangles(subsetsWithRoof),
  ...avoidance('Unique Rectangle Type 3'),
};
