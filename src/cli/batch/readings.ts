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
