import type { Reader, ReaderName } from './detect.ts';
import { readWith } from './read-plain.ts';
import { readCoach } from './readers/coach.ts';
import { readCsv } from './readers/csv.ts';
import { readJson } from './readers/json.ts';
import { readPerfectSudoku, readSumoCue } from './readers/killer-strings.ts';
import { readLibrary } from './readers/library.ts';
import { readLink } from './readers/link.ts';
import { readSolo, readSoloSave } from './readers/solo.ts';
import { readXml } from './readers/xml.ts';
import type { Reading, ReadOptions } from './reading.ts';

export type { Reading, ReadOptions };

const READERS: Record<ReaderName, Reader> = {
  coach: readCoach,
  csv: readCsv,
  json: readJson,
  library: readLibrary,
  link: readLink,
  perfectSudoku: readPerfectSudoku,
  solo: readSolo,
  soloSave: readSoloSave,
  sumoCue: readSumoCue,
  xml: readXml,
};

/** The puzzles of a text in any format, each read only when it is asked for. */
export function readAll(text: string, options: ReadOptions = {}): Generator<Reading> {
  return readWith(READERS, text, options);
}

/** Every puzzle of a text, in order. Input that holds none gives one reading with an error. */
export function readText(text: string, options: ReadOptions = {}): Reading[] {
  return [...readAll(text, options)];
}
