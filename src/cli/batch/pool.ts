import { Piscina } from 'piscina';
import { workerEntry } from '../../system/worker-entry.ts';
import { type Deliver, type ItemOf, type Job, SLICE_MS, type TaskName } from './job.ts';
import type { Chunk, Returned } from './worker.ts';

/** Chunks out at once for each thread: enough that one slow puzzle idles nobody, few enough to keep memory flat. */
const CHUNKS_A_THREAD = 16;

export interface Pool<Name extends TaskName> {
  /** Resolves once there is room for more. */
  send(items: readonly ItemOf<Name>[]): Promise<void>;
  drained(): Promise<void>;
  close(): Promise<void>;
}

export function openPool<Name extends TaskName>(job: Job<Name>, threads: number, deliver: Deliver<Name>): Pool<Name> {
  const piscina = new Piscina<Chunk<Name>, Returned<Name>>({
    ...workerEntry('batch-worker'),
    minThreads: threads,
    maxThreads: threads,
    // A second chunk waits at each thread, so that none idles while this one reads or writes.
    concurrentTasksPerWorker: 2,
    recordTiming: false,
  });
  const deliveries: Promise<void>[] = [];
  let chunkSize = 1;
  return {
    async send(items) {
      for (let at = 0; at < items.length; ) {
        const chunk = items.slice(at, at + chunkSize);
        at += chunk.length;
        const delivery = Promise.all([piscina.run({ job, items: chunk }), deliveries.at(-1)]).then(
          ([{ results, milliseconds }]) => {
            chunkSize = Math.ceil(Math.min(2 * chunkSize, (SLICE_MS * results.length) / milliseconds, 1000));
            deliver(results);
          },
        );
        // A failure surfaces where the delivery is awaited, not as an unhandled rejection before that.
        delivery.catch(() => {});
        deliveries.push(delivery);
        if (deliveries.length > threads * CHUNKS_A_THREAD) await deliveries.shift();
      }
    },
    drained: async () => deliveries.at(-1),
    // Chunks still out after a failure come back to a closed pool, which is no second failure.
    close: () => piscina.on('error', () => {}).destroy(),
  };
}
