// A house holds the digit somewhere. If all its places lie in a second house too, the digit of that second house is
// one of them, so the rest of the second house cannot have it.

import type { Board } from '../../../src/grid/board.ts';
import { countOf, digitBit, lowestBit, type Places } from '../../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../../src/grid/layout.ts';
import { placesOf } from '../../../src/grid/sight.ts';
import { noteCells } from '../../../src/step/notation.ts';
import type { Part } from '../../../src/step/picture.ts';
import { houseTruth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NO_FINDINGS, NONE, type Reasoning } from '../../../src/step/technique.ts';
import { digitIn } from '../../../src/step/victims.ts';
import { sayCells } from '../../../src/step/wording.ts';

export interface Intersection {
  readonly digit: number;
  /** The house whose places for the digit all lie in the cover. */
  readonly base: House;
  readonly cover: House;
}

/** A house, and the houses that share two or more cells with it. */
export interface Crossings {
  readonly base: House;
  readonly covers: readonly { readonly cover: House; readonly inCover: Places }[];
  /** For each choice of two or more places in the base, a mask of the covers that hold them all. */
  readonly covering: Uint16Array;
}

export function crossings(bases: readonly House[], houses: readonly House[]): Crossings[] {
  return bases.map((base) => {
    const covers = houses.filter((cover) => cover !== base && cover.set.and(base.set).size > 1);
    const covering = new Uint16Array(1 << base.cells.length);
    for (const [at, cover] of covers.entries()) {
      const shared = placesOf(base, cover.set);
      for (let places = shared; places; places = (places - 1) & shared) {
        if (countOf(places) > 1) covering[places] |= 1 << at;
      }
    }
    return { base, covering, covers: covers.map((cover) => ({ cover, inCover: placesOf(cover, base.set) })) };
  });
}

/** The intersections of one base that remove something. */
function intersectionsOf(board: Board, { base, covers, covering }: Crossings): readonly Finding<Intersection>[] {
  let findings: readonly Finding<Intersection>[] = NO_FINDINGS;
  for (let digit = 1; digit <= board.layout.size; digit++) {
    for (let rest = covering[board.places(base, digit)]; rest; rest &= rest - 1) {
      const { cover, inCover } = covers[lowestBit(rest)];
      if (!(board.places(cover, digit) & ~inCover)) continue;
      const eliminations = digitIn(board, digit, cover.set.minus(base.set));
      findings = [...findings, { placements: NONE, eliminations, pattern: { digit, base, cover } }];
    }
  }
  return findings;
}

export function* findIntersections(board: Board, all: readonly Crossings[]): Generator<Finding<Intersection>> {
  for (let index = 0; index < all.length; index++) {
    const findings = intersectionsOf(board, all[index]);
    if (findings !== NO_FINDINGS) yield* findings;
  }
}

/** The technique for the crossings of one kind of house with another. */
export function intersections(
  name: string,
  crossingsOf: (layout: Layout) => Crossings[],
): Reasoning<Intersection, 'name' | 'family' | 'needs'> {
  const all = perLayout(crossingsOf);
  return {
    name,
    family: 'intersections',
    needs: ['boxes'],
    find: (board) => findIntersections(board, all(board.layout)),
    prove: ({ pattern: { base, digit } }) => [houseTruth(base, digit)],
    describe: ({ pattern }, board) => describeIntersection(name, pattern, board),
  };
}

/** A digit's places in a house, as a part of a picture. */
export function drawPlaces(board: Board, house: House, digit: number): Part {
  const cells = board.cellsIn(house, digit);
  const sentence = `In ${house.name} the ${digit} can only go in ${sayCells(board.layout, cells, 'or')}.`;
  const candidates = board.candidatesIn(cells, digitBit(digit));
  return { role: 'pattern', label: house.name, sentence, houses: [house.index], candidates };
}

function describeIntersection(name: string, { digit, base, cover }: Intersection, board: Board): Description {
  const { layout } = board;
  const cells = board.cellsIn(base, digit);
  const sentence = `Those places all lie in ${cover.name} as well.`;
  return {
    title: `${name} on ${digit}`,
    notation: `${digit} ${base.id} / ${cover.id} (${noteCells(layout, cells)})`,
    reasoning:
      `In ${base.name} the ${digit} can only go in ${sayCells(layout, cells, 'or')}, ` +
      `and ${cells.length === 2 ? 'both' : 'all of these'} lie in ${cover.name}. ` +
      `Whichever it is, ${cover.name} gets its ${digit} from this ${base.noun} and can have no other.`,
    picture: {
      parts: [{ role: 'cover', label: cover.name, sentence, houses: [cover.index] }, drawPlaces(board, base, digit)],
    },
  };
}
