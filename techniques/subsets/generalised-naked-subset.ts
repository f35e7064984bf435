// N cells that all see one another and have N candidates between them hold all N. So each of those digits leaves every
// cell that sees all its places among them.
import type { Board } from '../../src/grid/board.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { countOf, type Digits, digitSet, digitsOf } from '../../src/grid/digits.ts';
import { sharedGroup } from '../../src/grid/sight.ts';
import { noteCells, noteDigits } from '../../src/step/notation.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import { type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { seeingAll } from '../../src/step/victims.ts';
import { sayCells, sayCount, sayDigits } from '../../src/step/wording.ts';
import { nakedSubsetsIn } from './search/naked.ts';

interface Subset {
  readonly cells: readonly number[];
  readonly digits: Digits;
}

/** The largest subset that is looked for everywhere, and that a plain naked subset covers. */
const QUAD = 4;

function subsetsOfSize(board: Board, size: number): Subset[] {
  const { layout } = board;
  // A larger subset in a house has a small hidden one beside it, and a cage with a sum has its permutations.
  if (size > QUAD) return layout.cages.flatMap((cage) => (cage.sum ? [] : nakedSubsetsIn(board, cage, size)));
  const found: Subset[] = [];
  const grow = (cells: readonly number[], digits: Digits, choices: readonly number[]): void => {
    if (cells.length === size) {
      if (countOf(digits) === size) found.push({ cells, digits });
      return;
    }
    for (let at = 0; at + size - cells.length <= choices.length; at++) {
      const cell = choices[at];
      const wider = digits | board.candidates(cell);
      const fits = (other: number): boolean =>
        other > cell && countOf(wider | board.candidates(other)) <= size && layout.peerSetOf[cell].has(other);
      grow([...cells, cell], wider, choices.filter(fits));
    }
  };
  const counts = (cell: number): number => countOf(board.candidates(cell));
  grow(
    [],
    0,
    layout.allCells.cells().filter((cell) => counts(cell) > 1 && counts(cell) <= size),
  );
  return found;
}

function* findSubsets(board: Board): Generator<Finding<Subset>> {
  const { layout } = board;
  for (let size = 2; size <= layout.size; size++) {
    for (const { cells, digits } of subsetsOfSize(board, size)) {
      const eliminations = digitsOf(digits).flatMap((digit) =>
        seeingAll(
          board,
          digit,
          cells.filter((cell) => board.has(cell, digit)),
        ),
      );
      const isNew = (item: number): boolean => size > QUAD || !sharedGroup(layout, [cellOf(item), ...cells]);
      if (eliminations.some(isNew)) yield { placements: NONE, eliminations, pattern: { cells, digits } };
    }
  }
}

export const generalisedNakedSubset: Technique<Subset> = {
  id: 'generalised-naked-subset',
  name: 'Generalised Naked Subset',
  family: 'subsets',
  level: 'hard',
  score: 100,
  needs: ['variant'],
  lesson: {
    buildsOn: ['naked-triple', 'generalised-intersection'],
    otherNames: ['Generalized Naked Subset'],
    gist: 'A few cells must all differ, and have just as many digits between them. So a cell that must differ from them all has none of those.',
    idea: 'The cells of a naked subset need not share one house: it is enough that each sees all the others. If three such cells have only three digits between them, each of those digits leaves any cell that sees all its places among the three.',
    why: 'Cells that all see one another hold different digits, so they use up every digit that they have between them. Each digit is then in one of its places in the subset, just as if the subset were a small house.',
    spot: 'Look for cells with few candidates where a diagonal, region or cage joins cells that no row or column does. Check ordinary pairs too: a cell far away may see one of them by a line and the other by a diagonal or region.',
    mistake:
      'Using cells of which two do not see each other. Those two could hold the same digit, and then one digit would go unused.',
  },

  find: findSubsets,
  prove: ({ pattern }) => pattern.cells.map(cellTruth),

  describe({ pattern: { cells, digits }, eliminations }, board) {
    const { layout } = board;
    const count = sayCount(cells.length);
    const sentences = digitsOf(digitSet(eliminations.map(digitOf))).map((digit) => {
      const places = cells.filter((cell) => board.has(cell, digit));
      const losers = eliminations.filter((item) => digitOf(item) === digit).map(cellOf);
      return `The ${digit} is in ${sayCells(layout, places, 'or')}, in sight of ${sayCells(layout, losers)} wherever it goes.`;
    });
    return {
      notation: `${noteDigits(digits)} ${noteCells(layout, cells)}`,
      reasoning: [
        `${sayCells(layout, cells)} see each other and have only ${sayDigits(digits)} between them, so these ${count} cells use up ${cells.length > 2 ? `all ${count}` : 'both'} digits.`,
        ...sentences,
      ].join(' '),
      picture: {
        parts: [
          {
            role: 'pattern',
            label: 'subset',
            sentence: `${sayCells(layout, cells)} see each other, and have only ${sayDigits(digits)} between them.`,
            cells,
            candidates: board.candidatesIn(cells),
          },
        ],
      },
    };
  },
};
