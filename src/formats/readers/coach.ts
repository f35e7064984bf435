import { unzlibSync } from 'fflate';
import type { Digits } from '../../grid/digits.ts';
import { createGrid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { completeNotes, readCells } from '../cells.ts';
import type { Passage } from '../detect.ts';
import { checkLimit } from '../limits.ts';
import { quoted } from '../printable.ts';
import { isObject, isStated } from '../puzzle-object.ts';
import { damaged, type Reading, type ReadOptions, readingOf } from '../reading.ts';
import { assumedRules, checkSize, rulesOf, unsupportedRules } from '../rule-parts.ts';
import { parseJson } from './json-text.ts';

const FORMAT = 'sudoku.coach string';
const PREFIX = 'SCv7_32_';
/** Whatever else is set may be a rule. The format is not published, so it cannot be passed over. */
const KNOWN_FIELDS = /^(gridSize|givenDigits|regions|user[A-Z]\w*|title|author|version|solution\w*|time\w*)$/;

/** `SCv7_32_`, then deflated JSON in base 32. */
export function readCoach(passage: Passage, options: ReadOptions): Reading[] {
  const [prefix = '', data = ''] = /(SCv\d+_\w\w_)(\w*)/.exec(passage.text)?.slice(1) ?? [];
  if (prefix !== PREFIX) {
    throw new PuzzleError('unreadable-link', `Of sudoku.coach's strings, only those that start ${PREFIX} are known.`);
  }
  const fields = parseJson(unpacked(data));
  if (!isObject(fields) || typeof fields.givenDigits !== 'string') throw damaged(FORMAT, 'it has no given digits');
  const others = Object.entries(fields).filter(([key, value]) => !KNOWN_FIELDS.test(key) && holdsAnything(value));
  if (others.length > 0) throw unsupportedRules(others.map(([key]) => key));
  const size = checkSize(Number(fields.gridSize ?? 9));
  const givens = readCells(fields.givenDigits, size);
  const entries = isStated(fields.userDigits) ? readCells(String(fields.userDigits), size) : undefined;
  const values = givens.map((given, cell) => given || (entries?.[cell] ?? 0));
  const regions = isStated(fields.regions) ? regionsOf(fields.regions, size) : undefined;
  const rules = rulesOf(regions ? { size, regions } : assumedRules(size, options));
  const candidates = completeNotes(values, notesOf(fields.userCellCandidates, size));
  const label = typeof fields.title === 'string' ? fields.title : passage.label;
  return [readingOf({ line: passage.line, label }, createGrid({ rules, givens, entries, candidates }))];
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

/** A region a cell, as characters, as numbers joined by dashes or as a list. */
function regionsOf(value: unknown, size: number): unknown[] {
  const labels = typeof value === 'string' ? value.split(value.includes('-') ? '-' : '') : value;
  if (Array.isArray(labels) && labels.length === size * size) return labels;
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
