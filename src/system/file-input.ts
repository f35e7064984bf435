import { createReadStream, fstatSync, type Stats, statSync } from 'node:fs';
import { printable } from '../formats/printable.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';

/** Enough to tell a file's kind by. */
const SIGNATURE_BYTES = 12;

export interface Content {
  /** For messages. */
  readonly name: string;
  /** The first few bytes, as Latin-1. */
  readonly signature: string;
  /** All the bytes, as they arrive. */
  readonly chunks: AsyncIterable<Buffer>;
}

/** A file or standard input, open for reading. Faults in reading it are PuzzleErrors. */
export interface FileInput {
  /** In bytes. A pipe has none. */
  readonly size: number | undefined;
  /** A pipe may keep this waiting. */
  read(): Promise<Content>;
  /** How much has been read, from 0 to 1, where the size is known. */
  fraction(): number | undefined;
}

/** Opens a file, or `-` for standard input. Throws a PuzzleError if it is missing or a folder. */
export function openFile(path: string): FileInput {
  const name = path === '-' ? 'Standard input' : printable(path);
  const stats = statsOf(path, name);
  if (stats.isDirectory()) throw new PuzzleError('is-folder', `${name} is a folder, not a file.`);
  const size = stats.isFile() ? stats.size : undefined;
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
  const read: FileInput['read'] = async () => {
    const rest = chunks();
    let head = Buffer.alloc(0);
    while (head.length < SIGNATURE_BYTES) {
      const { done, value } = await rest.next();
      if (done) break;
      head = Buffer.concat([head, value]);
    }
    return { name, signature: head.toString('latin1', 0, SIGNATURE_BYTES), chunks: prefixed(head, rest) };
  };
  return { size, read, fraction: () => (size ? Math.min(1, bytes / size) : undefined) };
}

/** Puts back an item that was taken to be looked at. */
export async function* prefixed<Item>(first: Item, rest: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    yield first;
    yield* rest;
  } finally {
    await rest.return(undefined);
  }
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
