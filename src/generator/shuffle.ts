import { type Digits, digitSet, digitsOf } from '../grid/digits.ts';
import { createGrid, type Grid } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { Random } from '../grid/random.ts';
import type { Rules } from '../grid/rules.ts';

/**
 * The same position in disguise: it has the same solutions and the same deductions, on other cells and digits.
 * Classic and Latin grids have their digits, lines and bands permuted. Diagonals, regions and cages must keep
 * their shape, so those grids are only turned and reflected, and a killer keeps its digits.
 */
export function shuffle(grid: Grid, random: Random): Grid {
  const layout = layoutOf(grid.rules);
  const sources = sourceCells(layout, random);
  const digits = digitsOf(layout.allDigits);
  const renamed = [0, ...(layout.cages.length > 0 ? digits : random.shuffled(digits))];
  const moveDigits = (values: readonly number[]): number[] => sources.map((cell) => renamed[values[cell]]);
  const moveSets = (sets: readonly Digits[]): Digits[] =>
    sources.map((cell) => digitSet(digitsOf(sets[cell]).map((digit) => renamed[digit])));
  return createGrid({
    rules: movedRules(grid.rules, sources),
    givens: moveDigits(grid.givens),
    entries: moveDigits(grid.entries),
    candidates: moveSets(grid.candidates),
    clues: grid.clues && moveSets(grid.clues),
  });
}

/** For each cell of the new grid, the cell of the old one that it copies. */
function sourceCells({ size, boxShape, rules, cages }: Layout, random: Random): number[] {
  const lines = Array.from({ length: size }, (_, line) => line);
  const isRigid = rules.diagonals || rules.regions || cages.length > 0;
  const order = (perBand = size): number[] => {
    if (isRigid) return random.below(2) ? lines.toReversed() : lines;
    const bands = random.shuffled(lines.filter((line) => line % perBand === 0));
    return bands.flatMap((first) => random.shuffled(lines.slice(first, first + perBand)));
  };
  const rows = order(boxShape?.height);
  const columns = order(boxShape?.width);
  const transposed = boxShape?.height === boxShape?.width && random.below(2) === 1;
  return rows.flatMap((row) => columns.map((column) => (transposed ? column * size + row : row * size + column)));
}

function movedRules(rules: Rules, sources: readonly number[]): Rules {
  const { size, diagonals, regions, cages } = rules;
  if (!diagonals && !regions && !cages) return rules;
  const keepsDiagonals = diagonals === 'both' || sources[0] % (size + 1) === 0;
  const movedCages = cages?.map((cage) => ({
    ...cage,
    cells: cage.cells.map((cell) => sources.indexOf(cell)).sort((a, b) => a - b),
  }));
  return {
    ...rules,
    ...(diagonals && !keepsDiagonals && { diagonals: diagonals === 'main' ? 'anti' : 'main' }),
    ...(regions && { regions: sources.map((cell) => regions[cell]) }),
    ...(movedCages && { cages: movedCages.sort((a, b) => a.cells[0] - b.cells[0]) }),
  };
}
