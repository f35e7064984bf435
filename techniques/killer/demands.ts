// The rest of a house makes demands of a piece: it must hold a digit that has nowhere else to go, or must leave a
// neighbour something to hold. A share that fails a demand is dropped, and with it the candidates that only it used.
import type { Board } from '../../src/grid/board.ts';
import type { Candidate } from '../../src/grid/candidate.ts';
import { type Digits, digitBit, digitsOf } from '../../src/grid/digits.ts';
import { noteDigits } from '../../src/step/notation.ts';
import type { Part } from '../../src/step/picture.ts';
import { houseTruth, type Truth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { sayCells, sayDigits } from '../../src/step/wording.ts';
import {
  alwaysMeets,
  drawPiece,
  notePiece,
  type Piece,
  piecesOf,
  provePiece,
  type Share,
  sayPiece,
  sayShares,
} from './pieces.ts';
import { candidatesBeyond } from './sum.ts';
import { setOut } from './sum-wording.ts';

export type Demand =
  /** The house has no place for this digit outside the piece. */
  | { readonly kind: 'digit'; readonly digits: Digits; readonly rival?: undefined }
  /** Outside the piece these two digits can only go in the rival, which cannot hold both. */
  | { readonly kind: 'either'; readonly digits: Digits; readonly rival: Piece }
  /** The rival must be left one of its shares. */
  | { readonly kind: 'room'; readonly digits?: undefined; readonly rival: Piece };

export interface Narrowing {
  readonly piece: Piece;
  readonly demands: readonly Demand[];
}

/** Lists what the house and its other pieces demand of one piece. */
export type Demander = (board: Board, piece: Piece, neighbours: readonly Piece[]) => Demand[];

function fails({ digits }: Share, demand: Demand): boolean {
  return demand.kind === 'room' ? alwaysMeets(demand.rival, digits) : !(digits & demand.digits);
}

/** The digits that have a place in the piece's house, but none outside these cells of it. */
export function confinedTo(board: Board, { house, set }: Piece, rival?: Piece): Digits {
  let inside = 0;
  let outside = 0;
  for (const cell of house.cells) {
    if (set.has(cell) || rival?.set.has(cell)) inside |= board.candidates(cell);
    else outside |= board.candidates(cell);
  }
  return inside & ~outside;
}

export function digitDemands(board: Board, piece: Piece): Demand[] {
  if (!piece.remainder) return [];
  return digitsOf(confinedTo(board, piece)).map((digit) => ({ kind: 'digit', digits: digitBit(digit) }));
}

function survivors({ piece, demands }: Narrowing): Share[] {
  return piece.shares.filter((share) => !demands.some((demand) => fails(share, demand)));
}

function losses(board: Board, narrowing: Narrowing): Candidate[] {
  const { cells, remainder } = narrowing.piece;
  const whole = remainder ?? { cells, options: [board.candidates(cells[0])] };
  const left = survivors(narrowing);
  const kept = whole.cells.map((_, at) => left.reduce((digits, { usable }) => digits | usable[at], 0));
  // What no filling uses in any case is not this step's to remove.
  return candidatesBeyond({ cells: whole.cells, options: remainder?.usable ?? whole.options }, kept);
}

/** What these demands remove, with those left out that add nothing. Later ones are left out first. */
function narrow(board: Board, piece: Piece, all: readonly Demand[]): Finding<Narrowing> | undefined {
  let demands = all.filter((demand) => piece.shares.some((share) => fails(share, demand)));
  const eliminations = demands.length > 0 ? losses(board, { piece, demands }) : NONE;
  if (eliminations.length === 0) return undefined;
  for (const spare of demands.toReversed()) {
    const rest = demands.filter((demand) => demand !== spare);
    if (losses(board, { piece, demands: rest }).length === eliminations.length) demands = rest;
  }
  return { placements: NONE, eliminations, pattern: { piece, demands } };
}

function findNarrowings(board: Board, kind: Demand['kind'], demander: Demander): Finding<Narrowing>[] {
  const found: Finding<Narrowing>[] = [];
  for (const pieces of piecesOf(board)) {
    for (const piece of pieces) {
      const finding = piece.shares.length > 1 ? narrow(board, piece, demander(board, piece, pieces)) : undefined;
      if (finding?.pattern.demands.some((demand) => demand.kind === kind)) found.push(finding);
    }
  }
  const length = ({ pattern: { piece, demands } }: Finding<Narrowing>): number =>
    demands.reduce((sum, { rival }) => sum + 2 + (rival?.shares.length ?? 0), piece.shares.length);
  return found.sort((a, b) => length(a) - length(b));
}

/** That a single cell holds at most one digit is always known, so it needs no truth. */
function proveNarrowing({ pattern: { piece, demands } }: Finding<Narrowing>): Truth[] {
  const sumOf = (own: Piece | undefined): Truth[] => (own?.remainder ? [provePiece(own)] : []);
  return [
    ...sumOf(piece),
    ...demands.flatMap(({ kind, digits, rival }) =>
      kind === 'room'
        ? [provePiece(rival)]
        : [...digitsOf(digits).map((digit) => houseTruth(piece.house, digit)), ...sumOf(rival)],
    ),
  ];
}

function sayDemand(board: Board, piece: Piece, demand: Demand): string {
  const { house, cells, shares } = piece;
  const here = sayCells(board.layout, cells, 'or');
  if (demand.kind === 'digit') {
    return `In ${house.name} the ${sayDigits(demand.digits)} can only go in ${here}, so the combination must have it.`;
  }
  const { rival } = demand;
  const there = sayCells(board.layout, rival.cells);
  if (demand.kind === 'room') {
    const dropped = sayShares(shares.filter((share) => fails(share, demand)));
    const need = rival.remainder ? 'no combination' : 'no digit';
    return `${sayPiece(board, rival)} So ${dropped} in ${sayCells(board.layout, cells)} would leave ${need} for ${there}, also in ${house.name}.`;
  }
  const limit = rival.remainder
    ? `${sayPiece(board, rival)} No way to make that puts both there`
    : 'One cell cannot hold both';
  return `In ${house.name}, ${sayDigits(demand.digits)} have no place outside ${sayCells(board.layout, cells)} except in ${there}. ${limit}, so ${here} must be ${sayDigits(demand.digits, 'or')}.`;
}

function describeNarrowing({ pattern }: Finding<Narrowing>, board: Board): Description {
  const { piece, demands } = pattern;
  const { house, remainder, cells } = piece;
  const rest = remainder && remainder.cells.length > cells.length ? ', and the rest of the sum must fit with that' : '';
  const closing = `That leaves ${sayShares(survivors(pattern))} for ${sayCells(board.layout, cells)}${rest}.`;
  const middle = demands.map((demand) => sayDemand(board, piece, demand));
  const notes = demands.map(({ digits, rival }) =>
    [digits && noteDigits(digits), rival && notePiece(board, rival)].filter(Boolean).join(' '),
  );
  const wanted = demands.reduce((all, { digits = 0 }) => all | digits, 0);
  const parts: Part[] = [
    { role: 'cover', label: house.name, houses: [house.index] },
    ...demands.flatMap(({ rival, digits }) => (rival ? [drawPiece(board, rival, 'set-b', digits)] : [])),
    drawPiece(board, piece, 'set-a', wanted || undefined),
  ];
  return {
    notation: `${notePiece(board, piece)} / ${house.id}: ${notes.join('; ')}`,
    reasoning: setOut(remainder ? [sayPiece(board, piece), ...middle, closing] : middle),
    picture: { parts },
  };
}

/** A technique whose steps each use a demand of this kind, with the help of any others that `demander` lists. */
export function narrowing(
  kind: Demand['kind'],
  demander: Demander,
): Pick<Technique<Narrowing>, 'find' | 'prove' | 'describe'> {
  return { find: (board) => findNarrowings(board, kind, demander), prove: proveNarrowing, describe: describeNarrowing };
}
