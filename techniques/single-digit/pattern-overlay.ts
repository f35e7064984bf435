// The solution places each digit in one of its possible patterns. A candidate that no pattern uses is false, and one
// that every pattern uses is true.

import type { Board } from '../../src/grid/board.ts';
import { candidate } from '../../src/grid/candidate.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { digitsOf, hasDigit, MAX_SIZE } from '../../src/grid/digits.ts';
import type { House } from '../../src/grid/layout.ts';
import { listItem } from '../../src/step/explanation.ts';
import type { Part, Stage } from '../../src/step/picture.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import type { Description, Finding, Technique } from '../../src/step/technique.ts';
import { digitIn } from '../../src/step/victims.ts';
import { capitalised, counted, sayCells, sayCount, sayHouses } from '../../src/step/wording.ts';
import { heldDigits, openCages, type Remainder } from '../shared/sums/sum.ts';
import { sayBriefly, sayNeeds } from '../shared/sums/sum-wording.ts';
import { type Home, housesToFill, unusedCells } from '../shared/templates.ts';

// A cell that every template of a digit uses holds that digit, so the templates of other digits must keep out of it.
// That can leave them with fewer, and with sure cells of their own.

/** What the templates of one digit show, once they keep out of some cells that other digits are sure of. */
interface Overlay {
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
function overlaysBehind(board: Board, overlays: readonly Overlay[], sure: CellSet, unused: CellSet): Overlay[] {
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

/** More patterns than this are counted and not listed. */
const MOST_LISTED = 8;
/** Likewise for the rows that lack the digit. */
const MOST_NAMED = 4;

/** The last overlay draws the conclusion; those before it show why it may avoid the cells that it does. */
type Overlays = readonly Overlay[];

function* find(board: Board): Generator<Finding<Overlays>> {
  const seen: Overlay[] = [];
  const conclude = (digit: number, sure: CellSet, unused: CellSet): Finding<Overlays> => ({
    placements: digitIn(board, digit, sure),
    eliminations: digitIn(board, digit, unused),
    pattern: overlaysBehind(board, seen, sure, unused),
  });
  for (const overlay of overlaysOf(board)) {
    const before = seen.findLast(({ digit }) => digit === overlay.digit);
    seen.push(overlay);
    const unused = overlay.unused.minus(before?.unused ?? CellSet.EMPTY);
    const sure = overlay.sure.minus(before?.sure ?? CellSet.EMPTY);
    if (!unused.isEmpty) yield conclude(overlay.digit, CellSet.EMPTY, unused);
    if (!sure.isEmpty) yield conclude(overlay.digit, sure, CellSet.EMPTY);
  }
}

function sayOverlay(board: Board, { digit, houses, held, avoided, sure, unused }: Overlay, count: number): string {
  const { layout } = board;
  const rows = houses.filter(({ kind }) => kind === 'row');
  const lacking =
    rows.length === layout.size
      ? 'every row'
      : rows.length > MOST_NAMED
        ? `${sayCount(rows.length)} rows`
        : sayHouses(rows);
  const others = houses.filter((house) => !rows.includes(house));
  const where = others.length > 0 ? `${lacking} and ${sayHouses(others)}` : lacking;
  const clear = avoided.isEmpty ? 'It' : `With ${sayCells(layout, avoided.cells())} taken, it`;
  const ways =
    count === 1 ? 'just one pattern' : count > MAX_SIZE ? counted(count, 'pattern') : `${sayCount(count)} patterns`;
  const [all, none] = count === 1 ? ['It uses', 'It does not use'] : ['Every one uses', 'None uses'];
  const outcome = sure.isEmpty
    ? `${none} ${sayCells(layout, unused.cells(), 'or')}`
    : `${all} ${sayCells(layout, sure.cells())}, which must be ${digit}`;
  const cages = held.map(
    ({ sum }) =>
      `${capitalised(sayBriefly(board, sum))}${sayNeeds(digit)}, so every pattern must pass through that cage. `,
  );
  return `${cages.join('')}The ${digit} is missing from ${where}. ${clear} has ${ways}. ${outcome}.`;
}

/** How to check a conclusion whose patterns are too many to list. */
function sayCheck(digit: number, removes: boolean): string {
  const trial = removes ? `put ${digit} in a cell that none uses` : `keep ${digit} out of a cell that all use`;
  return `To check this without listing them all, ${trial}, and go on row by row: every try fails.`;
}

function describe({ pattern: overlays, eliminations }: Finding<Overlays>, board: Board): Description {
  const { layout } = board;
  const all = overlays.map((overlay) => templatesOf(board, overlay));
  const { digit } = overlays[overlays.length - 1];
  const templates = all[all.length - 1];
  const of = (cells: readonly number[]): number[] => cells.map((cell) => candidate(cell, digit));
  const walk = (templates.length > MOST_LISTED ? [] : templates).map(
    (cells, branch): Stage => ({
      branch,
      text: `Pattern ${branch + 1}: ${sayCells(layout, cells)}.`,
      on: of(cells),
      off: [],
      links: [],
    }),
  );
  const settled = overlays.slice(0, -1).flatMap((earlier) => digitIn(board, earlier.digit, earlier.sure));
  const parts: Part[] = [{ role: 'pattern', label: 'in a pattern', candidates: of([...new Set(templates.flat())]) }];
  if (settled.length > 0) parts.push({ role: 'set-a', label: 'settled first', candidates: settled });
  const counts = [
    'A pattern places a digit once in each row that lacks it, in cells that do not see each other. The solution uses one.',
    ...overlays.map((overlay, at) => sayOverlay(board, overlay, all[at].length)),
  ];
  return {
    title: `Pattern Overlay on ${digit}`,
    notation: overlays.map((overlay, at) => `${overlay.digit}: ${counted(all[at].length, 'pattern')}`).join(', '),
    ...(walk.length > 0
      ? { opening: counts, lines: walk.map(({ text }) => listItem(text)), reasoning: [] }
      : { reasoning: [...counts, sayCheck(digit, eliminations.length > 0)] }),
    picture: walk.length > 0 ? { parts, walk } : { parts },
  };
}

export const patternOverlay: Technique<Overlays> = {
  id: 'pattern-overlay',
  name: 'Pattern Overlay',
  family: 'single-digit',
  level: 'extreme',
  score: 500,
  optional: true,
  lesson: {
    buildsOn: ['simple-coloring', 'finned-swordfish'],
    otherNames: ['Templates', 'Pattern Overlay Method', 'POM'],
    gist: 'List every way to place one digit across the grid; a cell that is in none cannot have it.',
    idea: 'A pattern, or template, is one complete way to place a digit: once in every row, column and box. List all the patterns that its candidates allow. A candidate in none of them is false, and a cell in all of them takes the digit. The patterns of other digits must then keep out of that cell, which may thin them in turn.',
    why: 'The finished grid has the digit in exactly one of these patterns, so whatever holds for all of them holds for the solution. Every fish and every chain on one digit is a short cut to something that this list would show.',
    spot: 'Choose a digit with few candidates left. Start from the row with the fewest places, and branch row by row, crossing off what each choice sees. Tick each candidate that a finished pattern uses.',
    mistake: 'Stopping before the list is complete. One pattern overlooked may be the true one.',
  },
  find,
  prove: ({ pattern }) =>
    pattern.flatMap(({ digit, houses, held }) => [
      ...houses.map((house) => houseTruth(house, digit)),
      ...held.map(({ sum }) => sum.truth),
    ]),
  describe,
};
