// What the rest of a house demands of a piece, in words, and how the removals follow from the shares that are left.
import type { Board } from '../../../src/grid/board.ts';
import { ascending, type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { type Digits, digitsOf, hasDigit, isSingle } from '../../../src/grid/digits.ts';
import { gathered, sayCells, sayDigits, sayList } from '../../../src/step/wording.ts';
import { sayTerms, setOut } from '../../shared/sums/sum-wording.ts';
import { fails, type Narrowing, survivors } from './narrowing.ts';
import { MOST_LISTED, type Piece, sayPiece, sayShares } from './pieces.ts';

/** More totals than this, for several cells, tell a reader nothing. */
const MOST_TOTALS = 5;

export function sayNarrowing(board: Board, narrowing: Narrowing, eliminations: readonly Candidate[]): string {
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
