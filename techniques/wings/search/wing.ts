// A pivot sees two pincers, {x,z} and {y,z}. If the pivot is x or y, the pincer that shares that digit is z. So z is
// in a pincer, or in the pivot if it has z too, and no cell that sees all of those can hold it.
import type { Board } from '../../../src/grid/board.ts';
import { candidate } from '../../../src/grid/candidate.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { countOf, digitBit, highestDigit, isSingle, lowestDigit } from '../../../src/grid/digits.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { sharedGroup } from '../../../src/grid/sight.ts';
import type { Link, Picture } from '../../../src/step/picture.ts';
import { cellTruth, type Truth } from '../../../src/step/proof/truth.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { seeingAll } from '../../../src/step/victims.ts';
import { sayCells, sayDigits } from '../../../src/step/wording.ts';

export interface Wing {
  readonly pivot: number;
  /** The first holds x and z, the second y and z, with x below y. */
  readonly pincers: readonly [number, number];
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The cells with exactly two candidates. */
export const bivalueCells: (board: Board) => CellSet = perBoard((board) => CellSet.of(board.cellsOfCount(2)));

/** The cells in sight that have two candidates, of which an XY pivot has just one and an XYZ pivot has both. */
function pincersFor(board: Board, pivot: number): CellSet {
  const own = board.candidates(pivot);
  const a = board.cellsWith(lowestDigit(own));
  const b = board.cellsWith(highestDigit(own));
  const either = a.or(b).minus(a.and(b));
  const middle = own & ~digitBit(lowestDigit(own)) & ~digitBit(highestDigit(own));
  const fitting = middle ? a.and(b).or(either.and(board.cellsWith(lowestDigit(middle)))) : either;
  return fitting.and(bivalueCells(board)).and(board.layout.peerSetOf[pivot]);
}

/** The wings on one pivot that remove something: XY-Wings if it has two candidates, XYZ-Wings if it has three. */
export function wingsAt(board: Board, pivot: number): Finding<Wing>[] {
  const own = board.candidates(pivot);
  const hasZ = countOf(own) === 3;
  const inSight = pincersFor(board, pivot);
  if (inSight.size < 2) return [];
  const near = inSight.cells();
  const findings: Finding<Wing>[] = [];
  for (let at = 0; at < near.length; at++) {
    const first = board.candidates(near[at]);
    for (let other = at + 1; other < near.length; other++) {
      const second = board.candidates(near[other]);
      if (!isSingle(first & second) || (hasZ ? first | second : first ^ second) !== own) continue;
      const z = lowestDigit(first & second);
      const pincers: Wing['pincers'] = first < second ? [near[at], near[other]] : [near[other], near[at]];
      const eliminations = seeingAll(board, z, hasZ ? [pivot, ...pincers] : pincers);
      if (eliminations.length === 0) continue;
      const [x, y] = pincers.map((cell) => lowestDigit(board.candidates(cell) & ~digitBit(z)));
      findings.push({ placements: NONE, eliminations, pattern: { pivot, pincers, x, y, z } });
    }
  }
  return findings;
}

export function* findWings(board: Board, pivotSize: 2 | 3): Generator<Finding<Wing>> {
  for (const pivot of board.cellsOfCount(pivotSize)) {
    for (const finding of wingsAt(board, pivot)) {
      // Within one house the three cells are a naked triple.
      if (!sharedGroup(board.layout, [pivot, ...finding.pattern.pincers])) yield finding;
    }
  }
}

export function proveWing({ pattern: { pivot, pincers } }: Finding<Wing>): Truth[] {
  return [pivot, ...pincers].map(cellTruth);
}

export function drawWing({ pivot, pincers, x, y, z }: Wing, board: Board): Picture {
  const links = [x, y].flatMap((digit, at): Link[] => [
    { from: [candidate(pivot, digit)], to: [candidate(pincers[at], digit)], strong: false },
    { from: [candidate(pincers[at], digit)], to: [candidate(pincers[at], z)], strong: true },
  ]);
  return {
    parts: [
      {
        role: 'pivot',
        label: 'pivot',
        sentence: `The pivot ${board.layout.nameOf[pivot]} can only be ${sayDigits(board.candidates(pivot), 'or')}.`,
        cells: [pivot],
        candidates: board.candidatesIn([pivot]),
      },
      {
        role: 'pattern',
        label: 'pincers',
        sentence: `It sees the pincers ${sayCells(board.layout, pincers)}. One is ${x} or ${z}, and the other ${y} or ${z}.`,
        cells: pincers,
        candidates: board.candidatesIn(pincers),
      },
      {
        role: 'set-a',
        label: `one is ${z}`,
        sentence: `Whatever the pivot is, one of the marked ${z}s is true.`,
        candidates: board.candidatesIn([pivot, ...pincers], digitBit(z)),
      },
    ],
    links,
  };
}

/** The pincers, and what each does when the pivot takes the digit that they share. */
export function sayPincers({ pincers, x, y, z }: Wing, { layout }: Board): string {
  const [first, second] = pincers.map((cell) => layout.nameOf[cell]);
  const pair = (digit: number): string => sayDigits(digitBit(digit) | digitBit(z), 'or');
  return (
    `It sees the pincers ${first} (${pair(x)}) and ${second} (${pair(y)}). ` +
    `If the pivot is ${x}, ${first} must be ${z}. If the pivot is ${y}, ${second} must be ${z}.`
  );
}
