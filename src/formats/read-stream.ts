import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Reader, ReaderName, Readers } from './detect.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { Scanner } from './scanner.ts';
import { Puzzles } from './text/puzzles.ts';

const LINES_A_BATCH = 256;
const QUIET_MILLISECONDS = 50;

/** Lines and grids need none of these, nor the libraries behind them. */
const READERS: Record<ReaderName, () => Promise<Reader>> = {
  coach: async () => (await import('./readers/coach.ts')).readCoach,
  json: async () => (await import('./readers/json.ts')).readJson,
  library: async () => (await import('./library-line.ts')).readLibrary,
  link: async () => (await import('./readers/link.ts')).readLink,
  perfectSudoku: async () => (await import('./readers/killer-strings.ts')).readPerfectSudoku,
  solo: async () => (await import('./readers/solo.ts')).readSolo,
  soloSave: async () => (await import('./readers/solo.ts')).readSoloSave,
  sumoCue: async () => (await import('./readers/killer-strings.ts')).readSumoCue,
  xml: async () => (await import('./readers/xml.ts')).readXml,
};

/** What `readText` gives, in batches, for lines that arrive over time. A fault in the input itself is the last reading. */
export async function* readStream(input: AsyncIterable<string[]>, options: ReadOptions): AsyncGenerator<Reading[]> {
  const [scanner, puzzles] = [new Scanner(), new Puzzles(options)];
  const loaded: Readers = {};

  async function* found(isQuiet = false): AsyncGenerator<Reading[]> {
    const blocks = scanner.take();
    for (const { passage } of blocks) if (passage) loaded[passage.reader] ??= await READERS[passage.reader]();
    let batch: Reading[] = [];
    for (const reading of puzzles.read(blocks, loaded, isQuiet)) {
      if (batch.push(reading) < LINES_A_BATCH) continue;
      yield batch;
      batch = [];
    }
    if (batch.length > 0) yield batch;
  }

  try {
    for await (const lines of withPauses(input)) {
      if (lines === 'quiet') {
        yield* found(scanner.pause());
        continue;
      }
      for (let at = 0; at < lines.length; at += LINES_A_BATCH) {
        for (const line of lines.slice(at, at + LINES_A_BATCH)) scanner.push(line);
        yield* found();
      }
    }
    scanner.end();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    scanner.end(error);
  }
  yield* found();
}

/** The same items, with `quiet` wherever the next one keeps us waiting. */
async function* withPauses<T>(input: AsyncIterable<T>): AsyncGenerator<T | 'quiet'> {
  const items = input[Symbol.asyncIterator]();
  try {
    for (;;) {
      const next = items.next();
      let timer: ReturnType<typeof setTimeout> | undefined;
      const quiet = new Promise<'quiet'>((resolve) => {
        timer = setTimeout(resolve, QUIET_MILLISECONDS, 'quiet');
      });
      if ((await Promise.race([next, quiet]).finally(() => clearTimeout(timer))) === 'quiet') yield 'quiet';
      const { done, value } = await next;
      if (done) return;
      yield value;
    }
  } finally {
    // Not awaited: the input may be waiting for a writer that never comes back.
    void items.return?.();
  }
}
