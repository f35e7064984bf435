import { type Cell, hasInk } from './cells.ts';
import { best, mean, range, total } from './numbers.ts';
import { TILE } from './tiles.ts';
import { agreement, cellsOfPieces, colourWalls, join, lineWalls, outlineWalls, type Pieces } from './walls.ts';

export interface ReadCage {
  readonly cells: readonly number[];
  /** The cell that shows the sum. */
  readonly head: number;
  /** The probability of each total that these cells could have, and 0 for the others. Empty if it shows none. */
  readonly odds: readonly number[];
}

export interface Cages {
  /** The ways to see the cages, likeliest first. */
  readonly ways: readonly (readonly ReadCage[])[];
  /** Beyond doubt a killer, whether or not its cages can be made out. */
  readonly plain: boolean;
}

const CORNER = range(81).map((at) => (8 + Math.floor(at / 9)) * TILE + 8 + (at % 9));

function sumShown(cell: Cell): number {
  const { units, tens } = cell.smallPrint();
  return Math.min(1, Math.max(total(units), total(tens)));
}

export function readCages(cells: readonly Cell[]): Cages {
  const size = Math.sqrt(cells.length);
  const summed = cells.filter((cell) => hasInk(cell.tile, CORNER, 90) && sumShown(cell) > 0.6);
  // A pencil mark in the corner can look like a sum, but not within an outline or beside a printed digit.
  const telling = summed.filter((cell) => {
    const { outline } = cell.smallPrint();
    return (cell.digit && cell.handwritten < 0.5) || Math.min(outline[0], outline[3]) > 0.7;
  });
  const plain = telling.length >= 3;
  if (summed.length < size && telling.length === 0) return { ways: [], plain };

  const shown = cells.map(sumShown);
  const outlines = outlineWalls(cells);
  const ways = [outlines, lineWalls(cells), colourWalls(cells)].flatMap((walls) => {
    const bySums = [0.5, 0.1].map((least) =>
      join(walls, (joined) => joined.length <= size && joined.filter((cell) => shown[cell] > least).length < 2),
    );
    const byOutline = walls === outlines ? [join(walls, (_, { strength }) => strength < 0.7)] : [];
    return [...byOutline, ...bySums].map((pieces) => ({ pieces, fit: agreement(walls, pieces) }));
  });
  const distinct = new Map<string, Pieces>();
  for (const { pieces, fit } of ways.sort((one, other) => other.fit - one.fit)) {
    if (fit > 0.85) distinct.set(String(pieces), pieces);
  }
  const caged = [...distinct.values()].map((pieces) => cellsOfPieces(pieces).flatMap((piece) => cageOf(piece, cells)));
  return { ways: caged.filter((cages) => cages.some(({ odds }) => odds.length > 0)), plain };
}

function cageOf(piece: readonly number[], cells: readonly Cell[]): ReadCage[] {
  const size = Math.sqrt(cells.length);
  if (piece.length > size) return [];
  const head = best(piece, (cell) => sumShown(cells[cell]) + (cell === piece[0] ? 0.5 : 0));
  if (sumShown(cells[head]) < 0.02) {
    // Either a cage without a sum, or cells that no cage takes in.
    const { outline } = cells[piece[0]].smallPrint();
    return mean([outline[0], outline[3]]) > 0.6 ? [{ cells: piece, head, odds: [] }] : [];
  }
  const { tens, units } = cells[head].smallPrint();
  const least = (piece.length * (piece.length + 1)) / 2;
  const most = least + piece.length * (size - piece.length);
  const odds = range(most + 1).map((sum) => {
    const ten = sum < 10 ? 1 - Math.max(...tens) : tens[Math.floor(sum / 10)];
    return sum < least ? 0 : (ten + 0.002) * (units[sum % 10] + 0.002);
  });
  return [{ cells: piece, head, odds: odds.map((chance) => chance / total(odds)) }];
}
