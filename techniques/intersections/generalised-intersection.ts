// A house holds the digit in one of its places. A cell that sees all of them, by whatever house or cage, cannot have it.

import type { Board } from '../../src/grid/board.ts';
import { cellOf } from '../../src/grid/candidate.ts';
import { countOf } from '../../src/grid/digits.ts';
import type { House, Layout } from '../../src/grid/layout.ts';
import { sharedGroup } from '../../src/grid/sight.ts';
import { noteCells } from '../../src/step/notation.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import { type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { seeingAll } from '../../src/step/victims.ts';
import { sayCells, sayList } from '../../src/step/wording.ts';
import { drawPlaces } from './search/intersection.ts';

interface Confinement {
  readonly house: House;
  readonly digit: number;
}

function findConfinements(board: Board): Finding<Confinement>[] {
  const { layout } = board;
  const found: Finding<Confinement>[] = [];
  for (const house of layout.houses) {
    for (let digit = 1; digit <= layout.size; digit++) {
      if (countOf(board.places(house, digit)) < 2) continue;
      const places = board.cellsIn(house, digit);
      const eliminations = seeingAll(board, digit, places);
      // Where one house holds the places and the victim, it is pointing or claiming.
      const isNew = (item: number): boolean =>
        (sharedGroup(layout, [cellOf(item), ...places])?.kind ?? 'cage') === 'cage';
      if (eliminations.some(isNew)) found.push({ placements: NONE, eliminations, pattern: { house, digit } });
    }
  }
  const size = ({ pattern: { house, digit } }: Finding<Confinement>): number => countOf(board.places(house, digit));
  return found.sort((a, b) => size(a) - size(b));
}

/** "r1c1 and r1c2 through box 1", for as few houses and cages as show the cell all these places. */
function saySights(layout: Layout, cell: number, places: readonly number[]): string[] {
  if (places.length === 0) return [];
  const [{ group, seen }] = layout.groupsOf[cell]
    .map((own) => ({ group: own, seen: places.filter((place) => own.set.has(place)) }))
    .sort((a, b) => b.seen.length - a.seen.length);
  const unseen = places.filter((place) => !seen.includes(place));
  return [`${sayCells(layout, seen)} through ${group.name}`, ...saySights(layout, cell, unseen)];
}

export const generalisedIntersection: Technique<Confinement> = {
  id: 'generalised-intersection',
  name: 'Generalised Intersection',
  family: 'intersections',
  level: 'medium',
  score: 50,
  needs: ['variant'],
  lesson: {
    buildsOn: ['claiming'],
    otherNames: ['Crossover', 'Common Peer Elimination', 'Generalized Intersection'],
    gist: 'A digit has only a few cells left in some row, column or box. Whichever it takes, it is ruled out of the same other cell.',
    idea: 'A cell sees another when they share a row, column, box, region, marked diagonal or cage. If a cell sees every place for a digit in some house, it cannot hold that digit, even if it sees each place in a different way.',
    why: 'The house puts the digit in one of those places, and whichever it is, the cell sees it. Pointing and claiming are the cases where one house does all the seeing.',
    spot: 'Take a digit with two or three places in a house. On a diagonal, two places are opposite corners of a rectangle, and the other two corners lose the digit: this is the crossover. In a jigsaw or killer, look where a region or cage bends round from one place towards the line of another.',
    mistake: 'Removing the digit from a cell that sees most of the places. It must see every one.',
  },

  find: findConfinements,
  prove: ({ pattern: { house, digit } }) => [houseTruth(house, digit)],

  describe({ pattern: { house, digit }, eliminations }, board) {
    const { layout } = board;
    const places = board.cellsIn(house, digit);
    const losers = eliminations.map(cellOf);
    // The cell that needs the most houses and cages is the one that a reader would not see at once.
    const [{ loser, sights }] = losers
      .map((cell) => ({ loser: cell, sights: saySights(layout, cell, places) }))
      .sort((a, b) => b.sights.length - a.sights.length);
    const rest = losers.filter((cell) => cell !== loser);
    const others =
      rest.length > 0
        ? ` ${sayCells(layout, rest)} also ${rest.length > 1 ? 'see' : 'sees'} ${places.length > 2 ? 'them all' : 'both'}.`
        : '';
    return {
      title: `${house.kind === 'diagonal' ? 'Crossover' : 'Generalised Intersection'} on ${digit}`,
      notation: `${digit} ${house.id} (${noteCells(layout, places)})`,
      reasoning:
        `In ${house.name} the ${digit} can only go in ${sayCells(layout, places, 'or')}. ` +
        `${layout.nameOf[loser]} sees ${sights.length > 2 ? sayList(sights) : sights.join(', and ')}, so it sees the ${digit} wherever it goes.${others}`,
      picture: { parts: [drawPlaces(board, house, digit)] },
    };
  },
};
