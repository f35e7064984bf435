// Sums as facts for chains and nets: a digit that is in every combination, and the fillings that make the total.
import type { Board } from '../../../src/grid/board.ts';
import { candidate, digitOf } from '../../../src/grid/candidate.ts';
import { digitsOf } from '../../../src/grid/digits.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import type { FactReason, PatternFact } from '../facts/fact.ts';
import { differenceSums, hiddenSums } from './derived-sums.ts';
import { FillingTable } from './filling-table.ts';
import { cellsWithDigit, heldDigits, openCages, perRemainder, remainderOf, type Sum } from './sum.ts';
import { sayBriefly, sayDerivation, sayNeeds, sayTerms } from './sum-wording.ts';

/** The most open cells in a sum of innies or outies that is worth following, and in a difference. */
const MOST_HIDDEN = 5;
const MOST_MIXED = 3;

let table: FillingTable | undefined;

/** A cage is on the board for all to see. A sum of innies or outies is worked out ahead of the lines that use it. */
function reasonOf(board: Board, sum: Sum, name: string, held: number | undefined): FactReason {
  const { source, truth } = sum;
  const { cells, signs, total } = remainderOf(board, sum);
  const equation = `${sayTerms(board.layout, cells, signs)} = ${total}`;
  const called = source.kind === 'cage' ? source.cage.name : name;
  const statement = source.kind === 'cage' ? '' : `${sayDerivation(board, sum).join(' ')} Call this ${name}.`;
  const parts = statement ? [{ role: 'pattern', label: name, cells, sentence: statement } as const] : [];
  const emptied = `${called} with no way to make ${equation}`;
  return {
    kind: 'rule',
    text: (statement ? `${name} needs ${equation}` : sayBriefly(board, sum)) + sayNeeds(held),
    again: held ? `${called} cannot be made without ${held}` : `${called} could not be made otherwise`,
    fact: { kind: 'fact', name: called, statement, emptied, narrows: true, truths: [truth], parts },
  };
}

const factOf = perRemainder((remainder): PatternFact => {
  const { sum, cells, options } = remainder;
  return {
    kind: 'pattern',
    noun: sum.source.kind === 'cage' ? 'cage' : 'sum',
    alternatives: digitsOf(heldDigits(remainder)).map((digit) =>
      cellsWithDigit(remainder, options, digit).map((cell) => candidate(cell, digit)),
    ),
    constraint: {
      cells,
      options,
      narrow(left, usable) {
        table ??= new FillingTable();
        return table.fill(remainder, left, usable);
      },
    },
    reason: (board, name, held) => reasonOf(board, sum, name, held && digitOf(held[0])),
  };
});

/** The sums worth following on this board: the cages first, then short innie and outie sums. */
export const sumFactsOf: (board: Board) => readonly PatternFact[] = perBoard((board) => {
  const derived = [
    ...hiddenSums(board).filter(({ size }) => size <= MOST_HIDDEN),
    ...differenceSums(board).filter(({ size }) => size <= MOST_MIXED),
  ];
  return [...openCages(board), ...derived.map(({ sum }) => remainderOf(board, sum))].map(factOf);
});
