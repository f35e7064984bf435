import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { loadPipeline } from '../../system/pipeline-spec.ts';
import { JOBS, type JobContext } from './jobs.ts';
import type { Failure, Reply, Request } from './messages.ts';

// The keys come first when cores are short. Only Linux keeps a priority for each thread.
if (process.platform === 'linux' && getPriority() === 0) setPriority(5);

let pipeline: ReturnType<typeof loadPipeline> | undefined;

function send(reply: Reply): void {
  parentPort?.postMessage(reply);
}

function failureOf(error: unknown): Failure {
  if (error instanceof PuzzleError) return { message: error.message, code: error.code, details: error.details };
  return { message: error instanceof Error ? error.message : String(error) };
}

parentPort?.on('message', async ({ name, input }: Request) => {
  try {
    pipeline ??= loadPipeline(workerData.pipeline);
    const job = JOBS[name] as (input: unknown, context: JobContext) => unknown;
    const result = await job(input, { ...(await pipeline), emit: (step) => send({ kind: 'step', step }) });
    send({ kind: 'result', result });
  } catch (error) {
    send({ kind: 'failure', failure: failureOf(error) });
  }
});
