import { availableParallelism } from 'node:os';
import { workerEntry } from '../../system/worker-entry.ts';
import { type ItemOf, type Job, prepare, type ResultOf, type TaskName } from './task.ts';
import type { Parcel, Returned } from './worker.ts';

/** Input that takes less than this is done before a pool would have started. */
const POOL_AFTER_MS = 250;
/** How much work goes between two deliveries, or into one parcel for a worker. */
const SLICE_MS = 50;
/** Parcels out at once for each thread: enough that one slow puzzle idles nobody, few enough to keep memory flat. */
const PARCELS_A_THREAD = 16;

type Batches<Name extends TaskName> = AsyncIterable<readonly ItemOf<Name>[]> | Iterable<readonly ItemOf<Name>[]>;
type Deliver<Name extends TaskName> = (results: ResultOf<Name>[]) => void;

/** Runs a job on every item, and delivers the results in input order as they come. They do not depend on `jobs`. */
export async function runBatch<Name extends TaskName>(
  job: Job<Name>,
  batches: Batches<Name>,
  jobs: number | undefined,
  deliver: Deliver<Name>,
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
        while (at < batch.length && performance.now() - started < SLICE_MS) results.push(run(batch[at++]));
        busy += performance.now() - started;
        deliver(results);
        if (threads > 1 && busy > POOL_AFTER_MS && at < batch.length) pool = await openPool(job, threads, deliver);
      }
      await pool?.send(batch.slice(at));
    }
    await pool?.drained();
  } finally {
    await pool?.close();
  }
}

interface Pool<Name extends TaskName> {
  /** Resolves once there is room for more. */
  send(items: readonly ItemOf<Name>[]): Promise<void>;
  drained(): Promise<void>;
  close(): Promise<void>;
}

async function openPool<Name extends TaskName>(
  job: Job<Name>,
  threads: number,
  deliver: Deliver<Name>,
): Promise<Pool<Name>> {
  const { Piscina } = await import('piscina');
  const piscina = new Piscina<Parcel<Name>, Returned<Name>>({
    ...workerEntry('batch-worker'),
    minThreads: threads,
    maxThreads: threads,
    // A second parcel waits at each thread, so that none idles while this one reads or writes.
    concurrentTasksPerWorker: 2,
    recordTiming: false,
  });
  const deliveries: Promise<void>[] = [];
  let parcelSize = 1;
  return {
    async send(items) {
      for (let at = 0; at < items.length; ) {
        const parcel = items.slice(at, at + parcelSize);
        at += parcel.length;
        const delivery = Promise.all([piscina.run({ job, items: parcel }), deliveries.at(-1)]).then(
          ([{ results, milliseconds }]) => {
            parcelSize = Math.ceil(Math.min(2 * parcelSize, (SLICE_MS * results.length) / milliseconds, 1000));
            deliver(results);
          },
        );
        // A failure surfaces where the delivery is awaited, not as an unhandled rejection before that.
        delivery.catch(() => {});
        deliveries.push(delivery);
        if (deliveries.length > threads * PARCELS_A_THREAD) await deliveries.shift();
      }
    },
    drained: async () => deliveries.at(-1),
    // Parcels still out after a failure come back to a closed pool, which is no second failure.
    close: () => piscina.on('error', () => {}).destroy(),
  };
}
