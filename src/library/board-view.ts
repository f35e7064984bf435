import type { Board } from '../grid/board.ts';
import { digitsOf } from '../grid/digits.ts';
import { type Group, perLayout } from '../grid/layout.ts';
import { perBoard } from '../grid/memo.ts';
import { sees } from '../grid/sight.ts';
import { readCell, readDigit, readGroup } from '../step/proof/truth-object.ts';

export interface HouseView {
  /** As proofs write it: r1, c1, b1, d1. */
  readonly id: string;
  /** As a sentence says it: "row 1". */
  readonly name: string;
  /** A jigsaw's regions count as boxes. */
  readonly kind: 'row' | 'column' | 'box' | 'diagonal';
  readonly cells: readonly string[];
}

export interface CageView {
  /** As proofs write it: k1. */
  readonly id: string;
  readonly name: string;
  readonly sum: number | undefined;
  readonly cells: readonly string[];
}

/** A position as a plug-in sees it. Cells are named as r1c2. */
export interface BoardView {
  readonly size: number;
  /** In reading order. */
  readonly cells: readonly string[];
  readonly houses: readonly HouseView[];
  readonly cages: readonly CageView[];
  /** The digit in a cell, or 0 if it is open. */
  value(cell: string): number;
  isGiven(cell: string): boolean;
  /** Ascending; none if the cell is filled. */
  candidates(cell: string): number[];
  /** The cells of a house, named by its id, in which a digit is a candidate. */
  places(house: string, digit: number): string[];
  /** The cells that share a house or a cage with this one. */
  peers(cell: string): string[];
  sees(cell: string, other: string): boolean;
}

const geometryOf = perLayout(
  ({ size, nameOf, houses, cages }): Pick<BoardView, 'size' | 'cells' | 'houses' | 'cages'> => {
    const basics = ({ id, name, cells }: Group): Omit<CageView, 'sum'> => ({
      id,
      name,
      cells: Object.freeze(cells.map((cell) => nameOf[cell])),
    });
    return {
      size,
      cells: Object.freeze([...nameOf]),
      houses: Object.freeze(houses.map((house) => Object.freeze({ ...basics(house), kind: house.kind }))),
      cages: Object.freeze(cages.map((cage) => Object.freeze({ ...basics(cage), sum: cage.sum }))),
    };
  },
);

export const viewOf: (board: Board) => BoardView = perBoard((board) => {
  const { layout } = board;
  const at = (name: string): number => readCell(layout, name);
  const names = (cells: readonly number[]): string[] => cells.map((cell) => layout.nameOf[cell]);
  return Object.freeze<BoardView>({
    ...geometryOf(layout),
    value: (cell) => board.value(at(cell)),
    isGiven: (cell) => board.isGiven(at(cell)),
    candidates: (cell) => [...digitsOf(board.candidates(at(cell)))],
    places: (house, digit) => names(board.cellsIn(readGroup(layout.houses, house), readDigit(layout, digit))),
    peers: (cell) => names(layout.peersOf[at(cell)]),
    sees: (cell, other) => sees(layout, at(cell), at(other)),
  });
});
