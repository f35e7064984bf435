import type * as Library from '../../types/index.d.ts';
import { readAll } from '../formats/read.ts';
import { readPlain } from '../formats/read-plain.ts';
import { onlyGrid, READ_VARIANTS, type Reading } from '../formats/reading.ts';
import { TEXT_FORMATS, writePuzzle } from '../formats/write.ts';
import { checkArgument, checkGrid, oneOf } from './arguments.ts';
import { settled } from './doubts.ts';

function* read(reader: typeof readAll, text: string, options: Library.ReadOptions = {}): Iterable<Reading> {
  if (typeof text !== 'string') throw new TypeError('A string is needed: JSON.stringify an array or a puzzle object.');
  checkArgument('variant', oneOf(READ_VARIANTS), options.variant ?? 'classic');
  for (const reading of reader(text, options)) yield settled(reading);
}

export const parseAll: typeof Library.parseAll = (text, options) => [...read(readAll, text, options)];

export const parse: typeof Library.parse = (text, options) => onlyGrid(read(readAll, text, options));

/** What a browser gets as `parse`. */
export const parsePlain: typeof Library.parse = (text, options) => onlyGrid(read(readPlain, text, options));

export const format: typeof Library.format = (grid, to) => {
  checkArgument('format', oneOf(TEXT_FORMATS), to);
  return writePuzzle(checkGrid(grid), to);
};
