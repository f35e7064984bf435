// An almost locked set as a fact and a strong link of an argument.
import type { Candidate } from '../../../src/grid/candidate.ts';
import { digitOf } from '../../../src/grid/candidate.ts';
import { digitBit, digitsOf } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { type Fact, forced, type Inference } from '../../../src/step/argument/argument.ts';
import { type Part, SET_ROLES } from '../../../src/step/picture.ts';
import { cellTruth } from '../../../src/step/proof/truth.ts';
import { capitalised, sayCells, sayDigits } from '../../../src/step/wording.ts';
import type { AlmostLockedSet } from './almost-sets.ts';
import { candidatesFor, setLetter, setName } from './sets.ts';

const REMARK =
  'A set with one digit more than it has cells is almost locked: if it loses a digit, it must use all the others.';

export function drawSet(layout: Layout, set: AlmostLockedSet, index: number): Part & { readonly sentence: string } {
  const { cells, home } = set.segment;
  const where = cells.length > 1 ? ` in ${home.name}` : '';
  return {
    role: SET_ROLES[index % SET_ROLES.length],
    label: setName(index),
    letter: setLetter(index),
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
    remark: REMARK,
    truths: cells.map(cellTruth),
    parts: [part],
  };
  const gone = digitOf(lost.candidates[0]);
  const text = cells.length > 1 ? `${name} needs all its other digits` : `${name} has no other digit`;
  const entry = { ...lost, said: `${name} has no ${gone}`, set: { cells, locked: 0 } };
  const locked = set.digits & ~digitBit(gone) & ~digitBit(digitOf(to[0]));
  return { ...forced(to, { kind: 'rule', text, fact }, [entry]), set: { cells, locked } };
}
