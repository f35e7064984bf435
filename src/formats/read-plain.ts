import { PuzzleError } from '../grid/puzzle-error.ts';
import { type Reader, type ReaderName, readPassage } from './detect.ts';
import { LineSplitter } from './lines.ts';
import { readJson } from './readers/json.ts';
import { readLibrary } from './readers/library.ts';
import { orFault, type Reading, type ReadOptions } from './reading.ts';
import { Scanner } from './scanner.ts';

const PIECE_LENGTH = 65_536;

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

/** Lines, grids, the typed form, library lines and JSON: what needs no reader of XML, CSV or packed data. */
export function readPlain(text: string, options: ReadOptions = {}): Generator<Reading> {
  return readWith({ json: readJson, library: readLibrary }, text, options);
}

function refuse(): never {
  throw new PuzzleError(
    'unsupported-format',
    "This is another program's file, link or string, which only parse reads.",
  );
}
