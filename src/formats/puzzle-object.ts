import type { PuzzleObject } from '../../types/puzzle.d.ts';
import { cellName } from '../grid/cell-names.ts';
import { type Digits, digitBit } from '../grid/digits.ts';
import { createGrid, digitLine, type Grid, hasOwnMarks, restarted } from '../grid/grid.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import type { CageRule, Rules } from '../grid/rules.ts';
import { marksOf, readCells, readMarks } from './cells.ts';
import { OTHER_RULES } from './doubts.ts';
import { quoted } from './printable.ts';
import { cageCells, checkSize, rulesOf, unsupportedRules } from './rule-parts.ts';

export type { PuzzleObject };

export type Fields = Readonly<Record<string, unknown>>;

export const FIELDS: readonly string[] = [
  'size',
  'givens',
  'placed',
  'candidates',
  'clues',
  'sukaku',
  'boxes',
  'diagonals',
  'regions',
  'cages',
];
/** Names under which a rule that is supported would otherwise go unseen. */
const MISNAMED: readonly (readonly [RegExp, string])[] = [
  [/^diag/i, 'diagonals'],
  [/^(killer.?)?cages?$|^killer$/i, 'cages'],
  [/^regions?$|^jigsaw$/i, 'regions'],
  [/^box(es)?$|^latin$/i, 'boxes'],
  [/^sukaku$/i, 'sukaku'],
];

export function toPuzzleObject(grid: Grid): PuzzleObject {
  const { size, boxes, diagonals, regions, cages } = grid.rules;
  const clues = grid.clues && marksOf(restarted(grid));
  const named = (cells: readonly number[]): string[] => cells.map((cell) => cellName(cell, size));
  return {
    size,
    givens: digitLine(grid.givens),
    ...(grid.entries.some(Boolean) && { placed: digitLine(grid.entries) }),
    ...(hasOwnMarks(grid) && { candidates: marksOf(grid) }),
    ...(clues && { sukaku: true }),
    ...(clues && String(clues) !== String(marksOf(grid)) && { clues }),
    ...(!boxes && { boxes }),
    ...(diagonals && { diagonals: diagonals === 'both' || diagonals }),
    ...(regions && { regions: regions.map((region) => 'ABCDEFGHI'[region]).join('') }),
    ...(cages && { cages: cages.map(({ sum, cells }) => ({ sum, cells: named(cells) })) }),
  };
}

/** Checks any value and makes its Grid, or throws a PuzzleError that names the field at fault. */
export function fromPuzzleObject(value: unknown): Grid {
  if (!isObject(value)) throw new PuzzleError('invalid-field', 'A puzzle in JSON must be an object with "givens".');
  refuseOtherRules(value);
  const size = sizeOf(value);
  const rules = readRules(value, size);
  // A killer or a Sukaku may do without givens.
  const isOptional = rules.cages || value.sukaku;
  const givens = readDigits(value, 'givens', size) ?? (isOptional ? Array(size * size).fill(0) : undefined);
  if (!givens) throw invalid('givens', 'is missing');
  const entries = readDigits(value, 'placed', size);
  const clash = entries?.findIndex((digit, cell) => digit && givens[cell] && digit !== givens[cell]) ?? -1;
  if (clash >= 0) throw invalid('placed', `differs from the given at ${cellName(clash, size)}`);
  const candidates = readCandidates(value, 'candidates', size);
  const lost = givens.findIndex((digit, cell) => digit && candidates?.[cell] && !(candidates[cell] & digitBit(digit)));
  if (lost >= 0) throw invalid('candidates', `leaves out the given at ${cellName(lost, size)}`);
  if (!readFlag(value, 'sukaku')) return createGrid({ rules, givens, entries, candidates });
  const clues = readCandidates(value, 'clues', size) ?? candidates;
  if (!clues) throw invalid('candidates', 'is missing, and a Sukaku needs it');
  return createGrid({ rules, givens, entries, candidates, clues });
}

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function invalid(field: string, fault: string): PuzzleError {
  return new PuzzleError('invalid-field', `The field "${field}" ${fault}.`, { field });
}

/** Other fields are the user's own, unless they state a rule: by their name, or by listing cells. */
export function refuseOtherRules(fields: Fields): void {
  const others = Object.entries(fields).filter(([key, value]) => !FIELDS.includes(key) && isStated(value));
  const rules = others.flatMap(([key, value]) =>
    OTHER_RULES.test(key) || /^(odd|even|constraints?)$/i.test(key) || listsCells(value) ? [key] : [],
  );
  for (const [key] of others) {
    const meant = MISNAMED.find(([pattern]) => pattern.test(key))?.[1];
    if (meant) throw new PuzzleError('invalid-field', `The field ${quoted(key)} is unknown: use "${meant}".`);
  }
  if (rules.length > 0) throw unsupportedRules(rules);
}

/** Whether a field says anything: an empty list or `false` switches no rule on. */
export function isStated(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function listsCells(value: unknown): boolean {
  return typeof value === 'object' && /\["r\dc\d"/i.test(JSON.stringify(value));
}

function sizeOf({ size, givens }: Fields): number {
  if (isNumber(size)) return checkSize(Number(size));
  if (size != null) throw invalid('size', 'must be a number from 4 to 9');
  const side = typeof givens === 'string' ? Math.sqrt(givens.length) : 0;
  return Number.isInteger(side) && side > 3 ? checkSize(side) : 9;
}

function readFlag(fields: Fields, field: string): boolean | undefined {
  const value = fields[field] ?? undefined;
  if (value === undefined || typeof value === 'boolean') return value;
  throw invalid(field, 'must be true or false');
}

function readRules(fields: Fields, size: number): Rules {
  const diagonals = fields.diagonals === true ? 'both' : fields.diagonals || undefined;
  if (diagonals !== undefined && diagonals !== 'both' && diagonals !== 'main' && diagonals !== 'anti') {
    throw invalid('diagonals', 'must be true, "main" or "anti"');
  }
  const { regions, cages } = fields;
  if (regions != null && typeof regions !== 'string') throw invalid('regions', 'must be a string with a letter a cell');
  if (cages != null && !Array.isArray(cages)) throw invalid('cages', 'must be a list');
  return rulesOf({
    size,
    boxes: readFlag(fields, 'boxes'),
    diagonals,
    regions: typeof regions === 'string' ? [...regions.replace(/\s/g, '')] : undefined,
    cages: cages?.map((cage, index) => readCage(cage, `cages[${index}]`, size)),
  });
}

function readCage(cage: unknown, field: string, size: number): CageRule {
  if (!isObject(cage) || !isStrings(cage.cells))
    throw invalid(field, 'must look like {"sum":3,"cells":["r1c1","r1c2"]}');
  const other = Object.keys(cage).find((key) => !/^(sum|cells|id|name|label|colou?r)$/.test(key));
  if (other !== undefined) throw invalid(field, `has ${quoted(other)}, but a cage has only "sum" and "cells"`);
  const cells = cageCells(cage.cells, size);
  if (cage.sum == null) return { cells };
  if (!isNumber(cage.sum)) throw invalid(`${field}.sum`, 'must be a number');
  return { sum: Number(cage.sum), cells };
}

function isNumber(value: unknown): boolean {
  return typeof value === 'number' || (typeof value === 'string' && /^\d+$/.test(value.trim()));
}

function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function readDigits(fields: Fields, field: string, size: number): number[] | undefined {
  const value = fields[field];
  if (value == null) return undefined;
  if (typeof value !== 'string') throw invalid(field, 'must be a string with a character a cell');
  return within(field, () => readCells(value.normalize('NFKC').replace(/\s/g, ''), size));
}

function readCandidates(fields: Fields, field: string, size: number): Digits[] | undefined {
  const value = fields[field];
  if (value == null) return undefined;
  if (!isStrings(value) || value.length !== size * size) {
    throw invalid(field, `must be a list of ${size * size} strings of digits`);
  }
  return within(field, () => value.map((marks, cell) => readMarks(marks, cell, size)));
}

function within<T>(field: string, read: () => T): T {
  const result = orFault(read);
  if (!(result instanceof PuzzleError)) return result;
  throw new PuzzleError(result.code, `${result.message.slice(0, -1)} (in "${field}").`, { ...result.details, field });
}
