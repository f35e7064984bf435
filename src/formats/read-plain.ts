import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import type { Readers } from './detect.ts';
import { readLibrary } from './library-line.ts';
import { LineSplitter } from './lines.ts';
import { readCoach } from './readers/coach.ts';
import { readJson } from './readers/json.ts';
import { readPerfectSudoku, readSumoCue } from './readers/killer-strings.ts';
import { readLink } from './readers/link.ts';
import { readSolo, readSoloSave } from './readers/solo.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { Scanner } from './scanner.ts';
import { Puzzles } from './text/puzzles.ts';

const PIECE_LENGTH = 65_536;

/** All but the reader of XML files, which a page that reads one puzzle should not have to carry. */
export const PLAIN_READERS: Readers = {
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
export function* readWith(readers: Readers, text: string, options: ReadOptions): Generator<Reading> {
  const [splitter, scanner, puzzles] = [new LineSplitter(), new Scanner(), new Puzzles(options)];
  let lines: string[] | PuzzleError = [];
  for (let at = 0; at < text.length; at += PIECE_LENGTH) {
    lines = orFault(() => splitter.push(text.slice(at, at + PIECE_LENGTH)));
    if (lines instanceof PuzzleError) break;
    for (const line of lines) scanner.push(line);
    yield* puzzles.read(scanner.take(), readers);
  }
  for (const line of splitter.end()) scanner.push(line);
  scanner.end(lines instanceof PuzzleError ? lines : undefined);
  yield* puzzles.read(scanner.take(), readers);
}

export function readPlain(text: string, options: ReadOptions = {}): Generator<Reading> {
  return readWith(PLAIN_READERS, text, options);
}
