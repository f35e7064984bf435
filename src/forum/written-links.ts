// Whether one written link holds in a position, and if not, why not.
import type { PatternFact } from '../../techniques/shared/facts/fact.ts';
import { ruleFactsOf } from '../../techniques/shared/facts/rule-facts.ts';
import type { Chain } from '../../techniques/shared/links/chain.ts';
import { clashesOf } from '../../techniques/shared/links/clashes.ts';
import type { LinkSource } from '../../techniques/shared/links/link-graph.ts';
import { type Segment, segmentsOf } from '../../techniques/shared/links/segments.ts';
import type { AlmostHiddenSet, AlmostLockedSet } from '../../techniques/shared/sets/almost-sets.ts';
import { candidatesFor, setsOn } from '../../techniques/shared/sets/sets.ts';
import type { Board } from '../grid/board.ts';
import { ascending, type Candidate, cellOf, cellsOf, digitOf } from '../grid/candidate.ts';
import { countOf, type Digits, digitSet, digitsOf, hasDigit } from '../grid/digits.ts';
import { excludes, sharedHouses } from '../grid/sight.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth } from '../step/proof/truth.ts';
import { sayCells, sayCount, sayDigits } from '../step/wording.ts';
import { haveSameCells, type WrittenNode } from './written.ts';

/** Candidates that stand as one: it is true if any of them is. */
export type Node = readonly Candidate[];

/** Why something does not hold, as a clause that can follow a colon. */
export interface Fault {
  readonly kind: 'fault';
  readonly why: string;
}

export function fault(why: string): Fault {
  return { kind: 'fault', why };
}

export function nodeOf(board: Board, written: WrittenNode): Node {
  const all = written.flatMap(({ cells, digits }) => board.candidatesIn(cells, digitSet(digits)));
  return ascending(all);
}

/** A group may name cells that have lost its digit, but every digit must be somewhere. */
export function absenceIn(board: Board, written: WrittenNode): Fault | undefined {
  for (const { cells, digits } of written) {
    const absent = digits.find((digit) => !cells.some((cell) => board.has(cell, digit)));
    if (absent === undefined) continue;
    const where = sayCells(board.layout, cells);
    if (cells.length > 1) return fault(`${where} have no candidate ${absent}`);
    const value = board.value(cells[0]);
    return fault(value ? `${where} is already filled, with ${value}` : `${where} has no candidate ${absent}`);
  }
  return undefined;
}

/** `(5=237)r1c123`: other digits in the same few cells. */
export function isWrittenAsSet([from, ...others]: WrittenNode, [to, ...more]: WrittenNode): boolean {
  const isPlain = others.length + more.length === 0 && !from.isChoice && !to.isChoice;
  return isPlain && from.cells.length > 1 && haveSameCells(from, to);
}

export function lockedSetAt(board: Board, written: readonly number[]): AlmostLockedSet | Fault {
  const cells = ascending(written).filter((cell) => !board.value(cell));
  const segments = segmentsOf(board.layout);
  const segment = segments.of(cells);
  const named = sayCells(board.layout, cells);
  if (!segment) return fault(`${named} do not lie in one house, so they are no almost locked set`);
  const digits = board.digitsAmong(cells);
  if (countOf(digits) !== cells.length + 1) {
    const has = `${cells.length > 1 ? 'have' : 'has'} ${sayCount(countOf(digits))} digits (${sayDigits(digits)})`;
    return fault(`${named} ${has}, where an almost locked set would have ${sayCount(cells.length + 1)}`);
  }
  const holders = digitsOf(digits).map((digit) => segments.of(cells.filter((cell) => board.has(cell, digit))));
  return { kind: 'set', segment, digits, holders: holders as Segment[], plain: cells.length === 1 };
}

/** The smallest almost locked set in which each node is all the places of one digit, as in `(9)r56c4 = (6)r25c4`. */
export function lockedSetSource(board: Board, from: Node, to: Node): AlmostLockedSet | undefined {
  const fits = (set: AlmostLockedSet, node: Node): boolean =>
    hasDigit(set.digits, digitOf(node[0])) && `${candidatesFor(set, digitOf(node[0]))}` === `${node}`;
  const sets = setsOn(board).flat();
  return sets.filter((set) => fits(set, from) && fits(set, to)).sort((a, b) => a.segment.size - b.segment.size)[0];
}

/** The cell, or the digit in a house, that has no option but these. */
export function plainSource(board: Board, items: Node): CellTruth | HouseTruth | Fault {
  const { layout } = board;
  const cells = cellsOf(items);
  const digits = digitSet(items.map(digitOf));
  const ordinal = (many: boolean): string => (many ? 'other' : items.length === 2 ? 'a third' : 'another');
  if (cells.length === 1) {
    const others = board.candidates(cells[0]) & ~digits;
    if (!others) return cellTruth(cells[0]);
    const many = countOf(others) > 1;
    return fault(`${layout.nameOf[cells[0]]} has ${ordinal(many)} candidate${many ? 's' : ''}, ${sayDigits(others)}`);
  }
  if (countOf(digits) > 1) return fault('it changes both the digit and the cell');
  const [digit] = digitsOf(digits);
  const [nearest] = sharedHouses(layout, cells)
    .map((house) => ({ house, others: board.cellsIn(house, digit).filter((cell) => !cells.includes(cell)) }))
    .sort((a, b) => a.others.length - b.others.length);
  if (!nearest) return fault(`${sayCells(layout, cells)} do not lie in one house`);
  const { house, others } = nearest;
  if (others.length === 0) return houseTruth(house, digit);
  const many = others.length > 1;
  return fault(`${house.name} has ${ordinal(many)} ${digit}${many ? 's' : ''}, in ${sayCells(layout, others)}`);
}

/** The fact which says that one of just these candidates is true. */
export function factSource(facts: readonly PatternFact[], items: Node): PatternFact | undefined {
  const wanted = new Set(items);
  const isSame = (list: Node): boolean => list.length === wanted.size && list.every((item) => wanted.has(item));
  return facts.find(({ alternatives }) => alternatives.some(isSame));
}

/** A cell, a house or a sum. */
export function ruleSource(board: Board, items: Node): LinkSource | Fault {
  const plain = plainSource(board, items);
  return (plain.kind === 'fault' && factSource(ruleFactsOf(board), items)) || plain;
}

/** The smallest almost hidden set in which each node is all that one cell has of its digits. */
export function hiddenSetSource(board: Board, from: Node, to: Node): AlmostHiddenSet | undefined {
  const { layout } = board;
  const cells = [...cellsOf(from), ...cellsOf(to)];
  if (cells.length !== 2 || cells[0] === cells[1]) return undefined;
  const fits = (digits: Digits, node: Node): boolean =>
    `${board.candidatesIn([cellOf(node[0])], digits)}` === `${node}`;
  const sets = sharedHouses(layout, cells).flatMap((house) =>
    Array.from({ length: layout.allDigits }, (_, at) => at + 1).flatMap((digits): AlmostHiddenSet[] => {
      const each = digitsOf(digits).map((digit) => board.places(house, digit));
      const places = each.reduce((all, own) => all | own, 0);
      if (each.includes(0) || countOf(places) !== each.length + 1 || !fits(digits, from) || !fits(digits, to))
        return [];
      return [{ kind: 'hidden-set', house, digits, segment: segmentsOf(layout).at(house, places) }];
    }),
  );
  return sets.sort((a, b) => countOf(a.digits) - countOf(b.digits))[0];
}

/** If the two nodes cannot both be true, the sum that this takes, if any. */
export function weakLink(board: Board, one: Node, other: Node): Chain['clashes'] | undefined {
  if (one.every((a) => other.every((b) => excludes(board.layout, a, b)))) return [];
  const clash = one.length + other.length === 2 && clashesOf(board).get(one[0])?.get(other[0]);
  return clash ? [clash] : undefined;
}

export function weakFault({ layout }: Board, one: Node, other: Node): Fault {
  const pairs = one.flatMap((a) => other.map((b) => [a, b]));
  const [a, b] = pairs.find((pair) => !excludes(layout, pair[0], pair[1])) as Candidate[];
  const [here, there] = [a, b].map((item) => layout.nameOf[cellOf(item)]);
  if (a === b) return fault(`the ${digitOf(a)} in ${here} is on both sides of it`);
  if (digitOf(a) === digitOf(b)) return fault(`${here} does not see ${there}`);
  return fault(`${digitOf(a)} in ${here} does not rule out ${digitOf(b)} in ${there}`);
}
