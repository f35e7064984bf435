import { unzlibSync } from 'fflate';
import * as v from 'valibot';
import type { Digits } from '../../grid/digits.ts';
import { createGrid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Rules } from '../../grid/rules.ts';
import { completeNotes, readCells } from '../cells.ts';
import type { Passage, Read } from '../detect.ts';
import { mentionsIn, ruleText } from '../doubts.ts';
import { checkLimit } from '../limits.ts';
import { quoted } from '../printable.ts';
import { type Fields, isObject, isStated } from '../puzzle-object.ts';
import { damaged, type ReadOptions, readingOf } from '../reading.ts';
import { assumedRules, checkSize, diagonalsOf, rulesOf, unsupportedRules } from '../rule-parts.ts';
import { parseJson } from './json-text.ts';

const FORMAT = 'sudoku.coach string';
const PREFIX = 'SCv7_32_';
/** Whatever else is set may be a rule. The format is not published, so it cannot be passed over. */
const KNOWN_FIELDS =
  /^(gridSize|givenDigits|givenConstraints|regions|user[A-Z]\w*|colou?rs|meta|title|author|version|solution\w*|time\w*)$/;
const Constraints = v.array(
  v.object({
    type: v.string(),
    segments: v.nullish(
      v.array(
        v.object({
          cells: v.nullish(v.array(v.number()), []),
          parameters: v.nullish(v.record(v.string(), v.unknown()), {}),
        }),
      ),
      [],
    ),
  }),
);
const SUPPORTED = ['diagonalNegative', 'diagonalPositive', 'cage'];

/** `SCv7_32_`, then deflated JSON in base 32. */
export function readCoach(passage: Passage, options: ReadOptions): Read[] {
  const [prefix = '', data = ''] = /(SCv\d+_\w\w_)(\w*)/.exec(passage.text)?.slice(1) ?? [];
  if (prefix !== PREFIX) {
    throw new PuzzleError('unreadable-link', `Of sudoku.coach's strings, only those that start ${PREFIX} are known.`);
  }
  const fields = parseJson(unpacked(data));
  if (!isObject(fields)) throw damaged(FORMAT, 'it holds no puzzle');
  const size = checkSize(Number(fields.gridSize ?? 9));
  const rules = rulesIn(fields, size, options);
  const digitsIn = (value: unknown): number[] =>
    readCells(isStated(value) ? String(value) : '0'.repeat(size * size), size);
  const [givens, entries] = [digitsIn(fields.givenDigits), digitsIn(fields.userDigits)];
  if (!fields.givenDigits && !rules.cages) throw damaged(FORMAT, 'it has no given digits');
  const values = givens.map((given, cell) => given || entries[cell]);
  const candidates = completeNotes(values, notesOf(fields.userCellCandidates, size));
  const meta = isObject(fields.meta) ? fields.meta : {};
  const label = [meta.puzzleName, fields.title, passage.label].find((text) => text && typeof text === 'string');
  const settings = [fields.givenConstraints].flat().map((constraint) => isObject(constraint) && constraint.settings);
  const mentions = [
    ...(settings.some(holdsAnything) ? [{ what: 'a setting of its constraints' }] : []),
    ...Object.entries(fields).flatMap(([key, value]) =>
      !KNOWN_FIELDS.test(key) && holdsAnything(value) ? { what: `the field ${quoted(key)}` } : [],
    ),
    ...Object.entries(meta).flatMap(([key, text]) =>
      /rule/i.test(key) ? ruleText(String(text ?? '')) : mentionsIn(String(text), `its ${quoted(key)}`),
    ),
  ];
  const grid = createGrid({ rules, givens, entries, candidates });
  return [{ ...readingOf({ line: passage.line, label: label as string | undefined }, grid), mentions }];
}

function rulesIn({ givenConstraints, regions }: Fields, size: number, options: ReadOptions): Rules {
  const { success, output: constraints } = v.safeParse(Constraints, givenConstraints ?? []);
  if (!success) throw damaged(FORMAT, 'its constraints are not written in the one way that is known');
  const types = constraints.map(({ type }) => type);
  const others = types.filter((type) => !SUPPORTED.includes(type));
  if (others.length > 0) throw unsupportedRules(others);
  const cages = constraints
    .flatMap(({ type, segments }) => (type === 'cage' ? segments : []))
    .map(({ cells, parameters }) => {
      const { sum, ...rest } = parameters;
      const fits = cells.every((cell) => Number.isInteger(cell) && cell >= 0 && cell < size * size);
      if (!fits || !/^\d*$/.test(String(sum ?? '')) || holdsAnything(rest))
        throw damaged(FORMAT, 'a cage is not just cells and a sum');
      return Number(sum) ? { sum: Number(sum), cells } : { cells };
    });
  if (types.length === 0 && regions == null) return rulesOf(assumedRules(size, options));
  const diagonals = diagonalsOf(types.includes('diagonalNegative'), types.includes('diagonalPositive'));
  const map = isStated(regions) ? regionsOf(regions, size) : undefined;
  return rulesOf({ size, boxes: !Array.isArray(regions) || regions.length > 0, regions: map, diagonals, cages });
}

function holdsAnything(value: unknown): boolean {
  return isObject(value) ? Object.values(value).some(holdsAnything) : isStated(value);
}

function unpacked(data: string): string {
  checkLimit('packed', data.length);
  const stray = /[^\da-v]/i.exec(data)?.[0];
  if (stray) throw damaged(FORMAT, `${quoted(stray)} is not in its alphabet`);
  const bits = data.replace(/./g, (character) => Number.parseInt(character, 32).toString(2).padStart(5, '0'));
  let bytes: Uint8Array;
  try {
    bytes = unzlibSync(Uint8Array.from(bits.match(/.{8}/g) ?? [], (byte) => Number.parseInt(byte, 2)));
  } catch {
    throw damaged(FORMAT, 'its data does not unpack, so it may have been cut short');
  }
  checkLimit('unpacked', bytes.length);
  return new TextDecoder().decode(bytes);
}

/** A region a cell, as characters, as numbers joined by dashes or as a list; or the cells of each region. */
function regionsOf(value: unknown, size: number): unknown[] {
  const labels = typeof value === 'string' ? value.split(value.includes('-') ? '-' : '') : value;
  if (Array.isArray(labels) && labels.length === size * size) return labels;
  const lists = Array.isArray(labels) && labels.every(Array.isArray) ? labels : [];
  const map = Array.from({ length: size * size }, (_, cell) => lists.findIndex((cells) => cells.includes(cell)));
  if (!map.includes(-1)) return map;
  throw damaged(FORMAT, 'its regions are not written as one for each cell');
}

/** Masks joined by dashes, in which digit d is bit d. */
function notesOf(value: unknown, size: number): Digits[] {
  if (!isStated(value)) return [];
  const masks = String(value).split('-').map(Number);
  if (masks.length === size * size && masks.every((mask) => mask % 2 === 0 && mask < 2 << size)) {
    return masks.map((mask) => mask >> 1);
  }
  throw damaged(FORMAT, 'its candidates are not written in the one way that is known');
}
