// An almost hidden set as a fact and a strong link of an argument.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf } from '../../../src/grid/candidate.ts';
import { digitsOf } from '../../../src/grid/digits.ts';
import { type Fact, forced, type Inference } from '../../../src/step/argument/argument.ts';
import { noteDigits } from '../../../src/step/notation.ts';
import { SET_ROLES } from '../../../src/step/picture.ts';
import { houseTruth } from '../../../src/step/proof/truth.ts';
import { capitalised, sayCells, sayCount, sayDigits } from '../../../src/step/wording.ts';
import type { AlmostHiddenSet } from './almost-sets.ts';
import { setLetter, setName } from './sets.ts';

const REMARK =
  'A set with one cell more than it has digits is almost hidden: if it loses a cell, its digits must fill all the others.';

/** That the cell of `to` has a digit of the set, once `lost` has taken them all from another. `index` gives its name. */
export function hiddenIn(
  board: Board,
  { house, digits, segment: { cells } }: AlmostHiddenSet,
  index: number,
  lost: Inference,
  to: readonly Candidate[],
): Inference {
  const { layout } = board;
  const name = setName(index);
  const sentence = `${capitalised(name)} is the ${sayDigits(digits)} of ${house.name}, which can only go in ${sayCells(layout, cells)}.`;
  const role = SET_ROLES[index % SET_ROLES.length];
  const candidates = board.candidatesIn(cells, digits);
  const fact: Fact = {
    kind: 'fact',
    name,
    statement: sentence,
    remark: REMARK,
    notation: `AHS ${noteDigits(digits)} ${house.id}`,
    truths: digitsOf(digits).map((digit) => houseTruth(house, digit)),
    parts: [{ role, label: name, letter: setLetter(index), sentence, cells, candidates }],
  };
  const without = layout.nameOf[cellOf(lost.candidates[0])];
  const text = `without ${without}, ${name} needs ${cells.length === 3 ? 'both' : `all ${sayCount(cells.length - 1)} of`} its other cells`;
  return forced(to, { kind: 'rule', text, fact }, [lost]);
}
