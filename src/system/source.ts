import { LineSplitter } from '../formats/lines.ts';
import { printable, quoted } from '../formats/printable.ts';
import { readStream } from '../formats/read-stream.ts';
import type { Reading, ReadOptions } from '../formats/reading.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { openText } from './text-input.ts';

/** Puzzles from an argument, a file or standard input. */
export interface Source {
  /** The file's name as the user gave it, for messages. */
  readonly name?: string;
  /** The readings in input order, a batch at a time as they arrive. */
  readonly batches: AsyncIterable<Reading[]>;
  /** How much of the input has been read, from 0 to 1, where its length is known. */
  fraction(): number | undefined;
}

interface SourceOptions extends ReadOptions {
  /** That of the file or pipe, by any name that iconv-lite knows. */
  readonly encoding?: string;
}

/** One line that ends in an extension, and is no link. */
const FILE_NAME = /^(?!https?:)[^\n?]*\.[a-z][a-z\d]{1,11}$/i;

/** Opens PUZZLE: a file, `-` for standard input, or the puzzle itself. Throws a PuzzleError if it cannot be opened. */
export async function openSource(argument: string, options: SourceOptions = {}): Promise<Source> {
  try {
    const { batches, fraction } = await openText(argument, options.encoding);
    return {
      name: argument === '-' ? undefined : printable(argument),
      batches: readStream(batches, options),
      fraction,
    };
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.code !== 'missing-file') throw error;
    return typedSource(argument, options, error);
  }
}

async function typedSource(text: string, options: ReadOptions, missingFile: PuzzleError): Promise<Source> {
  const splitter = new LineSplitter();
  const readings: Reading[] = [];
  for await (const batch of readStream(once([...splitter.push(text), ...splitter.end()]), options))
    readings.push(...batch);
  if (!readings.some(({ grid }) => grid)) {
    if (FILE_NAME.test(text) && !/[\d.]{30}/.test(text)) throw missingFile;
    if (readings[0].error?.code === 'no-puzzle' && !/[\n#]|^https?:/.test(text)) {
      throw new PuzzleError('missing-file', `There is no file named ${quoted(text)}, and it is not a puzzle either.`);
    }
  }
  return { batches: once(readings), fraction: () => undefined };
}

async function* once<T>(item: T): AsyncGenerator<T> {
  yield item;
}
