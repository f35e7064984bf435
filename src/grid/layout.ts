import { cellName } from './cell-names.ts';
import { CellSet } from './cell-set.ts';
import { type Digits, MAX_SIZE } from './digits.ts';
import { type BoxShape, checkRules, defaultBoxShape, NO_REGION, type Rules } from './rules.ts';

interface CellGroup {
  /** Its place in `layout.houses`, or for a cage in `layout.cages`. */
  readonly index: number;
  /** As proofs and notation write it: r1, c1, b1, d1, k1. */
  readonly id: string;
  /** As a sentence says it: "row 1", "region 4", "the 12 cage at r1c1". */
  readonly name: string;
  /** What a sentence calls its kind: a jigsaw's box is a region. */
  readonly noun: string;
  /** In reading order. */
  readonly cells: readonly number[];
  readonly set: CellSet;
}

/** Cells that hold every digit exactly once. A jigsaw's regions are its boxes. */
export interface House extends CellGroup {
  readonly kind: 'row' | 'column' | 'box' | 'diagonal';

  /** Counts from 1 within its kind. */
  readonly number: number;
}

/** Cells that hold no digit twice. A cage is no house: it need not hold any one digit. */
export interface Cage extends CellGroup {
  readonly kind: 'cage';
  readonly sum: number | undefined;
}

export type Group = House | Cage;

/** The geometry of a puzzle, worked out once from its rules. Lists named `…Of` are indexed by cell. */
export interface Layout {
  readonly rules: Rules;
  readonly size: number;
  readonly cellCount: number;
  readonly allDigits: Digits;
  readonly allCells: CellSet;
  /** The total of the digits in any house. */
  readonly houseSum: number;
  /** Plain 9x9 Sudoku. */
  readonly isClassic: boolean;
  /** Set when the boxes are rectangles, and so form bands and stacks. */
  readonly boxShape: BoxShape | undefined;
  /** Rows, then columns, boxes and diagonals. */
  readonly houses: readonly House[];
  readonly rows: readonly House[];
  readonly columns: readonly House[];
  readonly boxes: readonly House[];
  readonly diagonals: readonly House[];
  readonly cages: readonly Cage[];
  /** Houses, then cages. */
  readonly groups: readonly Group[];
  readonly rowOf: readonly House[];
  readonly columnOf: readonly House[];
  readonly boxOf: readonly (House | undefined)[];
  readonly cageOf: readonly (Cage | undefined)[];
  readonly housesOf: readonly (readonly House[])[];
  readonly groupsOf: readonly (readonly Group[])[];
  /** The cells that share a group with each cell. */
  readonly peersOf: readonly (readonly number[])[];
  readonly peerSetOf: readonly CellSet[];
  readonly nameOf: readonly string[];
}

/** The bit index has room for this many houses, and keeps sets of them in one small integer. */
export const MOST_HOUSES: number = 3 * MAX_SIZE + 2;
/** A row, a column, a box and two diagonals. The tables of the nets have room for no more. */
export const MOST_HOUSES_OF_CELL = 5;

const byRules = new WeakMap<Rules, Layout>();
const outlines = new WeakMap<Rules, Layout>();
const byShape = new Map<string, Layout>();

/** The layout for these rules. Throws a PuzzleError if they describe no grid. */
export function layoutOf(rules: Rules): Layout {
  let layout = byRules.get(rules);
  if (layout) return layout;
  const build = (): Layout => {
    checkRules(rules);
    return assertLimits(buildLayout(rules));
  };
  if (rules.regions || rules.cages) {
    layout = build();
  } else {
    const shape = `${rules.size} ${rules.boxes} ${rules.diagonals}`;
    layout = byShape.get(shape) ?? build();
    byShape.set(shape, layout);
  }
  byRules.set(rules, layout);
  return layout;
}

/**
 * The layout of rules that may be half drawn or miscopied, to show them and not to solve: a region may have any
 * number of cells, and a cell may be in none (`NO_REGION`).
 */
export function outlineOf(rules: Rules): Layout {
  const layout = byRules.get(rules) ?? outlines.get(rules) ?? buildLayout(rules);
  if (!byRules.has(rules)) outlines.set(rules, layout);
  return layout;
}

/** Wraps a function of the geometry so that it runs once for each layout. */
export function perLayout<T>(compute: (layout: Layout) => T): (layout: Layout) => T {
  const results = new WeakMap<Layout, T>();
  let lastLayout: Layout | undefined;
  let lastResult: T;
  return (layout) => {
    if (layout !== lastLayout) {
      const result = results.get(layout) ?? compute(layout);
      results.set(layout, result);
      lastLayout = layout;
      lastResult = result;
    }
    return lastResult;
  };
}

function buildLayout(rules: Rules): Layout {
  const { size } = rules;
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const boxShape = rules.boxes && !rules.regions ? defaultBoxShape(size) : undefined;
  const houses = buildHouses(rules, cells, boxShape);
  const cages = (rules.cages ?? []).map(({ sum, cells: members }, index): Cage => {
    const set = CellSet.of(members);
    const name = `the ${sum === undefined ? '' : `${sum} `}cage at ${cellName(set.first, size)}`;
    return { kind: 'cage', noun: 'cage', index, id: `k${index + 1}`, name, cells: set.cells(), set, sum };
  });
  const groups = [...houses, ...cages];
  const ofKind = (kind: House['kind']): House[] => houses.filter((house) => house.kind === kind);
  const housesOf = cells.map((): House[] => []);
  for (const house of houses) for (const cell of house.cells) housesOf[cell].push(house);
  const cageOf = cells.map((cell) => cages.find((cage) => cage.set.has(cell)));
  const groupsOf = cageOf.map((cage, cell): Group[] => (cage ? [...housesOf[cell], cage] : housesOf[cell]));
  const peerSetOf = groupsOf.map((own, cell) => CellSet.ofAll(own).without(cell));
  return {
    rules,
    size,
    cellCount: cells.length,
    allDigits: (1 << size) - 1,
    allCells: CellSet.of(cells),
    houseSum: (size * (size + 1)) / 2,
    isClassic: size === 9 && boxShape !== undefined && !rules.diagonals && cages.length === 0,
    boxShape,
    houses,
    rows: ofKind('row'),
    columns: ofKind('column'),
    boxes: ofKind('box'),
    diagonals: ofKind('diagonal'),
    cages,
    groups,
    rowOf: housesOf.map((own) => own[0]),
    columnOf: housesOf.map((own) => own[1]),
    boxOf: housesOf.map((own) => own.find((house) => house.kind === 'box')),
    cageOf,
    housesOf,
    groupsOf,
    peersOf: peerSetOf.map((peers) => peers.cells()),
    peerSetOf,
    nameOf: cells.map((cell) => cellName(cell, size)),
  };
}

/** A new kind of house or rule that broke one of these would give wrong steps and no error, so it throws here. */
export function assertLimits(layout: Layout): Layout {
  const { size, houses, groups, housesOf, peerSetOf } = layout;
  const must = (holds: boolean, what: string): void => {
    if (!holds) throw new Error(`A layout must have ${what}.`);
  };
  must(houses.length <= MOST_HOUSES, `at most ${MOST_HOUSES} houses`);
  must(
    houses.every(({ cells }) => cells.length === size),
    'one cell for each digit in every house',
  );
  must(
    housesOf.every((own) => own.length <= MOST_HOUSES_OF_CELL),
    `at most ${MOST_HOUSES_OF_CELL} houses through a cell`,
  );
  // A deadly pattern is judged by what each group holds, which says nothing of peers outside every group.
  const sharing = (cell: number): CellSet =>
    groups.reduce((all, { set }) => (set.has(cell) ? all.or(set) : all), CellSet.EMPTY).without(cell);
  must(
    peerSetOf.every((peers, cell) => peers.equals(sharing(cell))),
    'as peers exactly the cells that share a house or cage',
  );
  return layout;
}

function buildHouses(rules: Rules, cells: readonly number[], boxShape: BoxShape | undefined): House[] {
  const { size, regions, diagonals } = rules;
  const houses: House[] = [];
  const add = (kind: House['kind'], number: number, name: string, holds: (cell: number) => boolean): void => {
    const members = cells.filter(holds);
    const id = `${kind[0]}${number}`;
    const noun = kind === 'box' && regions ? 'region' : kind;
    houses.push({ kind, noun, index: houses.length, id, name, cells: members, set: CellSet.of(members), number });
  };
  const addEach = (kind: House['kind'], noun: string, indexOf: (cell: number) => number): void => {
    for (let index = 0; index < size; index++) {
      add(kind, index + 1, `${noun} ${index + 1}`, (cell) => indexOf(cell) === index);
    }
  };
  const row = (cell: number): number => Math.floor(cell / size);
  const column = (cell: number): number => cell % size;

  addEach('row', 'row', row);
  addEach('column', 'column', column);
  if (regions) {
    // Numbered as they are met in reading order, so that a name does not depend on how the map was lettered.
    const order = [...new Set(regions)].filter((region) => region !== NO_REGION);
    for (const [at, region] of order.entries())
      add('box', at + 1, `region ${at + 1}`, (cell) => regions[cell] === region);
  } else if (boxShape) {
    const { height, width } = boxShape;
    addEach('box', 'box', (cell) => Math.floor(row(cell) / height) * height + Math.floor(column(cell) / width));
  }
  if (diagonals && diagonals !== 'anti') add('diagonal', 1, 'the main diagonal', (cell) => row(cell) === column(cell));
  if (diagonals && diagonals !== 'main') {
    add('diagonal', 2, 'the anti-diagonal', (cell) => row(cell) + column(cell) === size - 1);
  }
  return houses;
}
