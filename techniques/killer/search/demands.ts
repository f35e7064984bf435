// The rest of a house makes demands of a piece: it must hold a digit that has nowhere else to go, or must leave a
// neighbour something to hold. A share that fails a demand is dropped, and with it the candidates that only it used.

import type { Board } from '../../../src/grid/board.ts';
import { ascending, type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { type Digits, digitBit, digitsOf, hasDigit, isSingle } from '../../../src/grid/digits.ts';
import { noteDigits } from '../../../src/step/notation.ts';
import type { Part } from '../../../src/step/picture.ts';
import { houseTruth, type Truth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Reasoning } from '../../../src/step/technique.ts';
import { gathered, sayCells, sayDigits, sayList } from '../../../src/step/wording.ts';
import { candidatesBeyond } from '../../shared/facts/restrictions.ts';
import { sayTerms, setOut } from '../../shared/sums/sum-wording.ts';
import {
  alwaysMeets,
  drawPiece,
  MOST_LISTED,
  notePiece,
  type Piece,
  piecesOf,
  provePiece,
  type Share,
  sayPiece,
  sayShares,
} from './pieces.ts';
import { KILLER } from './pruning.ts';

// A piece with the demands made of it, and which of its shares meet them.

export type Demand =
  /** The house has no place for this digit outside the piece. */
  | { readonly kind: 'digit'; readonly digits: Digits; readonly neighbour?: undefined }
  /** Outside the piece these two digits can only go in the neighbour, which cannot hold both. */
  | { readonly kind: 'either'; readonly digits: Digits; readonly neighbour: Piece }
  /** The neighbour must be left one of its shares. */
  | { readonly kind: 'room'; readonly digits?: undefined; readonly neighbour: Piece };

export interface Narrowing {
  readonly piece: Piece;
  readonly demands: readonly Demand[];
}

function fails({ digits }: Share, demand: Demand): boolean {
  return demand.kind === 'room' ? alwaysMeets(demand.neighbour, digits) : !(digits & demand.digits);
}

function survivors({ piece, demands }: Narrowing): Share[] {
  return piece.shares.filter((share) => !demands.some((demand) => fails(share, demand)));
}

/** Lists what the house and its other pieces demand of one piece. */
export type Demander = (board: Board, piece: Piece, neighbours: readonly Piece[]) => Demand[];

/** The digits that have a place in the piece's house, but none outside these cells of it. */
export function confinedTo(board: Board, { house, set }: Piece, neighbour?: Piece): Digits {
  let inside = 0;
  let outside = 0;
  for (const cell of house.cells) {
    if (set.has(cell) || neighbour?.set.has(cell)) inside |= board.candidates(cell);
    else outside |= board.candidates(cell);
  }
  return inside & ~outside;
}

export function digitDemands(board: Board, piece: Piece): Demand[] {
  if (!piece.remainder) return [];
  return digitsOf(confinedTo(board, piece)).map((digit) => ({ kind: 'digit', digits: digitBit(digit) }));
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
    demands.reduce((sum, { neighbour }) => sum + 2 + (neighbour?.shares.length ?? 0), piece.shares.length);
  return found.sort((a, b) => length(a) - length(b));
}

/** That a single cell holds at most one digit is always known, so it needs no truth. */
function proveNarrowing({ pattern: { piece, demands } }: Finding<Narrowing>): Truth[] {
  const sumOf = (own: Piece | undefined): Truth[] => (own?.remainder ? [provePiece(own)] : []);
  return [
    ...sumOf(piece),
    ...demands.flatMap(({ kind, digits, neighbour }) =>
      kind === 'room'
        ? [provePiece(neighbour)]
        : [...digitsOf(digits).map((digit) => houseTruth(piece.house, digit)), ...sumOf(neighbour)],
    ),
  ];
}

function describeNarrowing({ pattern, eliminations }: Finding<Narrowing>, board: Board): Description {
  const { piece, demands } = pattern;
  const { house } = piece;
  const notes = demands.map(({ digits, neighbour }) =>
    [digits && noteDigits(digits), neighbour && notePiece(board, neighbour)].filter(Boolean).join(' '),
  );
  const wanted = demands.reduce((all, { digits = 0 }) => all | digits, 0);
  const parts: Part[] = [
    {
      role: 'cover',
      label: house.name,
      sentence: `What ${house.name} needs, and can hold only once, limits how these cells are filled.`,
      houses: [house.index],
    },
    ...demands.flatMap(({ neighbour, digits }) => (neighbour ? [drawPiece(board, neighbour, 'set-b', digits)] : [])),
    drawPiece(board, piece, 'set-a', wanted || undefined),
  ];
  return {
    notation: `${notePiece(board, piece)} / ${house.id}: ${notes.join('; ')}`,
    reasoning: sayNarrowing(board, pattern, eliminations),
    picture: { parts },
  };
}

/** A technique whose steps each use a demand of this kind, with the help of any others that `demander` lists. */
export function narrowing(kind: Demand['kind'], demander: Demander): Reasoning<Narrowing, 'family' | 'needs'> {
  return {
    ...KILLER,
    find: (board) => findNarrowings(board, kind, demander),
    prove: proveNarrowing,
    describe: describeNarrowing,
  };
}

// What the rest of a house demands of a piece, in words, and how the removals follow from the shares that are left.

/** More totals than this, for several cells, tell a reader nothing. */
const MOST_TOTALS = 5;

function sayNarrowing(board: Board, narrowing: Narrowing, eliminations: readonly Candidate[]): string {
  const { piece, demands } = narrowing;
  const involved = [...new Set(demands.flatMap(({ neighbour }) => neighbour ?? []))];
  const stages = [sayConfined(narrowing), ...involved.map((neighbour) => sayNeighbour(board, narrowing, neighbour))];
  if (!piece.remainder) return setOut(stages);
  return setOut([sayPiece(board, piece), ...stages, sayOutcome(board, narrowing, eliminations)]);
}

function sayConfined({ piece: { house }, demands }: Narrowing): string {
  const digits = demands.reduce((all, demand) => (demand.kind === 'digit' ? all | demand.digits : all), 0);
  if (!digits) return '';
  const [has, them] = isSingle(digits) ? ['has', 'it'] : ['have', 'them'];
  return `In ${house.name} the ${sayDigits(digits)} ${has} no place outside these cells, so they must include ${them}.`;
}

/** All the demands that involve one neighbour, which is introduced once. */
function sayNeighbour(board: Board, { piece, demands }: Narrowing, neighbour: Piece): string {
  const own = demands.filter((demand) => demand.neighbour === neighbour);
  const { layout } = board;
  const sentences = own.map((demand) => {
    if (demand.kind !== 'room') return sayEither(board, piece, neighbour, demand.digits);
    const dropped = sayShares(piece.shares.filter((share) => fails(share, demand)));
    const need = `${neighbour.remainder ? 'no combination' : 'no digit'} left for ${sayCells(layout, neighbour.cells)}`;
    return `With ${dropped} in ${sayCells(layout, piece.cells)}, ${piece.house.name} would have ${need}.`;
  });
  const isIntroduced = neighbour.remainder || own.some(({ kind }) => kind === 'room');
  return [...(isIntroduced ? [sayPiece(board, neighbour)] : []), ...sentences].join(' ');
}

function sayEither(board: Board, piece: Piece, neighbour: Piece, digits: Digits): string {
  const say = (cells: readonly number[]): string =>
    sayCells(
      board.layout,
      cells.filter((cell) => board.candidates(cell) & digits),
      'or',
    );
  const there = sayCells(board.layout, neighbour.cells);
  const limit = neighbour.remainder ? `No combination for ${there} has both` : `${there} cannot hold both`;
  return (
    `In ${piece.house.name} the ${sayDigits(digits)} can only go in ${say(piece.set.or(neighbour.set).cells())}. ` +
    `${limit}, so ${say(piece.cells)} must take one of them.`
  );
}

/** The shares that are left, what they leave for the rest of the sum, and any removal that neither makes plain. */
function sayOutcome({ layout }: Board, narrowing: Narrowing, eliminations: readonly Candidate[]): string {
  const { cells, set, remainder } = narrowing.piece;
  const left = survivors(narrowing);
  const { total = 0, cells: all = cells } = remainder ?? {};
  const sayUnfit = (items: readonly Candidate[]): string => {
    const each = gathered(items).map((own) => `${sayDigits(own.digits, 'or')} in ${sayCells(layout, own.cells, 'or')}`);
    return `None of the remaining ways to make ${total} has ${each.join(', or ')}.`;
  };
  if (left.length > MOST_LISTED) return sayUnfit(eliminations);

  const rest = all.filter((cell) => !set.has(cell));
  const owed = left.map(({ digits }) => digitsOf(digits).reduce((amount, digit) => amount - digit, total));
  const totals = ascending(owed);
  const terms = sayTerms(
    layout,
    rest,
    rest.map(() => 1),
  );
  const isPlain = (item: Candidate): boolean =>
    set.has(cellOf(item))
      ? !left.some(({ digits }) => hasDigit(digits, digitOf(item)))
      : rest.length === 1 && !totals.includes(digitOf(item));
  const unfit = eliminations.filter((item) => !isPlain(item));
  const isRestTold =
    eliminations.some((item) => !set.has(cellOf(item))) && (rest.length === 1 || totals.length <= MOST_TOTALS);
  const leaves = `That leaves ${sayCells(layout, cells)} with ${sayShares(left)}${isRestTold ? `, so ${terms} is ${sayList(totals, 'or')}` : ''}.`;
  return unfit.length > 0 ? `${leaves} ${sayUnfit(unfit)}` : leaves;
}
