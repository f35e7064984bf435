import { fileURLToPath } from 'node:url';

/** The modules that run as worker threads, by the name that each has in the bundle. */
export const WORKERS = {
  'batch-worker': 'src/cli/batch/worker.ts',
  'engine-worker': 'src/ui/engine/worker.ts',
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
  const root = new URL(fromSource ? '../../' : '../', import.meta.url);
  const entry = new URL(fromSource ? WORKERS[name] : `dist/${name}.js`, root).href;
  return { filename: fileURLToPath(new URL('bin/worker.js', root)), workerData: { entry } };
}
