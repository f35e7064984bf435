import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { type Reader, type ReaderName, readPassage } from './detect.ts';
import { LineSplitter } from './lines.ts';
import { readCoach } from './readers/coach.ts';
import { readJson } from './readers/json.ts';
import { readPerfectSudoku, readSumoCue } from './readers/killer-strings.ts';
import { readLibrary } from './readers/library.ts';
import { readLink } from './readers/link.ts';
import { readSolo, readSoloSave } from './readers/solo.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { Scanner } from './scanner.ts';

const PIECE_LENGTH = 65_536;

/** All but the readers of XML and CSV files, which a page that reads one puzzle should not have to carry. */
export const PLAIN_READERS: Omit<Record<ReaderName, Reader>, 'csv' | 'xml'> = {
  coach: readCoach,
  json: readJson,
  library: readLibrary,
  link: readLink,
  perfectSudoku: readPerfectSudoku,
  solo: readSolo,
  soloSave: readSoloSave,
  sumoCue: readSumoCue,
};

/** The puzzles of a text, each read only when it is asked for. Input that holds none gives one reading with an error. */
export function* readWith(
  readers: Partial<Record<ReaderName, Reader>>,
  text: string,
  options: ReadOptions,
): Generator<Reading> {
  const scanner = new Scanner(options);
  const splitter = new LineSplitter();
  function* found(): Generator<Reading> {
    for (const item of scanner.take()) {
      if ('reader' in item) yield* readPassage(readers[item.reader] ?? refuse, item, options);
      else yield item;
    }
  }
  let lines: string[] | PuzzleError = [];
  for (let at = 0; at < text.length; at += PIECE_LENGTH) {
    lines = orFault(() => splitter.push(text.slice(at, at + PIECE_LENGTH)));
    if (lines instanceof PuzzleError) break;
    for (const line of lines) scanner.push(line);
    yield* found();
  }
  for (const line of splitter.end()) scanner.push(line);
  scanner.end(lines instanceof PuzzleError ? lines : undefined);
  yield* found();
}

export function readPlain(text: string, options: ReadOptions = {}): Generator<Reading> {
  return readWith(PLAIN_READERS, text, options);
}

function refuse(): never {
  throw new PuzzleError('unsupported-format', 'This is an XML or CSV file. In a browser, only parseAll reads those.');
}
