import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, countOf, type Digits, MAX_SIZE, type Places } from '../../../src/grid/digits.ts';
import { type Group, perLayout } from '../../../src/grid/layout.ts';
import { placesOf } from '../../../src/grid/sight.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { digitsIn } from '../../../src/step/victims.ts';
import { type Unions, unionsOf } from '../../shared/sets/unions.ts';

/** The cells that one of the two houses or cages adds to the core. */
interface Wing {
  readonly group: Group;
  readonly cells: readonly number[];
  readonly digits: Digits;
}

export interface SueDeCoq {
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
export function lockedIn({ digits, wings }: SueDeCoq, side: number): Digits {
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
export function sueDeCoqs(board: Board): Finding<SueDeCoq>[] {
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
