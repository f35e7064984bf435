import { type Grid, valuesOf } from '../../grid/grid.ts';
import { outlineOf } from '../../grid/layout.ts';

/** The cells whose digit is repeated in a house or cage, and the first such pair in words. */
export function clashesIn(grid: Grid): { readonly cells: readonly number[]; readonly message?: string } {
  const { groups, nameOf } = outlineOf(grid.rules);
  const values = valuesOf(grid);
  const pairs = groups.flatMap(({ name, cells }) =>
    cells.flatMap((cell) => {
      const twin = values[cell] && cells.find((other) => other > cell && values[other] === values[cell]);
      return twin ? { name, cell, twin } : [];
    }),
  );
  if (pairs.length === 0) return { cells: [] };
  const [{ name, cell, twin }] = pairs;
  return {
    cells: [...new Set(pairs.flatMap(({ cell, twin }) => [cell, twin]))],
    message: `${values[cell]} appears twice in ${name}, at ${nameOf[cell]} and ${nameOf[twin]}.`,
  };
}
