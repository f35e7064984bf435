import { parentPort, workerData } from 'node:worker_threads';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { loadPipeline } from '../../system/pipeline-spec.ts';
import { JOBS, type JobContext } from './jobs.ts';
import type { Failure, Reply, Request } from './messages.ts';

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
