import { fileURLToPath } from 'node:url';

/** The modules that run as worker threads. */
export const WORKERS = {
  'batch-worker': { source: 'src/cli/batch/worker.ts', bundled: 'dist/quick/worker.cjs' },
  'engine-worker': { source: 'src/ui/engine/worker.ts', bundled: 'dist/engine/worker.js' },
} as const;

export interface WorkerEntry {
  /** The file to start the thread on. */
  readonly filename: string;
  /** Must be part of the thread's `workerData`. */
  readonly workerData: { readonly entry: string };
}

/** How to start a worker so that it runs as this thread does: from the bundle, or from source. */
export function workerEntry(name: keyof typeof WORKERS): WorkerEntry {
  const fromSource = import.meta.url.endsWith('.ts');
  const root = new URL('../../', import.meta.url);
  const entry = new URL(WORKERS[name][fromSource ? 'source' : 'bundled'], root).href;
  return { filename: fileURLToPath(new URL('bin/worker.js', root)), workerData: { entry } };
}
