import type { BoardView, CageView } from '../../types/plugin.d.ts';
import type { Board } from '../grid/board.ts';
import { digitsOf } from '../grid/digits.ts';
import { type Group, perLayout } from '../grid/layout.ts';
import { perBoard } from '../grid/memo.ts';
import { sees } from '../grid/sight.ts';
import { readCell, readDigit, readGroup } from '../step/proof/truth-object.ts';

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
