// What a net may use besides singles. Each rule is tried only on a choice that the supposition has narrowed.
import { candidate } from '../../../src/grid/candidate.ts';
import { bitsOf, countOf, lowestDigit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { excludedByAll, isNode } from '../../../src/step/victims.ts';
import { type Choice, candidatesOf, houseChoice, houseOfChoice, isCellChoice, isFactChoice } from './choices.ts';
import { crossingsOfChoice } from './crossings.ts';
import { NO_CAUSE, OPTIONS, Rule, SETTLED, type Trail } from './trail.ts';

/** Makes one deduction by pointing, claiming or a pair. False if there is none. */
export function applyInnerRule(trail: Trail): boolean {
  const { narrowed, left } = trail;
  for (; narrowed.head < narrowed.end; narrowed.head++) {
    const choice = narrowed.items[narrowed.head];
    if (left[choice] >= SETTLED) continue;
    const isPair = countOf(left[choice]) === 2;
    if (isCellChoice(choice)) {
      if (isPair && nakedPair(trail, choice)) return true;
    } else if (isFactChoice(choice)) {
      if (lockedAlternatives(trail, choice)) return true;
    } else if (locked(trail, choice) || (isPair && hiddenPair(trail, choice))) return true;
  }
  return false;
}

function locked(trail: Trail, choice: Choice): boolean {
  const places = trail.left[choice];
  for (const { inside, choice: crossing, outside } of crossingsOfChoice(trail.layout, choice)) {
    const victims = trail.left[crossing] & outside;
    if (places & ~inside || !victims) continue;
    trail.begin(Rule.locked, choice, places);
    trail.removeOptions(crossing, victims);
    return true;
  }
  return false;
}

/** The alternatives that a fact has left lie in one cell, or are of one digit: what they all rule out goes. */
function lockedAlternatives(trail: Trail, choice: Choice): boolean {
  const kept = candidatesOf(trail.choices, choice, trail.left[choice]);
  if (!isNode(kept)) return false;
  const victims = excludedByAll(trail.board, kept).filter((item) => trail.has(item));
  if (victims.length === 0) return false;
  trail.begin(Rule.locked, choice, trail.left[choice]);
  for (const item of victims) trail.remove(item);
  return true;
}

function nakedPair(trail: Trail, cell: number): boolean {
  const { left, layout } = trail;
  const digits = left[cell];
  for (const { cells } of layout.groupsOf[cell]) {
    for (const twin of cells) {
      if (left[twin] !== digits || twin === cell || trail.banned[twin]) continue;
      const before = trail.deductions;
      for (const other of cells) {
        if (other === cell || other === twin || !(left[other] & digits)) continue;
        if (trail.deductions === before) trail.begin(Rule.nakedPair, cell, digits, NO_CAUSE, twin);
        for (let rest = left[other] & digits; rest; rest &= rest - 1) trail.remove(candidate(other, lowestDigit(rest)));
      }
      if (trail.deductions > before) return true;
    }
  }
  return false;
}

function hiddenPair(trail: Trail, choice: Choice): boolean {
  const { left, layout } = trail;
  const places = left[choice];
  const house = houseOfChoice(choice);
  for (let digit = 1; digit <= layout.size; digit++) {
    const twin = houseChoice(house, digit);
    if (left[twin] !== places || twin === choice || trail.banned[twin]) continue;
    const others = OPTIONS & ~(1 << (choice % MAX_SIZE)) & ~(1 << (twin % MAX_SIZE));
    const { cells } = layout.houses[house];
    const a = cells[bitsOf(places)[0]];
    const b = cells[bitsOf(places)[1]];
    if (!((left[a] | left[b]) & others)) return false;
    trail.begin(Rule.hiddenPair, choice, places, NO_CAUSE, twin);
    trail.removeOptions(a, left[a] & others);
    trail.removeOptions(b, left[b] & others);
    return true;
  }
  return false;
}
