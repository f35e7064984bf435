// N separate pieces of a house must each hold at least one of the same N digits. The house has each digit once, so
// they use all N up, and its other cells can have none.

import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { countOf, type Digits, digitBit, digitsOf } from '../../../src/grid/digits.ts';
import { noteDigits } from '../../../src/step/notation.ts';
import { SET_ROLES } from '../../../src/step/picture.ts';
import { type Description, type Finding, NONE, type Reasoning } from '../../../src/step/technique.ts';
import { digitsIn } from '../../../src/step/victims.ts';
import { sayCells, sayCount, sayDigits } from '../../../src/step/wording.ts';
import { setOut } from '../../shared/sums/sum-wording.ts';
import { alwaysMeets, drawPiece, notePiece, type Piece, piecesOf, provePiece, sayPiece } from './pieces.ts';
import { KILLER } from './pruning.ts';

export interface KillerSubset {
  readonly digits: Digits;
  readonly pieces: readonly Piece[];
}

/** A piece that is sure of one of the digits is simply pointing, and leaves a smaller subset. */
function takesOneOf(piece: Piece, digits: Digits): boolean {
  return alwaysMeets(piece, digits) && !digitsOf(digits).some((digit) => alwaysMeets(piece, digitBit(digit)));
}

function* separate(pieces: readonly Piece[], count: number, used: CellSet): Generator<Piece[]> {
  for (const [at, piece] of pieces.entries()) {
    if (piece.set.meets(used)) continue;
    if (count === 1) yield [piece];
    else for (const rest of separate(pieces.slice(at + 1), count - 1, used.or(piece.set))) yield [piece, ...rest];
  }
}

function* findKillerSubsets(board: Board, size: number): Generator<Finding<KillerSubset>> {
  for (const all of piecesOf(board)) {
    if (!all[0]?.remainder) continue;
    const { house } = all[0];
    const open = board.digitsAmong(house.cells);
    for (let digits = open; digits; digits = (digits - 1) & open) {
      if (countOf(digits) !== size) continue;
      const takers = all.filter((piece) => takesOneOf(piece, digits));
      if (takers.length < size) continue;
      for (const pieces of separate(takers, size, CellSet.EMPTY)) {
        // Sums come first, so this is a subset of single cells: a naked one.
        if (!pieces[0].remainder) break;
        const eliminations = digitsIn(
          board,
          digits,
          pieces.reduce((rest, { set }) => rest.minus(set), house.set),
        );
        if (eliminations.length > 0) yield { placements: NONE, eliminations, pattern: { digits, pieces } };
      }
    }
  }
}

function describeKillerSubset({ pattern: { digits, pieces } }: Finding<KillerSubset>, board: Board): Description {
  const { house } = pieces[0];
  const count = sayCount(pieces.length);
  const gist = ({ cells }: Piece): string =>
    `Every way to make that has ${sayDigits(digits, 'or')} in ${sayCells(board.layout, cells, 'or')}.`;
  const closing =
    `So each of these ${count} parts of ${house.name} holds at least one of ${sayDigits(digits)}. ` +
    `Between them they use up ${pieces.length === 2 ? 'both' : `all ${count}`}, and no other cell of ${house.name} can have one.`;
  return {
    notation: `${noteDigits(digits)} ${house.id}: ${pieces.map((piece) => notePiece(board, piece)).join('; ')}`,
    reasoning: setOut([...pieces.map((piece) => sayPiece(board, piece, gist(piece))), closing]),
    picture: {
      parts: [
        { role: 'cover', label: house.name, sentence: `These parts all lie in ${house.name}.`, houses: [house.index] },
        ...pieces.map((piece, at) => drawPiece(board, piece, SET_ROLES[at], digits)),
      ],
    },
  };
}

export function killerSubset(size: number): Reasoning<KillerSubset, 'family' | 'needs'> {
  return {
    ...KILLER,
    find: (board) => findKillerSubsets(board, size),
    prove: ({ pattern }) => pattern.pieces.map(provePiece),
    describe: describeKillerSubset,
  };
}
