// Almost locked and hidden sets as facts and strong links of an argument.

import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitBit, digitsOf } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { type Fact, forced, type Inference } from '../../../src/step/argument/argument.ts';
import { noteDigits } from '../../../src/step/notation.ts';
import { type Part, SET_ROLES } from '../../../src/step/picture.ts';
import { cellTruth, houseTruth } from '../../../src/step/proof/truth.ts';
import { capitalised, sayCells, sayCount, sayDigits } from '../../../src/step/wording.ts';
import type { AlmostHiddenSet, AlmostLockedSet } from './almost-sets.ts';
import { candidatesFor, setLetter, setName } from './sets.ts';

const LOCKED_REMARK =
  'A set with one digit more than it has cells is almost locked: if it loses a digit, it must use all the others.';

/** How the set with this index is told from the others in a picture. */
export function markOfSet(index: number): Pick<Part, 'role' | 'label' | 'letter'> {
  return { role: SET_ROLES[index % SET_ROLES.length], label: setName(index), letter: setLetter(index) };
}

export function drawSet(layout: Layout, set: AlmostLockedSet, index: number): Part & { readonly sentence: string } {
  const { cells, home } = set.segment;
  const where = cells.length > 1 ? ` in ${home.name}` : '';
  return {
    ...markOfSet(index),
    sentence: `${capitalised(setName(index))} is ${sayCells(layout, cells)}${where}, with only ${sayDigits(set.digits)}.`,
    cells,
    candidates: digitsOf(set.digits).flatMap((digit) => candidatesFor(set, digit)),
  };
}

/** That the set has the digit of `to`, once `lost` has taken another digit from it. `index` gives the set its name. */
export function lockedBy(
  layout: Layout,
  set: AlmostLockedSet,
  index: number,
  lost: Inference,
  to: readonly Candidate[],
): Inference {
  const { cells } = set.segment;
  const name = setName(index);
  const part = drawSet(layout, set, index);
  const fact: Fact = {
    kind: 'fact',
    name,
    statement: part.sentence,
    remark: LOCKED_REMARK,
    truths: cells.map(cellTruth),
    parts: [part],
  };
  const gone = digitOf(lost.candidates[0]);
  const text = cells.length > 1 ? `${name} needs all its other digits` : `${name} has no other digit`;
  const entry = { ...lost, said: `${name} has no ${gone}`, set: { cells, locked: 0 } };
  const locked = set.digits & ~digitBit(gone) & ~digitBit(digitOf(to[0]));
  return { ...forced(to, { kind: 'rule', text, fact }, [entry]), set: { cells, locked } };
}

const HIDDEN_REMARK =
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
  const candidates = board.candidatesIn(cells, digits);
  const fact: Fact = {
    kind: 'fact',
    name,
    statement: sentence,
    remark: HIDDEN_REMARK,
    notation: `AHS ${noteDigits(digits)} ${house.id}`,
    truths: digitsOf(digits).map((digit) => houseTruth(house, digit)),
    parts: [{ ...markOfSet(index), sentence, cells, candidates }],
  };
  const without = layout.nameOf[cellOf(lost.candidates[0])];
  const text = `without ${without}, ${name} needs ${cells.length === 3 ? 'both' : `all ${sayCount(cells.length - 1)} of`} its other cells`;
  return forced(to, { kind: 'rule', text, fact }, [lost]);
}
