// A cell that every template of a digit uses holds that digit, so the templates of other digits must keep out of it.
// That can leave them with fewer, and with sure cells of their own.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { digitsOf, hasDigit } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import { heldDigits, openCages, type Remainder } from '../../shared/sums/sum.ts';
import { type Home, housesToFill, unusedCells } from '../../shared/templates.ts';

/** What the templates of one digit show, once they keep out of some cells that other digits are sure of. */
export interface Overlay {
  readonly digit: number;
  readonly houses: readonly House[];
  /** The cages that must hold the digit. */
  readonly held: readonly Remainder[];
  readonly avoided: CellSet;
  /** Cells that every template uses. */
  readonly sure: CellSet;
  /** Candidates that no template uses. */
  readonly unused: CellSet;
}

type Conditions = Pick<Overlay, 'digit' | 'held' | 'avoided'>;

function homesOf(houses: readonly House[], held: readonly Remainder[]): Home[] {
  return [...held, ...houses];
}

function overlayOf(board: Board, { digit, held, avoided }: Conditions): Overlay {
  const cells = board.cellsWith(digit);
  const houses = housesToFill(board.layout, cells);
  const unused = unusedCells(board.layout, homesOf(houses, held), cells.minus(avoided)).or(avoided);
  const lone = houses.map(({ set }) => set.and(cells).minus(unused)).filter(({ size }) => size === 1);
  return { digit, houses, held, avoided, sure: CellSet.of(lone.map(({ first }) => first)), unused };
}

/** Each digit's overlay alone, and then again each time that another digit has become sure of one of its cells. */
export function* overlaysOf(board: Board): Generator<Overlay> {
  const digits = digitsOf(board.layout.allDigits);
  const holding = (digit: number): Remainder[] => openCages(board).filter((cage) => hasDigit(heldDigits(cage), digit));
  const latest = digits.map((digit) => overlayOf(board, { digit, held: holding(digit), avoided: CellSet.EMPTY }));
  yield* latest;
  for (let changed = true; changed; ) {
    changed = false;
    for (const [at, { digit, held, avoided, unused }] of latest.entries()) {
      const taken = latest.reduce((all, other) => (other.digit === digit ? all : all.or(other.sure)), CellSet.EMPTY);
      const lost = taken.and(board.cellsWith(digit)).minus(unused);
      if (lost.isEmpty) continue;
      changed = true;
      latest[at] = overlayOf(board, { digit, held, avoided: avoided.or(lost) });
      yield latest[at];
    }
  }
}

/** An overlay that claims only `sure` and `unused`, and keeps only the cells to avoid and the cages that it needs. */
function narrowed(board: Board, overlay: Overlay, sure: CellSet, unused: CellSet): Overlay {
  let least = overlay;
  const tryWith = (fewer: Partial<Conditions>): void => {
    const other = overlayOf(board, { ...least, ...fewer });
    if (sure.isWithin(other.sure) && unused.isWithin(other.unused)) least = other;
  };
  for (const cell of overlay.avoided.cells().reverse()) tryWith({ avoided: least.avoided.without(cell) });
  for (const sum of overlay.held.toReversed()) tryWith({ held: least.held.filter((other) => other !== sum) });
  return { ...least, sure, unused };
}

/** The overlays that a claim of the last one rests on, each cut down to what is needed of it, ending with the last. */
export function overlaysBehind(board: Board, overlays: readonly Overlay[], sure: CellSet, unused: CellSet): Overlay[] {
  const needed = [narrowed(board, overlays[overlays.length - 1], sure, unused)];
  let owed = needed[0].avoided;
  for (let at = overlays.length - 2; at >= 0; at--) {
    const fresh = overlays.slice(0, at).reduce((rest, earlier) => rest.minus(earlier.sure), overlays[at].sure);
    if (!fresh.meets(owed)) continue;
    needed.unshift(narrowed(board, overlays[at], fresh.and(owed), CellSet.EMPTY));
    owed = owed.or(needed[0].avoided);
  }
  return needed;
}

/** Every template of an overlay, as its cells in reading order. */
export function templatesOf(board: Board, { digit, houses, held, avoided }: Overlay): number[][] {
  const homes = homesOf(houses, held);
  const templates: number[][] = [];
  const fill = (at: number, live: CellSet, placed: CellSet): void => {
    if (at === homes.length) templates.push(placed.cells());
    else
      for (const cell of live.and(homes[at].set).cells())
        fill(at + 1, live.minus(board.layout.peerSetOf[cell]), placed.with(cell));
  };
  fill(0, board.cellsWith(digit).minus(avoided), CellSet.EMPTY);
  return templates;
}
