import type { Reading } from '../../formats/read.ts';
import type { Source } from '../../system/source.ts';
import { emit, type Outcome } from '../outcome.ts';
import { Progress } from './progress.ts';
import { runBatch } from './run.ts';
import { sent } from './sent-reading.ts';
import type { Deliver, Job, ResultOf } from './task.ts';

/** Runs a job on every puzzle of a source and prints the outcomes, with a progress bar on a terminal. */
export async function runOnPuzzles<Name extends 'rate' | 'check'>(
  job: Job<Name>,
  source: Source,
  jobs: number | undefined,
  watch?: (outcome: ResultOf<Name>) => void,
): Promise<void> {
  const progress = new Progress(job.name === 'rate' ? 'rated' : 'checked');
  let read = 0;
  let readFraction: number | undefined;
  let done = 0;
  async function* batches(): AsyncGenerator<Reading[]> {
    for await (const batch of source.batches) {
      read += batch.length;
      readFraction = source.fraction();
      yield batch;
    }
  }
  const deliver: Deliver<Name> = (outcomes) => {
    progress.clear();
    emit(outcomes as Outcome[]);
    if (watch) outcomes.forEach(watch);
    done += outcomes.length;
    progress.show(done, readFraction && (readFraction * done) / read);
  };
  await runBatch(job, batches(), jobs, deliver, sent);
  progress.clear();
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
