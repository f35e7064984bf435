// A box whose places for a digit lie in one row and one column has it in one of the two. A strong link with an end
// on one of those lines then leaves the digit either at its far end or in the box's part of the other line.

import type { Board } from '../../src/grid/board.ts';
import { candidate, cellOf } from '../../src/grid/candidate.ts';
import type { House } from '../../src/grid/layout.ts';
import { perDigit } from '../../src/grid/memo.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { capitalised, sayCells, saySeeing } from '../../src/step/wording.ts';
import { houseLink, sketchChain } from '../shared/links/chain.ts';
import {
  type ConjugatePair,
  conjugatePairs,
  isLine,
  linesAcross,
  reversed,
  sayConjugatePair,
} from '../shared/links/conjugate-pairs.ts';
import { doomedCells, onDoomedDigits } from '../shared/templates.ts';

interface EmptyRectangle {
  readonly digit: number;
  readonly box: House;
  /** The digit's places in the box. */
  readonly cells: readonly number[];
  /** Runs from its end on the `entry` line to its far end. */
  readonly link: ConjugatePair;
  /** The line that joins the link to the box. */
  readonly entry: House;
  /** The line that joins the box to the victim. */
  readonly exit: House;
}

function rectanglesFrom(board: Board, digit: number, link: ConjugatePair): Finding<EmptyRectangle>[] {
  const { layout } = board;
  const across = linesAcross(layout, link.house);
  const entry = across[link.from];
  const findings: Finding<EmptyRectangle>[] = [];
  for (const victim of doomedCells(board, digit).and(across[link.to].set).without(link.to).cells()) {
    const exit = linesAcross(layout, entry)[victim];
    const offEntry = board.cellsWith(digit).minus(entry.set);
    const offExit = board.cellsWith(digit).minus(exit.set);
    const offBoth = offEntry.and(offExit).with(victim).with(link.from);
    for (const box of layout.boxes) {
      if (box.set.meets(offBoth) || !box.set.meets(offEntry) || !box.set.meets(offExit)) continue;
      const pattern = { digit, box, cells: board.cellsIn(box, digit), link, entry, exit };
      findings.push({ placements: NONE, eliminations: [candidate(victim, digit)], pattern });
    }
  }
  return findings;
}

const rectanglesOn = perDigit((board, digit): Finding<EmptyRectangle>[] => {
  const findings: Finding<EmptyRectangle>[] = [];
  for (const link of conjugatePairs(board, digit)) {
    if (!isLine(link.house)) continue;
    findings.push(...rectanglesFrom(board, digit, link), ...rectanglesFrom(board, digit, reversed(link)));
  }
  return findings;
});

function describe({ pattern, eliminations }: Finding<EmptyRectangle>, board: Board): Description {
  const { layout } = board;
  const { digit, box, cells, link, entry, exit } = pattern;
  const inEntry = cells.filter((cell) => entry.set.has(cell));
  const rest = cells.filter((cell) => !entry.set.has(cell));
  const of = (group: readonly number[]): number[] => group.map((cell) => candidate(cell, digit));
  const [near, far] = [layout.nameOf[link.from], layout.nameOf[link.to]];
  const { notation, links } = sketchChain(board, [
    houseLink(link.house, digit, [link.to], [link.from]),
    houseLink(box, digit, inEntry, rest),
  ]);
  return {
    title: `Empty Rectangle on ${digit}`,
    notation,
    reasoning:
      `Every place for ${digit} in ${box.name} lies in ${entry.name} or ${exit.name}. ${capitalised(sayConjugatePair(layout, digit, link))}. ` +
      `If it is in ${near}, ${entry.name} has its ${digit}, and the ${box.noun} must use ${sayCells(layout, rest, 'or')} in ${exit.name}. ` +
      `If not, it is in ${far}. Either way ${saySeeing(layout, eliminations.map(cellOf))} the ${digit}, in ${exit.name} or in ${far}.`,
    picture: {
      parts: [
        {
          role: 'cover',
          label: 'lines',
          sentence: `Between them, ${entry.name} and ${exit.name} hold every ${digit} of the ${box.noun}.`,
          houses: [entry.index, exit.index],
        },
        {
          role: 'pattern',
          label: box.name,
          sentence: `In ${box.name} the ${digit} can only go in ${sayCells(layout, cells, 'or')}.`,
          houses: [box.index],
          candidates: of(cells),
        },
        {
          role: 'set-a',
          label: 'strong link',
          sentence: `${capitalised(sayConjugatePair(layout, digit, link))}.`,
          candidates: of([link.from, link.to]),
        },
      ],
      links,
    },
  };
}

export const emptyRectangle: Technique<EmptyRectangle> = {
  id: 'empty-rectangle',
  name: 'Empty Rectangle',
  family: 'single-digit',
  level: 'hard',
  score: 120,
  needs: ['boxes'],
  lesson: {
    buildsOn: ['turbot-fish', 'pointing'],
    otherNames: ['Rectangle Elimination', 'Hinge'],
    gist: 'In one box a digit fits only on one row and one column. Another line has just two cells for it, and both rule it out of the same cell.',
    along: 'column',
    idea: 'In some box, all the places for a digit lie in one row and one column; the four cells off those lines are the empty rectangle. A strong link in another column has its near end in that row. Remove the digit where the row of its far end crosses the column through the box. Rows and columns can swap roles.',
    why: 'If the far end is true, it sees that cell. If not, the near end is true, and takes the row through the box. The box then has its digit in the column, which sees the same cell. In a short form, a name such as r7c78 stands for two cells, r7c7 and r7c8.',
    spot: 'Highlight one digit and look for a box where its places form an L, a T or a cross. Follow each arm out of the box, looking for a strong link at right angles to it.',
    mistake:
      'Overlooking a place in the box that is on neither line, or using a strong link with an end inside the box.',
  },
  *find(board) {
    yield* onDoomedDigits(board, rectanglesOn, ({ cells }) => cells.length > 2);
    // With two places the box is a plain strong link, and the pattern is also a Turbot Fish.
    yield* onDoomedDigits(board, rectanglesOn, ({ cells }) => cells.length === 2);
  },
  prove: ({ pattern: { digit, box, link } }) => [houseTruth(box, digit), houseTruth(link.house, digit)],
  describe,
};
