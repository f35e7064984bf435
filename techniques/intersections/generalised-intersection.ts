// A house holds the digit in one of its places. A cell that sees all of them, by whatever house or cage, cannot have it.
import type { Board } from '../../src/grid/board.ts';
import { cellOf } from '../../src/grid/candidate.ts';
import { countOf, digitBit } from '../../src/grid/digits.ts';
import type { Group, House } from '../../src/grid/layout.ts';
import { sharedGroup } from '../../src/grid/sight.ts';
import { noteCells } from '../../src/step/notation.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import { type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { seeingAll } from '../../src/step/victims.ts';
import { sayCells } from '../../src/step/wording.ts';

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
    gist: 'Wherever a digit goes among its few choices, it rules the same cell out.',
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
    const via = (place: number): Group => sharedGroup(layout, [losers[0], place]) as Group;
    const sights = [...new Set(places.map(via))].map(
      (group) =>
        `${sayCells(
          layout,
          places.filter((place) => via(place) === group),
        )} through ${group.name}`,
    );
    const others =
      losers.length > 1
        ? ` ${sayCells(layout, losers.slice(1))} also ${losers.length > 2 ? 'see' : 'sees'} ${places.length > 2 ? 'them all' : 'both'}.`
        : '';
    return {
      title: `${house.kind === 'diagonal' ? 'Crossover' : 'Generalised Intersection'} on ${digit}`,
      notation: `${digit} ${house.id} (${noteCells(layout, places)})`,
      reasoning:
        `In ${house.name} the ${digit} can only go in ${sayCells(layout, places, 'or')}. ` +
        `${layout.nameOf[losers[0]]} sees ${sights.join(', and ')}, so it sees the ${digit} wherever it goes.${others}`,
      picture: {
        parts: [
          {
            role: 'pattern',
            label: house.name,
            sentence: `In ${house.name} the ${digit} can only go in ${sayCells(layout, places, 'or')}.`,
            houses: [house.index],
            candidates: board.candidatesIn(places, digitBit(digit)),
          },
        ],
      },
    };
  },
};
