import type { Reading } from '../../formats/read.ts';
import type { Source } from '../../system/source.ts';
import { emit, type Outcome } from '../outcome.ts';
import { ProgressBar } from '../progress.ts';
import type { Deliver, Job } from './job.ts';
import { runBatch } from './run.ts';
import { sent } from './sent-reading.ts';

const DONE = { rate: 'rated', check: 'checked', select: 'judged' };

/** Runs a job on every puzzle of a source, with a progress bar on a terminal. `print` gets the outcomes in order. */
export async function runOnPuzzles<Name extends keyof typeof DONE>(
  job: Job<Name>,
  source: Source,
  jobs: number | undefined,
  print: Deliver<Name> = (outcomes) => emit(outcomes as Outcome[]),
): Promise<void> {
  const progress = new ProgressBar(DONE[job.name]);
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
  const show = (news?: string): void => progress.show(done, readFraction && (readFraction * done) / read, news);
  const deliver: Deliver<Name> = (outcomes) => {
    progress.clear();
    print(outcomes);
    done += outcomes.length;
    show();
  };
  await runBatch(job, batches(), jobs, deliver, sent, show);
  progress.clear();
}
