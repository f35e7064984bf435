import * as v from 'valibot';
import { cellName } from '../../grid/cell-names.ts';
import { createGrid, type Grid } from '../../grid/grid.ts';
import { type CageRule, defaultBoxShape } from '../../grid/rules.ts';
import { checkDigit, readMarks } from '../cells.ts';
import { type Mention, OTHER_RULES, ruleText } from '../doubts.ts';
import { checkLimit } from '../limits.ts';
import { printable, quoted } from '../printable.ts';
import { isObject, isStated } from '../puzzle-object.ts';
import { damaged } from '../reading.ts';
import { boxMap, cageCells, checkSize, diagonalsOf, rulesOf, unsupportedRules } from '../rule-parts.ts';

const FORMAT = 'f-puzzles data';
const Figure = v.union([v.number(), v.string()]);
const Cell = v.object({
  value: v.nullish(Figure),
  given: v.nullish(v.boolean()),
  region: v.nullish(Figure),
  givenPencilMarks: v.nullish(v.array(Figure)),
  c: v.nullish(v.unknown()),
  cArray: v.nullish(v.unknown()),
});
const Cage = v.object({ cells: v.optional(v.array(v.string()), []), value: v.nullish(Figure) });
type Cage = v.InferOutput<typeof Cage>;
const Puzzle = v.object({
  size: v.nullish(Figure),
  grid: v.array(v.array(Cell)),
  'diagonal+': v.nullish(v.boolean()),
  'diagonal-': v.nullish(v.boolean()),
  killercage: v.nullish(v.array(Cage)),
  cage: v.nullish(v.array(Cage)),
  metadata: v.nullish(v.looseObject({ rules: v.nullish(v.union([v.string(), v.array(v.string())])) })),
  ruleset: v.nullish(v.string()),
});

const HARMLESS =
  /^(title|author|solution|source|label|grade|disabledlogic|truecandidatesoptions|highlightConflicts|successMessage|msg\w+)$/i;
const DRAWINGS = ['line', 'text', 'circle', 'rectangle'];
/** SudokuPad keeps a title, the rules and its messages in cages, as `name: text`. */
const NOTE = /^\s*([a-z]+):\s*(.*)$/is;

export function isFPuzzles({ grid }: Readonly<Record<string, unknown>>): boolean {
  return Array.isArray(grid) && Array.isArray(grid[0]) && isObject(grid[0][0]);
}

export function fromFPuzzles(data: unknown): { grid: Grid; mentions: Mention[] } {
  checkLimit('unpacked', JSON.stringify(data).length);
  const { success, output, issues } = v.safeParse(Puzzle, data, { abortEarly: true });
  if (!success) throw damaged(FORMAT, `${printable(v.getDotPath(issues[0]) ?? 'it')} should be ${issues[0].expected}`);
  refuseOtherRules(data as object, output);
  const size = checkSize(Number(output.size) || output.grid.length);
  if (output.grid.length !== size || output.grid.some((row) => row.length !== size)) {
    throw damaged(FORMAT, `its grid is not ${size} rows of ${size} cells`);
  }
  const cells = output.grid.flat();
  const rules = rulesOf({
    size,
    ...boxesOf(cells, size),
    diagonals: diagonalsOf(output['diagonal-'] ?? false, output['diagonal+'] ?? false),
    cages: output.killercage
      ?.filter((cage) => !isNote(cage))
      .map(({ cells, value }) => cageOf(cageCells(cells, size), String(value ?? '').trim())),
  });
  const values = cells.map(({ value }, cell) => checkDigit(Number(value ?? 0), cell, size));
  const givens = values.map((value, cell) => (cells[cell].given ? value : 0));
  const marks = cells.map(({ givenPencilMarks }, cell) => readMarks(givenPencilMarks?.join('') ?? '', cell, size));
  const clues = marks.some(Boolean) ? marks.map((digits) => digits || (1 << size) - 1) : undefined;
  // Setters leave the whole solution in the grid, as values that are not given.
  const entries = values.includes(0) ? values : undefined;
  return {
    grid: createGrid({ rules, givens, entries, clues }),
    mentions: mentionsOf(data as object, output),
  };
}

/** Its rules in words, and its drawings. */
function mentionsOf(
  data: object,
  { grid, ruleset, metadata, cage, killercage }: v.InferOutput<typeof Puzzle>,
): Mention[] {
  const notes = [...(cage ?? []), ...(killercage ?? [])].map(({ value }) => NOTE.exec(String(value)));
  const texts = [ruleset, metadata?.rules, ...notes.map((note) => /^rules?$/i.test(note?.[1] ?? '') && note?.[2])];
  const drawings = [
    ...statedKeys(data).filter((key) => DRAWINGS.includes(key)),
    ...(cage?.some((drawn) => !isNote(drawn)) ? ['cage'] : []),
    ...(grid.flat().some(({ c, cArray }) => [c, cArray].flat().some(isColour)) ? ['cell colour'] : []),
  ];
  return [
    ...drawings.map((kind) => ({ what: `the ${kind} drawing` })),
    ...ruleText(texts.flat().filter(Boolean).join('\n')),
  ];
}

function statedKeys(data: object): string[] {
  return Object.entries(data).flatMap(([key, value]) => (isStated(value) ? [key] : []));
}

function isNote({ value }: Cage): boolean {
  return NOTE.test(String(value));
}

function isColour(colour: unknown): boolean {
  return Boolean(colour) && !/^#f{3,8}$/i.test(String(colour));
}

/** SudokuPad's notes may switch rules on as well, as in `antiknight: true`. */
function refuseOtherRules(data: object, { metadata, cage, killercage }: v.InferOutput<typeof Puzzle>): void {
  const notes = [...(cage ?? []), ...(killercage ?? [])].flatMap(({ value }) => NOTE.exec(String(value))?.[1] ?? []);
  const keys = statedKeys(data).filter((key) => !Object.hasOwn(Puzzle.entries, key) && !DRAWINGS.includes(key));
  const rules = [
    ...[...keys, ...notes.filter((name) => !/^rules?$/i.test(name))].filter((key) => !HARMLESS.test(key)),
    ...statedKeys(metadata ?? {}).filter((key) => OTHER_RULES.test(key)),
  ];
  if (rules.length > 0) throw unsupportedRules(rules);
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
