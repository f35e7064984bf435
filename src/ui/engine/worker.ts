import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { loadPipeline, type Pipeline } from '../../system/pipeline-spec.ts';
import type { Failure, Reply, Request } from './engine.ts';
import { JOBS, type JobContext } from './jobs.ts';

// The keys come first when cores are short. Only Linux keeps a priority for each thread.
if (process.platform === 'linux' && getPriority() === 0) setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

const pipelines = new Map<string, Promise<Pipeline>>();

function pipelineWith(settings: Request['settings']): Promise<Pipeline> {
  const key = JSON.stringify(settings ?? null);
  const pipeline = pipelines.get(key) ?? loadPipeline({ ...workerData.pipeline, settings });
  pipelines.set(key, pipeline);
  return pipeline;
}

function send(reply: Reply): void {
  parentPort?.postMessage(reply);
}

function failureOf(error: unknown): Failure {
  if (error instanceof PuzzleError) return { message: error.message, code: error.code, details: error.details };
  return { message: error instanceof Error ? error.message : String(error) };
}

parentPort?.on('message', async ({ name, input, settings, path }: Request) => {
  try {
    const [pipeline, usual] = [await pipelineWith(settings), await pipelineWith(undefined)];
    const job = JOBS[name] as (input: unknown, context: JobContext) => unknown;
    const result = await job(input, {
      ...pipeline,
      usualTechniques: usual.techniques,
      path,
      emit: (step) => send({ kind: 'step', step }),
    });
    send({ kind: 'result', result });
  } catch (error) {
    send({ kind: 'failure', failure: failureOf(error) });
  }
});
