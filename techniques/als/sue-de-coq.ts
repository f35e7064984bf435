// A core where two houses cross, and a wing in each house, with no core digit in both wings. Each digit can then fill
// just one of the cells, or one in each wing if only the wings have it. When that adds up to the number of cells, every
// digit is used, and goes from the rest of the house that holds its places.
import type { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { bitsOf, countOf, type Digits, MAX_SIZE, type Places } from '../../src/grid/digits.ts';
import { type Group, perLayout } from '../../src/grid/layout.ts';
import { placesOf } from '../../src/grid/sight.ts';
import { noteDigits, notePacked } from '../../src/step/notation.ts';
import { indexes, type Part } from '../../src/step/picture.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { digitsIn } from '../../src/step/victims.ts';
import { capitalised, sayCells, sayCount, sayDigits, sayHouses } from '../../src/step/wording.ts';
import { type Unions, unionsOf } from '../shared/sets/unions.ts';

/** The cells that one of the two houses or cages adds to the core. */
interface Wing {
  readonly group: Group;
  readonly cells: readonly number[];
  readonly digits: Digits;
}

interface SueDeCoq {
  /** Cells that lie in both groups. */
  readonly core: readonly number[];
  readonly digits: Digits;
  readonly wings: readonly [Wing, Wing];
}

/** A choice of two or more cells that two groups share, with its places in each. */
interface Core {
  readonly cells: readonly number[];
  readonly one: CoreSide;
  readonly other: CoreSide;
  /** The versions of its two groups, added, when it last gave nothing. */
  barrenAt: number;
}

interface CoreSide {
  readonly group: Group;
  /** The group's place in `layout.groups`. */
  readonly index: number;
  readonly places: Places;
}

const coresOf = perLayout(({ groups }) => {
  const cores: Core[] = [];
  for (const [index, group] of groups.entries()) {
    for (const [before, other] of groups.slice(0, index).entries()) {
      const shared = group.set.and(other.set).cells();
      if (shared.length === group.cells.length || shared.length === other.cells.length) continue;
      for (let choice = 3; choice < 1 << shared.length; choice++) {
        const cells = bitsOf(choice).map((at) => shared[at]);
        const side = (own: Group, at: number): CoreSide => ({
          group: own,
          index: at,
          places: placesOf(own, CellSet.of(cells)),
        });
        if (cells.length > 1) cores.push({ cells, one: side(other, before), other: side(group, index), barrenAt: 0 });
      }
    }
  }
  return cores;
});

const firstWings = new Uint16Array(1 << MAX_SIZE);
const secondWings = new Uint16Array(1 << MAX_SIZE);

/** The cells that a wing adds, less the digits that it adds: the two wings must make up the core's surplus. */
function gainOf(places: Places, own: Digits, core: Digits): number {
  return countOf(places) - countOf(own & ~core);
}

/** Lists the choices among `free` that take up core digits and leave two for the other wing; returns how many. */
function listWings(unions: Uint16Array, offset: number, free: Places, core: Digits, wings: Uint16Array): number {
  let count = 0;
  for (let places = free; places; places = (places - 1) & free) {
    const own = unions[offset + places];
    if (countOf(core & ~own) >= 2 && gainOf(places, own, core) > 0) wings[count++] = places;
  }
  return count;
}

/** The digits that must lie in the core or in this wing, and so in its group. */
function lockedIn({ digits, wings }: SueDeCoq, side: number): Digits {
  return wings[side].digits | (digits & ~wings[1 - side].digits);
}

function findingFor(board: Board, pattern: SueDeCoq): Finding<SueDeCoq> {
  const victims = pattern.wings.flatMap(({ group, cells }, side) =>
    digitsIn(board, lockedIn(pattern, side), group.set.minus(CellSet.of([...pattern.core, ...cells]))),
  );
  return { placements: NONE, eliminations: [...new Set(victims)], pattern };
}

function wingAt({ group }: CoreSide, places: Places, digits: Digits): Wing {
  return { group, cells: bitsOf(places).map((place) => group.cells[place]), digits };
}

/** Every Sue de Coq that removes something. */
function sueDeCoqs(board: Board): Finding<SueDeCoq>[] {
  const unions = unionsOf(board);
  const found: Finding<SueDeCoq>[] = [];
  for (const core of coresOf(board.layout)) {
    const version = unions.versions[core.one.index] + unions.versions[core.other.index];
    if (core.barrenAt === version) continue;
    const before = found.length;
    if (!(core.one.places & ~unions.open[core.one.index])) searchCore(board, core, unions, found);
    if (found.length === before) core.barrenAt = version;
  }
  return found;
}

function searchCore(
  board: Board,
  { cells, one, other }: Core,
  { digits: unions, open }: Unions,
  found: Finding<SueDeCoq>[],
): void {
  const first = one.index << MAX_SIZE;
  const second = other.index << MAX_SIZE;
  const digits = unions[first + one.places];
  const surplus = countOf(digits) - cells.length;
  if (surplus < 2) return;
  const firstFree = open[one.index] & ~one.places;
  const secondFree = open[other.index] & ~other.places;
  const firstCount = listWings(unions, first, firstFree, digits, firstWings);
  const secondCount = firstCount && listWings(unions, second, secondFree, digits, secondWings);
  for (let i = 0; i < firstCount; i++) {
    const a = unions[first + firstWings[i]];
    for (let j = 0; j < secondCount; j++) {
      const b = unions[second + secondWings[j]];
      if (a & b & digits || gainOf(firstWings[i], a, digits) + gainOf(secondWings[j], b, digits) !== surplus) continue;
      const removes =
        unions[first + (firstFree ^ firstWings[i])] & (a | (digits & ~b)) ||
        unions[second + (secondFree ^ secondWings[j])] & (b | (digits & ~a));
      if (!removes) continue;
      const wings = [wingAt(one, firstWings[i], a), wingAt(other, secondWings[j], b)] as const;
      if (wings[0].cells.some((cell) => wings[1].cells.includes(cell))) continue;
      found.push(findingFor(board, { core: cells, digits, wings }));
    }
  }
}

function patternCells({ core, wings }: SueDeCoq): number[] {
  return [...core, ...wings[0].cells, ...wings[1].cells];
}

function sayCounting(pattern: SueDeCoq): string {
  const [a, b] = pattern.wings;
  const count = sayCount(patternCells(pattern).length);
  const all = pattern.digits | a.digits | b.digits;
  const twice = a.digits & b.digits;
  const digits = `${sayCount(countOf(all))} digits, ${sayDigits(all)}`;
  const repeats = twice
    ? `Only ${sayDigits(twice)} can be used twice, once in each of ${sayHouses([a.group, b.group])}; the places of any other digit all see each other.`
    : 'No digit can be used twice, because its places in these cells all see each other.';
  return `That makes ${count} cells for ${digits}. ${repeats} So every digit is needed${twice ? ', as often as it can be used' : ''}.`;
}

function describeSueDeCoq(pattern: SueDeCoq, board: Board): Description {
  const { layout } = board;
  const { core, digits, wings } = pattern;
  const groups = wings.map(({ group }) => group);
  const added = wings.map(
    (wing) => `${capitalised(wing.group.name)} adds ${sayCells(layout, wing.cells)}, with ${sayDigits(wing.digits)}.`,
  );
  const supplied = groups.map((group, side) => `${group.name} gets its ${sayDigits(lockedIn(pattern, side))}`);
  const sets = [{ cells: core, digits }, ...wings];
  const part = (role: Part['role'], label: string, cells: readonly number[]): Part => ({
    role,
    label,
    sentence: `The ${label} is ${sayCells(layout, cells)}, with only ${sayDigits(board.digitsAmong(cells))}.`,
    cells,
    candidates: board.candidatesIn(cells),
  });
  return {
    notation: sets.map((set) => `(${noteDigits(set.digits)})${notePacked(layout, set.cells)}`).join(' + '),
    reasoning:
      `Where ${groups[0].name} crosses ${groups[1].name}, ${sayCells(layout, core)} have the candidates ${sayDigits(digits)}. ` +
      `${added.join(' ')}\n${sayCounting(pattern)}\nThen ${supplied[0]} from these cells, and ${supplied[1]}.`,
    picture: {
      parts: [
        {
          role: 'cover',
          label: 'houses',
          sentence: `The core lies where ${groups[0].name} crosses ${groups[1].name}, and each wing lies in one of the two.`,
          houses: indexes(groups.filter(({ kind }) => kind !== 'cage')),
        },
        part('pivot', 'core', core),
        part('set-a', `${groups[0].noun} wing`, wings[0].cells),
        part('set-b', `${groups[1].noun} wing`, wings[1].cells),
      ],
    },
  };
}

export const sueDeCoq: Technique<SueDeCoq> = {
  id: 'sue-de-coq',
  name: 'Sue de Coq',
  family: 'als',
  level: 'unfair',
  score: 250,
  fewestTruths: 4,
  lesson: {
    buildsOn: ['naked-quad', 'locked-triple'],
    otherNames: ['Two-Sector Disjoint Subsets'],
    gist: 'A few cells of a box and of a row or column through it have just as many digits as cells, and none can repeat. So every one is used there.',
    idea: 'Where a line crosses a box, find two cells with four candidates between them, or three with five: the core. Add a cell of the line that has just two of those digits, and a cell of the box that has just two others: the wings. The digits of the line wing are removed from the rest of the line, those of the box wing from the rest of the box, and a core digit that neither wing has is removed from both. A wing may be larger and bring digits of its own, if it brings a further cell for each.',
    why: 'Count cells and digits: there are as many of each. No digit can be used twice, because all its places in the pattern lie in the line, or all in the box. So every digit is used once, as in a naked subset bent round a corner. A digit that both wings bring and the core lacks counts twice, once for each wing.',
    spot: 'Look where a line and a box cross for two or three open cells with two more digits than cells. Then search the line and the box for cells with two candidates drawn from those digits.',
    mistake:
      'Letting the two wings share a digit of the core. It could then be used twice, and some other digit not at all.',
  },
  find: (board) =>
    sueDeCoqs(board).sort(
      (a, b) =>
        patternCells(a.pattern).length - patternCells(b.pattern).length ||
        b.eliminations.length - a.eliminations.length,
    ),
  prove: ({ pattern }) => patternCells(pattern).map(cellTruth),
  describe: ({ pattern }, board) => describeSueDeCoq(pattern, board),
};
