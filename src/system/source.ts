import { existsSync, readFileSync } from 'node:fs';
import { type Reading, type ReadOptions, readText } from '../formats/read.ts';

/** Puzzles from an argument, a file or standard input. */
export interface Source {
  /** The file's name as the user gave it, for messages. */
  readonly name?: string;
  /** The readings in input order, a batch at a time as they arrive. */
  readonly batches: AsyncIterable<Reading[]>;
  /** How much of the input has been read, from 0 to 1, where its length is known. */
  fraction(): number | undefined;
}

/** Opens PUZZLE: a file, `-` for standard input, or the puzzle itself. Throws a PuzzleError if it cannot be opened. */
export async function openSource(argument: string, options: ReadOptions = {}): Promise<Source> {
  const isFile = existsSync(argument);
  const text = argument === '-' || isFile ? readFileSync(isFile ? argument : 0, 'utf8') : argument;
  async function* batches(): AsyncGenerator<Reading[]> {
    yield readText(text, options);
  }
  return { name: isFile ? argument : undefined, batches: batches(), fraction: () => undefined };
}
