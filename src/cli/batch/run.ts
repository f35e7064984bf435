import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import type { Reading } from '../../formats/read.ts';
import type { Source } from '../../system/source.ts';
import { addJsonFlag, wholeNumber } from '../flags.ts';
import { emit, type Outcome } from '../outcome.ts';
import { ProgressBar } from '../progress.ts';
import { type Deliver, type ItemOf, type Job, prepare, type ResultOf, SLICE_MS, type TaskName } from './job.ts';
import type { Pool } from './pool.ts';
import { sent, type Tell } from './task.ts';

/** Input that takes less than this is done before a pool would have started. */
const POOL_AFTER_MS = 250;

type Batches<Name extends TaskName> = AsyncIterable<readonly ItemOf<Name>[]> | Iterable<readonly ItemOf<Name>[]>;

export function addBatchFlags(command: Command): Command {
  const help = 'threads to use on a long run (default: all cores)';
  return addJsonFlag(command).option('--jobs <n>', help, wholeNumber(1, 256));
}

/**
 * Runs a job on every item, and delivers the results in input order as they come. They do not depend on `jobs`.
 * `pack` readies an item for the way to another thread.
 */
export async function runBatch<Name extends TaskName>(
  job: Job<Name>,
  batches: Batches<Name>,
  jobs: number | undefined,
  deliver: Deliver<Name>,
  pack: (item: ItemOf<Name>) => ItemOf<Name> = (item) => item,
  tell?: Tell,
): Promise<void> {
  const threads = jobs ?? availableParallelism();
  const run = await prepare(job);
  let pool: Pool<Name> | undefined;
  let busy = 0;
  try {
    for await (const batch of batches) {
      let at = 0;
      while (at < batch.length && !pool) {
        const results: ResultOf<Name>[] = [];
        const started = performance.now();
        while (at < batch.length && performance.now() - started < SLICE_MS) results.push(run(batch[at++], tell));
        busy += performance.now() - started;
        deliver(results);
        if (threads > 1 && busy > POOL_AFTER_MS && at < batch.length) {
          pool = (await import('./pool.ts')).openPool(job, threads, deliver);
        }
      }
      await pool?.send(batch.slice(at).map(pack));
    }
    await pool?.drained();
  } finally {
    await pool?.close();
  }
}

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
