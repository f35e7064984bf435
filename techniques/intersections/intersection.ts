// A house holds the digit somewhere. If all its places lie in a second house too, the digit of that second house is
// one of them, so the rest of the second house cannot have it.
import type { Board } from '../../src/grid/board.ts';
import { countOf, digitBit, type Places } from '../../src/grid/digits.ts';
import type { House } from '../../src/grid/layout.ts';
import { noteCells } from '../../src/step/notation.ts';
import { houseTruth, type Truth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE } from '../../src/step/technique.ts';
import { digitIn } from '../../src/step/victims.ts';
import { sayCells, sayKind } from '../../src/step/wording.ts';

export interface Intersection {
  readonly digit: number;
  /** The house whose places for the digit all lie in the cover. */
  readonly base: House;
  readonly cover: House;
}

/** A house, and the houses that share two or more cells with it. */
export interface Crossings {
  readonly base: House;
  readonly covers: readonly { readonly cover: House; readonly inBase: Places; readonly inCover: Places }[];
}

export function crossings(bases: readonly House[], covers: readonly House[]): Crossings[] {
  const placesIn = (house: House, other: House): Places =>
    house.cells.reduce((places, cell, place) => (other.set.has(cell) ? places | (1 << place) : places), 0);
  return bases.map((base) => ({
    base,
    covers: covers
      .filter((cover) => cover !== base && cover.set.and(base.set).size > 1)
      .map((cover) => ({ cover, inBase: placesIn(base, cover), inCover: placesIn(cover, base) })),
  }));
}

export function* findIntersections(board: Board, all: readonly Crossings[]): Generator<Finding<Intersection>> {
  for (let index = 0; index < all.length; index++) {
    const { base, covers } = all[index];
    for (let digit = 1; digit <= board.layout.size; digit++) {
      const places = board.places(base, digit);
      if (countOf(places) < 2) continue;
      for (let at = 0; at < covers.length; at++) {
        const { cover, inBase, inCover } = covers[at];
        if (places & ~inBase || !(board.places(cover, digit) & ~inCover)) continue;
        const eliminations = digitIn(board, digit, cover.set.minus(base.set));
        yield { placements: NONE, eliminations, pattern: { digit, base, cover } };
      }
    }
  }
}

export function proveIntersection({ pattern: { base, digit } }: Finding<Intersection>): Truth[] {
  return [houseTruth(base, digit)];
}

export function describeIntersection(name: string, { digit, base, cover }: Intersection, board: Board): Description {
  const { layout } = board;
  const cells = board.cellsIn(base, digit);
  return {
    title: `${name} on ${digit}`,
    notation: `${digit} ${base.id} / ${cover.id} (${noteCells(layout, cells)})`,
    reasoning:
      `In ${base.name} the ${digit} can only go in ${sayCells(layout, cells, 'or')}, ` +
      `and ${cells.length === 2 ? 'both' : 'all of these'} lie in ${cover.name}. ` +
      `Whichever it is, ${cover.name} gets its ${digit} from this ${sayKind(layout, base)} and can have no other.`,
    picture: {
      parts: [
        { role: 'cover', label: cover.name, houses: [cover.index] },
        {
          role: 'pattern',
          label: base.name,
          houses: [base.index],
          candidates: board.candidatesIn(cells, digitBit(digit)),
        },
      ],
    },
  };
}
