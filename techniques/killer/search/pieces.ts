// A piece is some cells of one house with the sets of digits that they can hold together: the part of a cage or hidden
// cage that lies in the house, or a single cell. Pieces of one house compete for its digits.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { countOf, type Digits, digitBit, digitsOf } from '../../../src/grid/digits.ts';
import { type House, perLayout } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { noteDigits, notePacked } from '../../../src/step/notation.ts';
import type { Part, Role } from '../../../src/step/picture.ts';
import { cellTruth, type Truth } from '../../../src/step/proof/truth.ts';
import { sayCells, sayDigits } from '../../../src/step/wording.ts';
import { arrange } from '../../shared/sums/combinations.ts';
import { hiddenSums } from '../../shared/sums/derived-sums.ts';
import { openCages, perRemainder, type Remainder, remainderOf } from '../../shared/sums/sum.ts';
import { sayDerivation } from '../../shared/sums/sum-wording.ts';
import { sayCombinations } from './filling-wording.ts';

/** More combinations than this are too many to read. */
export const MOST_LISTED = 12;

/** One set of digits that a piece can hold. */
export interface Share {
  readonly digits: Digits;
  /** What each cell of the piece's whole sum can then be. */
  readonly usable: readonly Digits[];
}

export interface Piece {
  readonly house: House;
  readonly cells: readonly number[];
  readonly set: CellSet;
  readonly shares: readonly Share[];
  /** Absent from a single cell. */
  readonly remainder: Remainder | undefined;
}

function sharesOf({ cells, usable: options, combinations }: Remainder, set: CellSet): Share[] {
  const usableBy = new Map<Digits, Digits[]>();
  const { size } = set;
  for (const combination of combinations) {
    for (let digits = combination; digits; digits = (digits - 1) & combination) {
      if (countOf(digits) !== size) continue;
      const split = options.map((own, at) => own & (set.has(cells[at]) ? digits : ~digits));
      if (split.includes(0)) continue;
      const usable = usableBy.get(digits) ?? cells.map(() => 0);
      if (arrange(combination, split, usable)) usableBy.set(digits, usable);
    }
  }
  return [...usableBy].map(([digits, usable]) => ({ digits, usable }));
}

const piecesOfSum = perLayout(({ houses }) =>
  perRemainder((remainder) =>
    houses.flatMap((house): Piece[] => {
      const set = remainder.set.and(house.set);
      return set.size < 2 ? [] : [{ house, cells: set.cells(), set, shares: sharesOf(remainder, set), remainder }];
    }),
  ),
);

/** The pieces of each house, by its index: those of cages, then of hidden cages, then its open cells. */
export const piecesOf: (board: Board) => readonly (readonly Piece[])[] = perBoard((board) => {
  const { layout } = board;
  const pieces = layout.houses.map((): Piece[] => []);
  for (const remainder of [...openCages(board), ...hiddenSums(board).map(({ sum }) => remainderOf(board, sum))]) {
    if (remainder.distinct) for (const piece of piecesOfSum(layout)(remainder)) pieces[piece.house.index].push(piece);
  }
  for (let cell = 0; cell < layout.cellCount; cell++) {
    if (board.value(cell)) continue;
    const shares = cellShares(board.candidates(cell));
    for (const house of layout.housesOf[cell]) {
      pieces[house.index].push({ house, cells: [cell], set: CellSet.only(cell), shares, remainder: undefined });
    }
  }
  return pieces;
});

const sharesByCandidates: Share[][] = [];

function cellShares(candidates: Digits): readonly Share[] {
  sharesByCandidates[candidates] ??= digitsOf(candidates).map((digit) => ({
    digits: digitBit(digit),
    usable: [digitBit(digit)],
  }));
  return sharesByCandidates[candidates];
}

/** Whether the piece holds at least one of these digits, whichever share it takes. */
export function alwaysMeets({ shares }: Piece, digits: Digits): boolean {
  for (let index = 0; index < shares.length; index++) if (!(shares[index].digits & digits)) return false;
  return true;
}

export function provePiece({ remainder, cells }: Piece): Truth {
  return remainder ? remainder.sum.truth : cellTruth(cells[0]);
}

/** What a piece can hold and why, as one paragraph. `gist` stands in for a list that would be too long. */
export function sayPiece(board: Board, { remainder, cells, shares, house }: Piece, gist = ''): string {
  const names = sayCells(board.layout, cells);
  if (!remainder) return `${names} can only be ${sayDigits(board.candidates(cells[0]), 'or')}.`;
  const isWhole = cells.length === remainder.cells.length;
  const part = `Of these, ${names} lie in ${house.name}`;
  const holds =
    shares.length > MOST_LISTED
      ? gist || (isWhole ? '' : `${part}.`)
      : `${isWhole ? 'These cells' : `${part}, and`} can only hold ${sayShares(shares)}.`;
  return [...sayDerivation(board, remainder.sum), holds].join(' ').trim();
}

export function sayShares(shares: readonly Share[]): string {
  return sayCombinations(
    shares.map(({ digits }) => digits).sort((a, b) => Number(noteDigits(a)) - Number(noteDigits(b))),
  );
}

/** `12(2) r1c12` for a piece of a sum, `(39)r1c5` for a cell. */
export function notePiece(board: Board, { remainder, cells }: Piece): string {
  if (!remainder) return `(${noteDigits(board.candidates(cells[0]))})${board.layout.nameOf[cells[0]]}`;
  return `${remainder.total}(${remainder.cells.length}) ${notePacked(board.layout, remainder.cells)}`;
}

/** Shades the piece's whole sum, and marks these digits in the piece itself. */
export function drawPiece(board: Board, { remainder, cells }: Piece, role: Role, digits?: Digits): Part {
  const label = !remainder ? 'cell' : remainder.sum.source.kind === 'cage' ? 'cage' : 'hidden cage';
  const names = sayCells(board.layout, remainder?.cells ?? cells);
  const sentence = remainder
    ? `The ${label} must still make ${remainder.total} in ${names}.`
    : `${names} can only be ${sayDigits(board.candidates(cells[0]), 'or')}.`;
  return { role, label, sentence, cells: remainder?.cells ?? cells, candidates: board.candidatesIn(cells, digits) };
}
