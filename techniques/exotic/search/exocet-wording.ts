import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { digitsOf } from '../../../src/grid/digits.ts';
import type { Fact } from '../../../src/step/argument/argument.ts';
import { type Line, listItem } from '../../../src/step/explanation.ts';
import { noteCells, noteDigits, noteHouses } from '../../../src/step/notation.ts';
import { indexes } from '../../../src/step/picture.ts';
import { cellTruth, houseTruth } from '../../../src/step/proof/truth.ts';
import { digitsIn } from '../../../src/step/victims.ts';
import { sayCells, sayDigits, sayHouses } from '../../../src/step/wording.ts';
import { crossLinesOf, type Exocet, targetCells } from './exocets.ts';

type Stated = Pick<Fact, 'truths' | 'parts'> & { readonly statement: (string | Line)[]; readonly notation: string };

/** Why the targets hold the same two digits as the base. `ending` is run on after that. */
export function stateExocet(board: Board, exocet: Exocet, ending = ''): Stated {
  const { layout } = board;
  const { base, digits, covers } = exocet;
  const targets = targetCells(exocet);
  const companions = exocet.targets.map(({ companion }) => companion);
  const lines = crossLinesOf(exocet);
  const outside = CellSet.ofAll(lines).minus(base.band);
  const boxes = layout.boxes.filter(({ set }) => set.isWithin(base.band));
  const confined = digitsOf(digits).map((digit, at) =>
    listItem(covers[at].length > 0 ? `${digit} only in ${sayHouses(covers[at])}` : `no place for ${digit}`),
  );
  const statement = [
    `The base cells ${sayCells(layout, base.cells)} hold ${covers.length > 2 ? 'two of ' : ''}${sayDigits(digits)}. ` +
      `The three cross-lines, ${sayHouses(lines)}, need each of these digits three times between them. Outside ${sayHouses(boxes)} they have:`,
    ...confined,
    'So each digit fits at most twice out there, and must also be in a cross-line inside those boxes.',
    `A digit of the base can do that only in the targets ${sayCells(layout, targets)}: their companions ${sayCells(layout, companions)} have none of these digits, and the other cells see the base. ` +
      `So the two targets hold the same two digits as the base.${ending}`,
  ];
  return {
    statement,
    notation: `(${noteDigits(digits)})${noteCells(layout, base.cells)} -> ${noteCells(layout, targets)} / ${noteHouses(lines)}`,
    truths: [
      ...base.cells.map(cellTruth),
      ...digitsOf(digits).flatMap((digit) => lines.map((line) => houseTruth(line, digit))),
    ],
    parts: [
      {
        role: 'cover',
        label: 'cross-lines',
        sentence: `The cross-lines are ${sayHouses(lines)}. Outside ${sayHouses(boxes)} they have room for each of ${sayDigits(digits)} at most twice.`,
        houses: indexes(lines),
        candidates: digitsIn(board, digits, outside),
      },
      {
        role: 'set-a',
        label: 'base',
        sentence: `The base, ${sayCells(layout, base.cells)}, takes two of those digits.`,
        cells: base.cells,
        candidates: board.candidatesIn(base.cells, digits),
      },
      {
        role: 'set-b',
        label: 'targets',
        sentence: `The targets, ${sayCells(layout, targets)}, must take the same two.`,
        cells: targets,
        candidates: board.candidatesIn(targets, digits),
      },
    ],
  };
}
