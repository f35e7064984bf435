// Nodes which say that some cells hold several digits at once: `hp(49)r78c5`, `(14)r76c3`, or all that a set locks.
// A link to one packs several inferences, so it is checked as a proof is, from the cells that it names.
import type { Board } from '../grid/board.ts';
import { ascending, type Candidate, candidate } from '../grid/candidate.ts';
import { digitBit, digitSet } from '../grid/digits.ts';
import type { Layout } from '../grid/layout.ts';
import { excludes } from '../grid/sight.ts';
import { sayClaim } from '../step/argument/claims.ts';
import { clausesOf } from '../step/proof/checker.ts';
import { drop, refute, trialOn } from '../step/proof/refute.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth, type Truth } from '../step/proof/truth.ts';
import { sayCells, sayDigits, sayList } from '../step/wording.ts';
import type { Term } from './written.ts';
import type { Node } from './written-links.ts';

/** What a node stands for: in each of its groups, one candidate is true. A plain node is its one group. */
export interface Side {
  readonly candidates: Node;
  readonly groups: readonly Node[];
  /** For a held set, the clauses which say that it is false and that it is true. */
  readonly said?: readonly [string, string];
}

/** Why a strong link to a held set holds. */
export interface Packed {
  readonly kind: 'packed';
  readonly truths: readonly (CellTruth | HouseTruth)[];
}

export function plainSide(candidates: Node): Side {
  return { candidates, groups: [candidates] };
}

/** That the cells hold the digits in the order written, and that they hold them in any order. */
export function heldSides(board: Board, { digits, cells: written, isChoice }: Term): Side[] {
  const { layout } = board;
  const cells = written.filter((cell) => !board.value(cell));
  if (isChoice || digits.length < 2 || digits.length > cells.length) return [];
  const isFull = digits.length === cells.length;
  const groups = [
    ...digits.map((digit) => board.candidatesIn(cells, digitBit(digit))),
    ...(isFull ? cells.map((cell) => board.candidatesIn([cell], digitSet(digits))) : []),
  ];
  if (groups.some(({ length }) => length === 0)) return [];
  const [named, held] = [sayCells(layout, cells), `${digits.length > 2 ? 'all of' : 'both'} ${sayList(digits)}`];
  const said = [`${named} do not hold ${held}`, `${named} hold ${held}`] as const;
  const unordered = { candidates: ascending(groups.flat()), groups, said };
  if (!isFull || !cells.every((cell, at) => board.has(cell, digits[at]))) return [unordered];
  const candidates = cells.map((cell, at) => candidate(cell, digits[at]));
  const each = (on: boolean): string =>
    sayList(
      candidates.map((item) => sayClaim(layout, { on, candidates: [item] })),
      on ? 'and' : 'or',
    );
  return [{ candidates, groups: candidates.map((item) => [item]), said: [each(false), each(true)] }, unordered];
}

export function saySide(layout: Layout, { candidates, said }: Side, on: boolean): string {
  return sayClaim(layout, { on, candidates, said: said?.[Number(on)] });
}

export function rulesOut(layout: Layout, { groups }: Side, victim: Candidate): boolean {
  return groups.some((group) => group.every((item) => excludes(layout, item, victim)));
}

/** What goes when one of these is true. */
export function ruledOutByAll(board: Board, sides: readonly Side[]): Candidate[] {
  return ascending(board.allCandidates()).filter((item) => sides.every((side) => rulesOut(board.layout, side, item)));
}

export function cannotBothHold(layout: Layout, one: Side, other: Side): boolean {
  const empties = (side: Side, { groups }: Side): boolean =>
    groups.some((group) => group.every((item) => rulesOut(layout, side, item)));
  return empties(one, other) || empties(other, one);
}

/** Whether some truths cannot all hold once these candidates are gone. */
export function failWithout(board: Board, truths: readonly Truth[], gone: Node): boolean {
  const trial = trialOn(board);
  for (const item of gone) drop(trial, item);
  return refute(board.layout, clausesOf(board, truths, trial), trial) === 'refuted';
}

/** The items, less each in turn that the rest can do without. */
export function fewest<Item>(items: readonly Item[], suffice: (kept: readonly Item[]) => boolean): readonly Item[] {
  return items.reduce((kept, item) => {
    const without = kept.filter((other) => other !== item);
    return suffice(without) ? without : kept;
  }, items);
}

/** It may use the cells that its terms name, and each house that has one of their digits nowhere else. */
export function packedLink(board: Board, terms: readonly Term[], one: Side, other: Side): Packed | undefined {
  const cells = ascending(terms.flatMap((term) => term.cells)).filter((cell) => !board.value(cell));
  const isConfined = (places: readonly number[]): boolean =>
    places.length > 0 && places.every((cell) => cells.includes(cell));
  const confined = ascending(terms.flatMap(({ digits }) => digits)).flatMap((digit) =>
    board.layout.houses.flatMap((house) => (isConfined(board.cellsIn(house, digit)) ? [houseTruth(house, digit)] : [])),
  );
  const suffice = (truths: Packed['truths']): boolean =>
    one.groups.every((first) => other.groups.every((second) => failWithout(board, truths, [...first, ...second])));
  const ofCells = cells.map(cellTruth);
  const truths = [ofCells, confined, [...ofCells, ...confined]].find(suffice);
  return truths && { kind: 'packed', truths: fewest<CellTruth | HouseTruth>(truths, suffice) };
}

export function sayPacked(board: Board, { truths }: Pick<Packed, 'truths'>): string {
  const { layout } = board;
  const clauses = truths.map((truth) =>
    truth.kind === 'cell'
      ? `${layout.nameOf[truth.cell]} has only ${sayDigits(board.candidates(truth.cell))}`
      : `${truth.house.name} has its ${truth.digit} in ${sayCells(layout, board.cellsIn(truth.house, truth.digit), 'or')}`,
  );
  return clauses.join('; ');
}
