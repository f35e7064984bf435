import { PuzzleError } from '../grid/puzzle-error.ts';
import { type Reader, type ReaderName, readPassage } from './detect.ts';
import { LineSplitter } from './lines.ts';
import { readCsv } from './readers/csv.ts';
import { readJson } from './readers/json.ts';
import { readPerfectSudoku, readSumoCue } from './readers/killer-strings.ts';
import { readLibrary } from './readers/library.ts';
import { readLink } from './readers/link.ts';
import { readOpenSudoku } from './readers/opensudoku.ts';
import { readSolo } from './readers/solo.ts';
import { orFault, type Reading, type ReadOptions } from './reading.ts';
import { Scanner } from './scanner.ts';

export type { Reading, ReadOptions };

const READERS: Record<ReaderName, Reader> = {
  csv: readCsv,
  json: readJson,
  library: readLibrary,
  link: readLink,
  opensudoku: readOpenSudoku,
  perfectSudoku: readPerfectSudoku,
  solo: readSolo,
  sumoCue: readSumoCue,
};

/** Every puzzle of a text, in order. Input that holds none gives one reading with an error. */
export function readText(text: string, options: ReadOptions = {}): Reading[] {
  const scanner = new Scanner(options);
  const splitter = new LineSplitter();
  const fault = orFault(() => {
    for (const line of splitter.push(text).concat(splitter.end())) scanner.push(line);
  });
  scanner.end(fault instanceof PuzzleError ? fault : undefined);
  return scanner.take().flatMap((item) => ('reader' in item ? readPassage(READERS[item.reader], item, options) : item));
}
