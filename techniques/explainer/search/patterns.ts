// The patterns that a trail may use once its links run out: pointing and claiming, pairs and X-Wings. A pattern that was
// not there at the last look has lost a candidate since, so only the choices that did are looked at.
import { bitsOf, countOf, digitBit, lowestBit } from '../../../src/grid/digits.ts';
import { type House, perLayout } from '../../../src/grid/layout.ts';
import { placesOf } from '../../../src/grid/sight.ts';
import { NO_FINDINGS, NONE } from '../../../src/step/technique.ts';
import { sayCells, sayDigits, sayHouses } from '../../../src/step/wording.ts';
import { crossings } from '../../intersections/search/intersection.ts';
import { CELLS, type Choice, choiceIn, digitOfChoice, firstMember, houseOfChoice, truthOf } from './links.ts';
import { scannedHouses } from './order.ts';
import type { Removal, Scan, SeTrail } from './trail.ts';

/** `turn` is its place in the order in which Sudoku Explainer would meet it. */
type Pattern = Removal & { readonly turn: number };

/** More than there are houses, digits, or sets of either. */
const RADIX = 512;

let found: Pattern[] = [];
let victims: number[] = [];

function addVictims({ base, options }: SeTrail, choice: Choice, mask: number): void {
  for (let rest = options[choice] & mask; rest; rest &= rest - 1) victims.push(firstMember(base.links, choice, rest));
}

/** Makes a pattern of the victims added since the last. */
function report({ base }: SeTrail, turn: number, choices: readonly Choice[], spared: number, say: () => string): void {
  if (!found.some((other) => other.turn === turn)) {
    if (victims.length > 1) victims.sort((a, b) => a - b);
    const reason: Removal['reason'] = () => ({
      kind: 'rule',
      text: say(),
      truths: choices.map((choice) => truthOf(base.links, choice)),
    });
    found.push({ victims, choices, spared, nodes: 0, listing: NONE, reason, turn });
  }
  victims = [];
}

/** A scan that looks at each narrowed choice with at least two options, and at most `most`. */
function scan(within: 'cell' | 'house', most: number, look: (trail: SeTrail, choice: Choice) => void): Scan {
  const inCells = within === 'cell';
  return (trail, since) => {
    const { order, length, options } = trail;
    const { choices, choicesFrom } = trail.base.links;
    for (let index = since; index < length; index++) {
      if (order[index] & 1) continue;
      const first = choicesFrom[order[index] >> 1];
      const end = inCells ? first + 1 : choicesFrom[(order[index] >> 1) + 1];
      for (let at = inCells ? first : first + 1; at < end; at++) {
        const count = countOf(options[choices[at]]);
        if (count >= 2 && count <= most) look(trail, choices[at]);
      }
    }
    trail.budget.spend(length - since);
    if (found.length === 0) return NO_FINDINGS;
    const patterns = found.length > 1 ? found.sort((a, b) => a.turn - b.turn) : found;
    found = [];
    return patterns;
  };
}

const crossingsOf = perLayout(({ houses, boxes, columns, rows }) =>
  houses.map((house) => {
    const covers = house.kind === 'box' ? [...columns, ...rows] : house.kind === 'diagonal' ? [] : boxes;
    return crossings([house], covers)[0];
  }),
);

const turnsOf = perLayout((layout) => layout.houses.map((house) => scannedHouses(layout).indexOf(house)));

function intersections(trail: SeTrail, choice: Choice): void {
  const { layout } = trail.base.links.board;
  const { base, covers, covering } = crossingsOf(layout)[houseOfChoice(layout, choice).index];
  const digit = digitOfChoice(choice);
  for (let rest = covering[trail.options[choice]]; rest; rest &= rest - 1) {
    const { cover, inCover } = covers[lowestBit(rest)];
    addVictims(trail, choiceIn(cover, digit), ~inCover);
    if (victims.length === 0) continue;
    // Boxes before lines, and with either, columns before rows.
    const sweep = (base.kind === 'box' ? 0 : 2) + Number(base.kind === 'row' || cover.kind === 'row');
    const turn = ((sweep * RADIX + base.index) * RADIX + cover.index) * RADIX + digit;
    const say = (): string => `every place left for ${digit} in ${base.name} lies in ${cover.name}`;
    report(trail, turn, [choice], placesOf(base, cover.set), say);
  }
}

function hiddenPairs(trail: SeTrail, choice: Choice): void {
  const { board } = trail.base.links;
  const house = houseOfChoice(board.layout, choice);
  const places = trail.options[choice];
  const first = house.cells[lowestBit(places)];
  const second = house.cells[lowestBit(places & (places - 1))];
  const own = digitBit(digitOfChoice(choice));
  for (let rest = trail.options[first] & trail.options[second] & ~own; rest; rest &= rest - 1) {
    const other = choiceIn(house, lowestBit(rest) + 1);
    if (trail.options[other] !== places || countOf(board.openPlaces(house)) < 5) continue;
    const digits = own | (rest & -rest);
    addVictims(trail, first, ~digits);
    addVictims(trail, second, ~digits);
    if (victims.length === 0) continue;
    const turn = turnsOf(board.layout)[house.index] * RADIX + digits;
    const say = (): string =>
      `in ${house.name} the ${sayDigits(digits)} now fit only in ${sayCells(board.layout, [first, second])}, a hidden pair`;
    report(trail, turn, [Math.min(choice, other), Math.max(choice, other)], 0, say);
  }
}

function nakedPairs(trail: SeTrail, cell: Choice): void {
  const { board } = trail.base.links;
  const { options } = trail;
  const digits = options[cell];
  for (const house of board.layout.housesOf[cell]) {
    const low = choiceIn(house, lowestBit(digits) + 1);
    const high = choiceIn(house, lowestBit(digits & (digits - 1)) + 1);
    for (let rest = options[low] & options[high]; rest; rest &= rest - 1) {
      const other = house.cells[lowestBit(rest)];
      if (other === cell || options[other] !== digits || countOf(board.openPlaces(house)) < 4) continue;
      const places = (rest & -rest) | (1 << house.cells.indexOf(cell));
      addVictims(trail, low, ~places);
      addVictims(trail, high, ~places);
      if (victims.length === 0) continue;
      const cells = [Math.min(cell, other), Math.max(cell, other)];
      const say = (): string => `${sayCells(board.layout, cells)} are down to ${sayDigits(digits)}, a naked pair`;
      report(trail, turnsOf(board.layout)[house.index] * RADIX + places, cells, 0, say);
    }
  }
}

function xWings(trail: SeTrail, choice: Choice): void {
  const { board } = trail.base.links;
  const { rows, columns } = board.layout;
  const line = houseOfChoice(board.layout, choice);
  if (line.kind !== 'row' && line.kind !== 'column') return;
  const { options } = trail;
  const lines = line.kind === 'row' ? rows : columns;
  const across = line.kind === 'row' ? columns : rows;
  const digit = digitOfChoice(choice);
  const places = options[choice];
  const first = choiceIn(across[lowestBit(places)], digit);
  const second = choiceIn(across[lowestBit(places & (places - 1))], digit);
  const own = 1 << (line.number - 1);
  for (let rest = options[first] & options[second] & ~own; rest; rest &= rest - 1) {
    if (options[choiceIn(lines[lowestBit(rest)], digit)] !== places) continue;
    const both = own | (rest & -rest);
    if (!((options[first] | options[second]) & ~both)) continue;
    if (rows.filter((row) => board.places(row, digit)).length < 4) continue;
    addVictims(trail, first, ~both);
    addVictims(trail, second, ~both);
    const base = bitsOf(both).map((at): House => lines[at]);
    const cover = bitsOf(places).map((at): House => across[at]);
    const choices = base.map((house) => choiceIn(house, digit));
    const say = (): string => `the ${digit}s left in ${sayHouses(base)} form an X-Wing on ${sayHouses(cover)}`;
    report(trail, (Number(line.kind === 'row') * RADIX + both) * RADIX + digit, choices, 0, say);
  }
}

/** The hidden pair comes before the naked pair here, unlike in the preset's own order. */
export const PATTERNS: readonly Scan[] = [
  scan('house', CELLS, intersections),
  scan('house', 2, hiddenPairs),
  scan('cell', 2, nakedPairs),
  scan('house', 2, xWings),
];
