import { LineSplitter } from '../formats/lines.ts';
import { printable, quoted } from '../formats/printable.ts';
import { readStream } from '../formats/read-stream.ts';
import type { Reading, ReadOptions } from '../formats/reading.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { settled } from '../library/doubts.ts';
import { checkPicture, isPicture, type SeenReading } from '../picture/kinds.ts';
import { type Content, type FileInput, openFile, prefixed } from './file-input.ts';
import { linesOf } from './text-input.ts';

/** Puzzles from an argument, a file or standard input. */
export interface Source {
  /** The file's name as the user gave it, for messages. */
  readonly name?: string;
  /** The readings in input order, a batch at a time as they arrive. */
  readonly batches: AsyncIterable<SeenReading[]>;
  /** The bytes of a file that is a picture, for a caller that would rather read them on another thread. */
  readonly picture?: Uint8Array;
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
    const file = openFile(argument);
    const read = file.size === undefined ? { batches: pipedReadings(file, options) } : await contentOf(file, options);
    return { ...read, name: argument === '-' ? undefined : printable(argument), fraction: file.fraction };
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.code !== 'missing-file') throw error;
    return typedSource(argument, options, error);
  }
}

/** Reads far enough to throw a PuzzleError for a file of the wrong kind. */
async function contentOf(file: FileInput, options: SourceOptions): Promise<Pick<Source, 'batches' | 'picture'>> {
  const content = await file.read();
  if (isPicture(content.signature)) {
    const picture = await pictureBytes(content, file.size);
    return { picture, batches: pictureReadings(picture, options) };
  }
  const lines = linesOf(content, options.encoding);
  return { batches: settledReadings(prefixed((await lines.next()).value, lines), options) };
}

async function pictureBytes({ signature, chunks }: Content, size = 0): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    checkPicture(signature, Math.max(size, bytes));
    pieces.push(chunk);
  }
  return Buffer.concat(pieces);
}

async function* pictureReadings(bytes: Uint8Array, options: ReadOptions): AsyncGenerator<SeenReading[]> {
  yield [await (await import('../picture/reading.ts')).pictureReading(bytes, options)];
}

/** A pipe may stay silent for a long time, so its faults come as readings. */
async function* pipedReadings(file: FileInput, options: SourceOptions): AsyncGenerator<Reading[]> {
  try {
    yield* (await contentOf(file, options)).batches;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    yield [{ line: 1, error }];
  }
}

async function* settledReadings(lines: AsyncIterable<string[]>, options: ReadOptions): AsyncGenerator<Reading[]> {
  for await (const batch of readStream(lines, options)) yield batch.map(settled);
}

async function typedSource(text: string, options: ReadOptions, missingFile: PuzzleError): Promise<Source> {
  const splitter = new LineSplitter();
  const readings: Reading[] = [];
  for await (const batch of settledReadings(once([...splitter.push(text), ...splitter.end()]), options))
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
