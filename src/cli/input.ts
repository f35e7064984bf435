import { isatty } from 'node:tty';
import type { Reading } from '../formats/read.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { mended } from '../solver/examine.ts';
import { openSource, type Source } from '../system/source.ts';
import type { ReadFlags } from './flags.ts';
import { sayPlace } from './outcome.ts';
import { complain, note, print } from './output.ts';
import { UsageError } from './usage-error.ts';

/** The argument itself, or `-` when it is left out and something is piped in. */
export function inputName(argument: string | undefined, what: string): string {
  if (argument === undefined && isatty(0))
    throw new UsageError(`Give ${what} as an argument, or pipe it in. --help has examples.`);
  return argument ?? '-';
}

/** With any of these the output is for a program or a paste, and takes no remarks. */
const DATA_FLAGS = ['post', 'csv', 'html', 'to', 'output'];

/**
 * Opens the PUZZLE argument. If that fails, the source holds the one reading that says why. Unless `tells` is `nothing`,
 * it shows what a picture was read as, and gives each reading's warning that does not repeat the last.
 */
export async function openInput(
  argument: string | undefined,
  flags: ReadFlags,
  tells: 'inline' | 'aside' | 'nothing' = DATA_FLAGS.some((name) => name in flags) ? 'aside' : 'inline',
): Promise<Source> {
  const name = inputName(argument, 'a puzzle or a file');
  let source: Source | undefined;
  let failure: PuzzleError | undefined;
  try {
    source = await openSource(name, { variant: flags.variant, encoding: flags.encoding });
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    failure = error;
  }
  async function* batches(): AsyncGenerator<Reading[]> {
    if (failure) yield [{ line: 1, error: failure }];
    let told: string | undefined;
    for await (const batch of source?.batches ?? []) {
      for (const reading of tells === 'nothing' ? [] : batch) {
        if (reading.seen && !flags.json) (tells === 'inline' && reading.grid ? print : note)(`${reading.seen}\n`);
        if (reading.warning && reading.warning !== told)
          complain(`${sayPlace(reading, source?.name)}${reading.warning}`);
        told = reading.warning ?? told;
      }
      yield flags.fullCandidates ? batch.map(mend) : batch;
    }
  }
  return { ...source, batches: batches(), fraction: () => source?.fraction() };
}

function mend(reading: Reading): Reading {
  const { line, label, grid } = reading;
  if (!grid) return reading;
  const result = orFault(() => mended(grid));
  return result instanceof PuzzleError ? { line, label, error: result } : { ...reading, grid: result };
}

/** Whether a source holds just one puzzle, and the same source to read from the start. */
export async function peek(source: Source): Promise<{ only: Reading | undefined; source: Source }> {
  const iterator = source.batches[Symbol.asyncIterator]();
  const head: Reading[] = [];
  while (head.length < 2) {
    const next = await iterator.next();
    if (next.done) break;
    for (const reading of next.value) head.push(reading);
  }
  async function* batches(): AsyncGenerator<Reading[]> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { only: head.length === 1 ? head[0] : undefined, source: { ...source, batches: batches() } };
}
