// A cell holds some digit. When all its candidates but one are gone, it holds that one.
import type { Board } from '../../src/grid/board.ts';
import { candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { digitSet, lowestDigit } from '../../src/grid/digits.ts';
import { indexes } from '../../src/step/picture.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import { type Finding, NO_FINDINGS, NONE, type Technique } from '../../src/step/technique.ts';
import { sayDigits, sayList } from '../../src/step/wording.ts';

function* findNakedSingles(board: Board): Generator<Finding<null>> {
  for (let rest = board.cellsWithOneCandidate; !rest.isEmpty; rest = rest.without(rest.first)) {
    const cell = rest.first;
    yield { placements: [candidate(cell, lowestDigit(board.candidates(cell)))], eliminations: NONE, pattern: null };
  }
}

export const nakedSingle: Technique<null> = {
  id: 'naked-single',
  name: 'Naked Single',
  family: 'singles',
  level: 'easy',
  score: 4,
  lesson: {
    buildsOn: ['hidden-single'],
    otherNames: ['Sole Candidate', 'Obvious Single', 'Last Possible Number', 'Lone Single', 'Forced Digit'],
    gist: 'Only one digit fits in a cell, because all the others are ruled out by its row, column or box.',
    idea: 'A hidden single asks where a digit can go. A naked single asks what a cell can be: it has just one candidate left.',
    why: 'The cell must hold some digit, and every other is ruled out.',
    spot: 'Try a cell where a crowded row and column cross. Count up from 1, skipping each digit that the cell sees. With pencil marks, just look for a cell that shows one digit.',
    mistake:
      'Trusting pencil marks that are incomplete. One mark in a cell is a single only if every other digit has really been ruled out.',
  },

  find: (board) => (board.cellsWithOneCandidate.isEmpty ? NO_FINDINGS : findNakedSingles(board)),

  prove: ({ placements }) => [cellTruth(cellOf(placements[0]))],

  describe({ placements: [placed] }, board) {
    const { layout } = board;
    const cell = cellOf(placed);
    return {
      notation: '',
      reasoning: `${digitOf(placed)} is the only digit that fits ${layout.nameOf[cell]}: ${sayLosses(board, cell)}.`,
      picture: {
        parts: [
          {
            role: 'pattern',
            label: 'its houses',
            sentence: `${layout.nameOf[cell]} cannot repeat a digit of ${sayList(
              layout.housesOf[cell].map(({ name }) => name),
              'or',
            )}.`,
            houses: indexes(layout.housesOf[cell]),
          },
        ],
      },
    };
  },
};

/** Where each of the other digits went, giving the credit to the fullest house first. */
function sayLosses(board: Board, cell: number): string {
  const seen = board.layout.groupsOf[cell].map((group) => ({
    group,
    digits: group.cells.map((other) => board.value(other)).filter(Boolean),
  }));
  let rest = board.layout.allDigits & ~board.candidates(cell);
  const clauses: string[] = [];
  for (const { group, digits } of seen.sort((a, b) => b.digits.length - a.digits.length)) {
    const fresh = digitSet(digits) & rest;
    if (fresh) clauses.push(`${group.name} ${clauses.length === 0 ? 'already has' : 'has'} ${sayDigits(fresh)}`);
    rest &= ~fresh;
  }
  if (rest) clauses.push(`earlier steps ruled out ${sayDigits(rest)}`);
  return clauses.join('; ');
}
