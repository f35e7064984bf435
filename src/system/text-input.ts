import { createReadStream, fstatSync, type Stats, statSync } from 'node:fs';
import { LineSplitter } from '../formats/lines.ts';
import { printable } from '../formats/printable.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { decoded } from './decode.ts';
import { binaryFile, textBytes } from './file-kinds.ts';

const START_LENGTH = 4096;

/** A text file or standard input, open for reading. */
interface TextInput {
  /** The lines, as many at a time as have arrived. A line past the limit comes cut short, but still past it. */
  readonly batches: AsyncIterable<string[]>;
  /** How much has been read, from 0 to 1, where the length is known. */
  fraction(): number | undefined;
}

/** Opens a file, or `-` for standard input. Throws a PuzzleError if it is missing, unreadable, a folder or binary. */
export async function openText(path: string, encoding?: string): Promise<TextInput> {
  const name = path === '-' ? 'Standard input' : printable(path);
  const stats = statsOf(path, name);
  if (stats.isDirectory()) throw new PuzzleError('is-folder', `${name} is a folder, not a file.`);
  let bytes = 0;
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
        bytes += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw readFault(error, name);
    }
  }
  const pieces = withoutBinary(decoded(textBytes(chunks(), name), encoding), name);
  // A file's faults show at once. A pipe may stay silent for a long time, so its faults come with its lines.
  const first = stats.isFile() ? await pieces.next() : undefined;
  async function* batches(): AsyncGenerator<string[]> {
    const splitter = new LineSplitter();
    try {
      if (first && !first.done) yield splitter.push(first.value);
      for await (const piece of pieces) yield splitter.push(piece);
      yield splitter.end();
    } finally {
      await pieces.return(undefined);
    }
  }
  return {
    batches: batches(),
    fraction: () => (stats.isFile() && stats.size > 0 ? Math.min(1, bytes / stats.size) : undefined),
  };
}

/** Passes text on, unless its start is full of control characters. */
async function* withoutBinary(pieces: AsyncIterable<string>, name: string): AsyncGenerator<string> {
  let start: string | undefined = '';
  for await (const piece of pieces) {
    if (start === undefined) {
      yield piece;
      continue;
    }
    start += piece;
    // A first line of plain text need not wait: a pipe may send no more for a long time.
    const isText = /^[\t\r\P{Cc}]*\n/u.test(start.slice(0, START_LENGTH));
    if (!isText && start.length < START_LENGTH) continue;
    yield isText ? start : checkText(start, name);
    start = undefined;
  }
  if (start) yield checkText(start, name);
}

/** A stray control character in a label does not make a file binary. */
function checkText(text: string, name: string): string {
  const start = text.slice(0, START_LENGTH);
  const shown = start.replaceAll('\0', '');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text does not hold.
  const controls = shown.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  const isBinary = shown.length < start.length / 8 || controls > shown.length / 20;
  if (isBinary && !/[\d.]{81}/.test(shown)) throw binaryFile(name);
  return text;
}

/** Each line of a file, or of standard input for `-`, with its number from 1. Throws as `openText` does. */
export async function* readLines(path: string, encoding?: string): AsyncGenerator<{ line: number; text: string }> {
  let line = 0;
  for await (const batch of (await openText(path, encoding)).batches)
    for (const text of batch) yield { line: ++line, text };
}

function statsOf(path: string, name: string): Stats {
  try {
    return path === '-' ? fstatSync(0) : statSync(path);
  } catch (error) {
    throw readFault(error, name);
  }
}

function readFault(error: unknown, name: string): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) return error;
  if (['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'].includes(code)) {
    return new PuzzleError('missing-file', `There is no file named ${name}.`);
  }
  const cause = code === 'EACCES' || code === 'EPERM' ? 'permission is denied' : `the system reports ${code}`;
  return new PuzzleError('unreadable-file', `${name} cannot be read: ${cause}.`);
}
