// What a net may use besides singles. Each rule is tried only on a choice that the supposition has narrowed.
import { candidate } from '../../../src/grid/candidate.ts';
import { bitsOf, countOf, lowestDigit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { perLayout } from '../../../src/grid/layout.ts';
import { placesOf } from '../../../src/grid/sight.ts';
import { type Choice, houseChoice, houseOfChoice, isCellChoice } from './choices.ts';
import { OPTIONS, Rule, SETTLED, type Trail } from './trail.ts';

/** Where another house crosses a house in two cells or more: those cells as places of each. */
interface Overlap {
  readonly other: number;
  readonly here: number;
  readonly there: number;
}

const overlapsOf = perLayout(({ houses }) =>
  houses.map((house) =>
    houses.flatMap((other): Overlap[] => {
      if (other === house || house.set.and(other.set).size < 2) return [];
      return [{ other: other.index, here: placesOf(house, other.set), there: placesOf(other, house.set) }];
    }),
  ),
);

/** Makes one deduction by pointing, claiming or a pair. False if there is none. */
export function applyInnerRule(trail: Trail): boolean {
  const { narrowed, left } = trail;
  for (; narrowed.head < narrowed.end; narrowed.head++) {
    const choice = narrowed.items[narrowed.head];
    if (left[choice] >= SETTLED) continue;
    const isPair = countOf(left[choice]) === 2;
    if (isCellChoice(choice)) {
      if (isPair && nakedPair(trail, choice)) return true;
    } else if (locked(trail, choice) || (isPair && hiddenPair(trail, choice))) return true;
  }
  return false;
}

function locked(trail: Trail, choice: Choice): boolean {
  const places = trail.left[choice];
  for (const { other, here, there } of overlapsOf(trail.layout)[houseOfChoice(choice)]) {
    if (places & ~here) continue;
    const crossing = houseChoice(other, (choice % MAX_SIZE) + 1);
    const victims = trail.left[crossing] & OPTIONS & ~there;
    if (!victims) continue;
    trail.begin(Rule.locked, choice, places);
    trail.removeOptions(crossing, victims);
    return true;
  }
  return false;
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
        if (trail.deductions === before) trail.begin(Rule.nakedPair, cell, digits, twin);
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
    trail.begin(Rule.hiddenPair, choice, places, twin);
    trail.removeOptions(a, left[a] & others);
    trail.removeOptions(b, left[b] & others);
    return true;
  }
  return false;
}
