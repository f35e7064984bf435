import { PLAIN_READERS, readWith } from './read-plain.ts';
import { readXml } from './readers/xml.ts';
import type { Reading, ReadOptions } from './reading.ts';

export type { Reading, ReadOptions };

/** The puzzles of a text in any format, each read only when it is asked for. */
export function readAll(text: string, options: ReadOptions = {}): Generator<Reading> {
  return readWith({ ...PLAIN_READERS, xml: readXml }, text, options);
}

/** Every puzzle of a text, in order. Input that holds none gives one reading with an error. */
export function readText(text: string, options: ReadOptions = {}): Reading[] {
  return [...readAll(text, options)];
}
