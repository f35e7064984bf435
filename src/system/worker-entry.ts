import { fileURLToPath } from 'node:url';

/** The modules that run as worker threads. Each is an entry of the bundle, under this name. */
export const WORKERS = {
  'batch-worker': 'src/cli/batch/worker.ts',
  'engine-worker': 'src/ui/engine/worker.ts',
} as const;

interface WorkerEntry {
  /** The file to start the thread on. */
  readonly filename: string;
  /** Must be part of the thread's `workerData`. */
  readonly workerData: { readonly entry: { readonly name: string; readonly source: string } };
}

/** How to start a worker. Like the command, it runs from the bundle if there is one, and otherwise from source. */
export function workerEntry(name: keyof typeof WORKERS): WorkerEntry {
  const filename = fileURLToPath(new URL('../../bin/worker.js', import.meta.url));
  return { filename, workerData: { entry: { name, source: WORKERS[name] } } };
}
