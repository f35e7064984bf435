// Rectangles, loops and graves as Sudoku Explainer takes them: with no candidate missing, and rated by size and type.

import type { Board } from '../../../src/grid/board.ts';
import { countOf, type Digits } from '../../../src/grid/digits.ts';
import { sharedHouses } from '../../../src/grid/sight.ts';
import type { Budget } from '../../../src/step/budget.ts';
import type { Finding, Technique } from '../../../src/step/technique.ts';
import { bugPlusN } from '../../uniqueness/bug-plus-n.ts';
import { bugPlusOne } from '../../uniqueness/bug-plus-one.ts';
import type { Avoidance, Deadly } from '../../uniqueness/search/deadly.ts';
import {
  hiddenWithRoofs,
  lockedInRoofs,
  loneRoof,
  nakedWithExtras,
  sharedExtra,
} from '../../uniqueness/search/escapes.ts';
import { graveOf } from '../../uniqueness/search/grave.ts';
import { loopsOf } from '../../uniqueness/search/loops.ts';
import { hasRoofSide } from '../../uniqueness/search/rectangles.ts';
import { uniqueLoop } from '../../uniqueness/unique-loop.ts';
import { uniqueRectangle1 } from '../../uniqueness/unique-rectangle-1.ts';
import { uniqueRectangle2 } from '../../uniqueness/unique-rectangle-2.ts';
import { uniqueRectangle3 } from '../../uniqueness/unique-rectangle-3.ts';
import { uniqueRectangle4 } from '../../uniqueness/unique-rectangle-4.ts';
import { uniqueRectangle5 } from '../../uniqueness/unique-rectangle-5.ts';
import { boxFirst } from './order.ts';
import { contest, searchedBy, withRating } from './rated.ts';

type Found = Finding<Avoidance>;

const LARGEST_GRAVE_SUBSET = 6;

function typeOf({ escape: { kind } }: Avoidance): number {
  return kind === 'lone' ? 1 : kind === 'shared' ? 2 : kind === 'locked' ? 4 : 3;
}

/** The other cells of a naked subset hold all its digits between them, but for those in `besides`. */
function isCovered(board: Board, { pattern: { escape: way } }: Found, besides: Digits): boolean {
  return (
    way.kind === 'naked' && !(way.digits & ~way.cells.reduce((all, cell) => all | board.candidates(cell), besides))
  );
}

function* loopSubsets(board: Board, loop: Deadly, rating: number): Generator<Found> {
  const inBoth = loop.roofs.reduce((shared, roof) => shared & board.candidates(roof), loop.extras);
  for (let size = countOf(loop.extras); 2 * size <= board.layout.size; size++) {
    for (const house of boxFirst(sharedHouses(board.layout, loop.roofs))) {
      const open = countOf(board.openPlaces(house));
      if (open < 2 * size) continue;
      const naked = nakedWithExtras(board, loop, house, size).filter((finding) => isCovered(board, finding, inBoth));
      for (const finding of naked) yield withRating(finding, rating + size - 1);
      if (open === 2 * size) continue;
      for (const finding of hiddenWithRoofs(board, loop, house, size)) yield withRating(finding, rating + size - 2);
    }
  }
}

function bestLoop(board: Board, budget: Budget): Found | undefined {
  const findings = loopsOf(board, budget, true).flatMap((loop) => {
    const { length } = loop.cells;
    const rating = length < 10 ? 43 + length / 2 : 50;
    const plain = [loneRoof, sharedExtra, lockedInRoofs].flatMap((use) => use(board, loop));
    const subsets = loop.roofs.length === 2 && countOf(loop.extras) > 1 ? loopSubsets(board, loop, rating) : [];
    return [...plain.map((finding) => withRating(finding, rating)), ...subsets];
  });
  return findings.sort((a, b) => Number(a.rating) - Number(b.rating) || typeOf(a.pattern) - typeOf(b.pattern))[0];
}

function* graveFindings(board: Board): Generator<Found> {
  const grave = graveOf(board);
  if (!grave) return;
  for (const finding of loneRoof(board, grave)) yield withRating(finding, 56);
  for (const finding of [...sharedExtra(board, grave), ...lockedInRoofs(board, grave)]) yield withRating(finding, 57);
  if (grave.roofs.length < 2 || countOf(grave.extras) < 2) return;
  for (const house of boxFirst(sharedHouses(board.layout, grave.roofs))) {
    for (let size = countOf(grave.extras); size <= LARGEST_GRAVE_SUBSET; size++) {
      for (const finding of nakedWithExtras(board, grave, house, size)) {
        if (isCovered(board, finding, 0)) yield withRating(finding, 56 + size);
      }
    }
  }
}

const loopIf = contest(bestLoop);
const graveIf = contest((board): Found | undefined => graveFindings(board).next().value);

function rectangle(
  technique: Technique<Avoidance>,
  type: number,
  fits = (_: Deadly): boolean => true,
): Technique<Avoidance> {
  return searchedBy(
    technique,
    loopIf((found) => found.deadly.shape === 'rectangle' && typeOf(found) === type && fits(found.deadly)),
  );
}

function isPlusOne({ deadly: { roofs, extras } }: Avoidance): boolean {
  return roofs.length === 1 && countOf(extras) === 1;
}

export const LOOPS: readonly Technique[] = [
  rectangle(uniqueRectangle1, 1),
  rectangle(uniqueRectangle2, 2, hasRoofSide),
  rectangle(uniqueRectangle5, 2, (deadly) => !hasRoofSide(deadly)),
  rectangle(uniqueRectangle3, 3),
  rectangle(uniqueRectangle4, 4),
  searchedBy(
    uniqueLoop,
    loopIf(({ deadly }) => deadly.shape === 'loop'),
  ),
];

export const GRAVES: readonly Technique[] = [
  searchedBy(bugPlusOne, graveIf(isPlusOne)),
  searchedBy(
    bugPlusN,
    graveIf((found) => !isPlusOne(found)),
  ),
];
