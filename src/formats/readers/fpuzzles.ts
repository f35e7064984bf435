import * as v from 'valibot';
import { cellName } from '../../grid/cell-names.ts';
import { createGrid, type Grid } from '../../grid/grid.ts';
import { type CageRule, defaultBoxShape } from '../../grid/rules.ts';
import { checkDigit, readMarks } from '../cells.ts';
import { printable, quoted } from '../printable.ts';
import { isObject, isStated } from '../puzzle-object.ts';
import { damaged } from '../reading.ts';
import { boxMap, cageCells, checkSize, diagonalsOf, OTHER_RULES, rulesOf, unsupportedRules } from '../rule-parts.ts';

const FORMAT = 'f-puzzles data';
const Figure = v.union([v.number(), v.string()]);
const Cell = v.object({
  value: v.nullish(Figure),
  given: v.nullish(v.boolean()),
  region: v.nullish(Figure),
  givenPencilMarks: v.nullish(v.array(Figure)),
});
const Puzzle = v.object({
  size: v.nullish(Figure),
  grid: v.array(v.array(Cell)),
  'diagonal+': v.nullish(v.boolean()),
  'diagonal-': v.nullish(v.boolean()),
  killercage: v.nullish(v.array(v.object({ cells: v.array(v.string()), value: v.nullish(Figure) }))),
  ruleset: v.nullish(v.string()),
});

const HARMLESS =
  /^(title|author|solution|source|label|grade|disabledlogic|truecandidatesoptions|highlightConflicts|successMessage)$/;
const DRAWINGS = ['cage', 'line', 'text', 'circle', 'rectangle'];
const PLAIN_RULESET = /^\W*((normal|standard|classic) sudoku rules( apply)?\W*)?$/i;

export function isFPuzzles({ grid }: Readonly<Record<string, unknown>>): boolean {
  return Array.isArray(grid) && Array.isArray(grid[0]) && isObject(grid[0][0]);
}

export function fromFPuzzles(data: unknown): Grid {
  const { success, output, issues } = v.safeParse(Puzzle, data, { abortEarly: true });
  if (!success) throw damaged(FORMAT, `${printable(v.getDotPath(issues[0]) ?? 'it')} should be ${issues[0].expected}`);
  refuseOtherRules(data as object, output.ruleset ?? '');
  const size = checkSize(Number(output.size ?? output.grid.length));
  if (output.grid.length !== size || output.grid.some((row) => row.length !== size)) {
    throw damaged(FORMAT, `its grid is not ${size} rows of ${size} cells`);
  }
  const cells = output.grid.flat();
  const rules = rulesOf({
    size,
    ...boxesOf(cells, size),
    diagonals: diagonalsOf(output['diagonal-'] ?? false, output['diagonal+'] ?? false),
    cages: output.killercage?.map(({ cells, value }) => cageOf(cageCells(cells, size), String(value ?? '').trim())),
  });
  const values = cells.map(({ value }, cell) => checkDigit(Number(value ?? 0), cell, size));
  const givens = values.map((value, cell) => (cells[cell].given ? value : 0));
  const marks = cells.map(({ givenPencilMarks }, cell) => readMarks(givenPencilMarks?.join('') ?? '', cell, size));
  const clues = marks.some(Boolean) ? marks.map((digits) => digits || (1 << size) - 1) : undefined;
  // Setters leave the whole solution in the grid, as values that are not given.
  return createGrid({ rules, givens, entries: values.includes(0) ? values : undefined, clues });
}

/** A drawing means whatever the written rules say, and we cannot read those. */
function refuseOtherRules(data: object, ruleset: string): void {
  const keys = Object.entries(data).flatMap(([key, value]) => (isStated(value) ? [key] : []));
  const others = keys.filter((key) => !Object.hasOwn(Puzzle.entries, key) && !HARMLESS.test(key));
  const rules = others.filter((key) => !DRAWINGS.includes(key));
  if (rules.length > 0) throw unsupportedRules(rules);
  const written = OTHER_RULES.exec(ruleset)?.[0];
  if (written) throw unsupportedRules([written]);
  if (others.length > 0 && !PLAIN_RULESET.test(ruleset)) throw unsupportedRules(others.map((key) => `${key} drawing`));
}

function boxesOf(cells: readonly v.InferOutput<typeof Cell>[], size: number): { boxes?: false; regions?: number[] } {
  if (cells.every(({ region }) => region === null)) return { boxes: false };
  const outside = cells.findIndex(({ region }) => region === null);
  if (outside >= 0) throw unsupportedRules([`no region at ${cellName(outside, size)}`]);
  const usual = boxMap(size, defaultBoxShape(size) ?? { height: 1, width: size });
  return { regions: cells.map(({ region }, cell) => Number(region ?? usual[cell])) };
}

function cageOf(cells: readonly number[], value: string): CageRule {
  if (value === '') return { cells };
  if (/^\d+$/.test(value)) return { sum: Number(value), cells };
  throw damaged(FORMAT, `a cage has the total ${quoted(value)}, which is no number`);
}
