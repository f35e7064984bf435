import { type Cell, hasInk } from './cells.ts';
import { best, mean, range, sample, total, widestGap } from './numbers.ts';
import { CORNER } from './tiles.ts';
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

function sumShown(cell: Cell): number {
  const { units, tens } = cell.smallPrint();
  return Math.min(1, Math.max(total(units), total(tens)));
}

export function readCages(cells: readonly Cell[], photographed: boolean): Cages {
  const size = Math.sqrt(cells.length);
  const inked = cells.filter(({ tile }) => hasInk(tile, CORNER, 90));
  const hasSum = (cell: Cell): boolean => sumShown(cell) > 0.6;
  // On paper many a corner has ink in it, and a sample saves reading them all.
  const summed = !photographed || sample(inked, 10).some(hasSum) ? inked.filter(hasSum) : [];
  // A pencil mark in the corner can look like a sum, but not within an outline or beside a printed digit.
  const telling = summed.filter((cell) => {
    const { outline } = cell.smallPrint();
    return (cell.digit && cell.handwritten < 0.5) || Math.min(outline[0], outline[3]) > 0.7;
  });
  const plain = telling.length >= 3;
  if (summed.length < size && telling.length === 0) return { ways: [], plain };

  const shown = cells.map(sumShown);
  const ways = [outlineWalls(cells), lineWalls(cells), colourWalls(cells)].flatMap((walls) => {
    const bySums = [0.5, 0.1].map((least) =>
      join(walls, (joined) => joined.length <= size && joined.filter((cell) => shown[cell] > least).length < 2),
    );
    const gap = walls[widestGap(walls.map(({ strength }) => Math.sqrt(strength)))].strength;
    const byWalls = join(walls, (_, { strength }) => strength < gap);
    return [byWalls, ...bySums].map((pieces) => ({ pieces, fit: agreement(walls, pieces) }));
  });
  const distinct = new Map<string, Pieces>();
  for (const { pieces, fit } of ways.sort((one, other) => other.fit - one.fit)) {
    if (fit > 0.85) distinct.set(String(pieces), pieces);
  }
  const cagesOf = (pieces: Pieces): ReadCage[] => {
    const all = cellsOfPieces(pieces).filter((piece) => piece.length <= size);
    const bare = all.filter((piece) => piece.every((cell) => shown[cell] < 0.05));
    // Pieces that lack a sum, or hold two, are not the cages.
    const crowded = all.filter((piece) => piece.slice(1).some((cell) => shown[cell] > 0.9 && shown[piece[0]] > 0.9));
    if (2 * bare.length >= all.length || crowded.length > 0.15 * all.length) return [];
    // Boxes are no cages, though a mark may stand in the corner of each.
    if (all.every((piece) => piece.length === size)) return [];
    const whole = all.flat().length === cells.length && bare.length < 3;
    const cages: ReadCage[] = [];
    for (const piece of all) {
      const head = best(piece, (cell) => shown[cell] + (cell === piece[0] ? 0.5 : 0));
      const { outline } = cells[head].smallPrint();
      const odds = whole || !bare.includes(piece) ? sumOdds(cells[head], piece.length, size) : [];
      if (!odds) return [];
      // Without a sum, only its outline tells a cage from cells that no cage takes in.
      if (odds.length > 0 || mean([outline[0], outline[3]]) > 0.6) cages.push({ cells: piece, head, odds });
    }
    return cages;
  };
  const found = [...distinct.values()]
    .map(cagesOf)
    .filter((cages) => cages.length > (plain || telling.length ? 0 : size));
  return { ways: found, plain: plain || found.some((cages) => cages.length > size) };
}

/** For each total up to 45, how well the head's print bears it out. */
function sumsSeen(head: Cell): number[] {
  const looks = [head.smallPrint(), head.corner()].map(({ digits, tens, units }) => {
    // A sum can be taken for pencil marks, so any digit in the cell counts a little.
    const seen = (role: readonly number[], digit: number): number => role[digit] + 0.03 * digits[digit] + 0.002;
    // A narrow 1 is easily lost against the outline.
    const none = 1.002 - Math.max(...tens);
    const byTens = [none, seen(tens, 1) + 0.06 * none, seen(tens, 2), seen(tens, 3), seen(tens, 4)];
    return range(46).map((sum) => byTens[Math.floor(sum / 10)] * seen(units, sum % 10));
  });
  return range(46).map((sum) => mean(looks.map((odds) => odds[sum])));
}

/** Nothing if the head clearly shows a sum that so many cells cannot have. */
function sumOdds(head: Cell, count: number, size: number): number[] | undefined {
  const least = (count * (count + 1)) / 2;
  const seen = sumsSeen(head);
  const possible = seen.map((odds, sum) => (sum >= least && sum <= least + count * (size - count) ? odds : 0));
  return Math.max(...seen) > 0.7 && Math.max(...possible) < 0.045
    ? undefined
    : possible.map((odds) => odds / total(possible));
}
