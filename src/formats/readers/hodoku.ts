import { createGrid } from '../../grid/grid.ts';
import { CLASSIC } from '../../grid/rules.ts';
import { checkDigit } from '../cells.ts';
import { damaged, type Place, type Reading, type ReadOptions, readingOf } from '../reading.ts';
import { assumedRules, rulesOf } from '../rule-parts.ts';
import type { XmlElement, XmlWalk } from './xml-element.ts';

const SIZE = CLASSIC.size;
const CELLS = SIZE * SIZE;
const ALL_DIGITS = (1 << SIZE) - 1;

/** The position in a `.hsol` file: three arrays of its first object, in which Java leaves out every default. */
export function readHodoku(walk: XmlWalk, place: Place, options: ReadOptions): Reading[] {
  const [values, fixed, cells] = [0, 0, ALL_DIGITS].map((value) => Array<number>(CELLS).fill(value));
  const arrays = new Map(Object.entries({ values, fixed, cells }));
  let hasEnded = false;
  walk((element) => {
    hasEnded ||= isPosition(element);
    const item = element.parent;
    const property = item?.parent?.name === 'array' ? item.parent.parent : item?.parent;
    const array = arrays.get(property?.attributes.property ?? '');
    if (hasEnded || !array || !isPosition(property?.parent)) return;
    const [cell, text] = [Number(item?.attributes.index), element.text.trim()];
    if (array[cell] === undefined || !/^(\d{1,3}|true|false)$/.test(text)) {
      throw damaged('HoDoKu file', `line ${element.line} gives no value of a cell`);
    }
    array[cell] = text === 'true' ? 1 : Number(text) || 0;
  });
  if (!hasEnded) throw damaged('HoDoKu file', 'it holds no position');
  const entries = values.map((digit, cell) => checkDigit(digit, cell, SIZE));
  const givens = entries.map((digit, cell) => (fixed[cell] ? digit : 0));
  const rules = rulesOf(assumedRules(SIZE, options));
  return [readingOf(place, createGrid({ rules, givens, entries, candidates: cells }))];
}

function isPosition(element: XmlElement | undefined): boolean {
  return element?.attributes.class === 'sudoku.Sudoku2' && element.parent?.name === 'java';
}
