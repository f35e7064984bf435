import { fromPuzzleObject } from '../../../src/formats/puzzle-object.ts';
import { Board } from '../../../src/grid/board.ts';
import { parseCell } from '../../../src/grid/cell-names.ts';

/** A 9x9 board from cages written as "12: r1c1 r1c2" and the candidates of some cells; "=5" fills a cell. */
export function killerBoard(cages: string[], marks: Record<string, string> = {}): Board {
  const cells = new Array<string>(81).fill('123456789');
  for (const [name, digits] of Object.entries(marks)) cells[parseCell(name, 9) as number] = digits;
  return Board.of(
    fromPuzzleObject({
      size: 9,
      givens: cells.map((digits) => (digits.startsWith('=') ? digits[1] : '.')).join(''),
      candidates: cells.map((digits) => digits.replace('=', '')),
      cages: cages.map((cage) => {
        const [sum, names] = cage.split(': ');
        return { ...(sum !== '?' && { sum: Number(sum) }), cells: names.split(' ') };
      }),
    }),
  );
}
