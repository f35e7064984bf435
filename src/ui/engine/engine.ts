import { Worker } from 'node:worker_threads';
import type { ErrorDetails } from '../../grid/puzzle-error.ts';
import type { Path } from '../../solver/paths/names.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import type { PipelineSpec } from '../../system/pipeline-spec.ts';
import type { TechniqueSettings } from '../../system/settings.ts';
import { workerEntry } from '../../system/worker-entry.ts';
import type { JobInput, JobName, JobResult, JobStep } from './jobs.ts';

export interface Request {
  readonly name: JobName;
  readonly input: unknown;
  readonly settings: TechniqueSettings | undefined;
  readonly path: Path;
}

/** An error as plain data. Only a PuzzleError has a code. */
export interface Failure {
  readonly message: string;
  readonly code?: string;
  readonly details?: ErrorDetails;
}

/** A job sends any number of steps, and then one result or failure. */
export type Reply =
  | { readonly kind: 'step'; readonly step: ExplainedStep }
  | { readonly kind: 'result'; readonly result: unknown }
  | { readonly kind: 'failure'; readonly failure: Failure };

interface JobListener<Name extends JobName> {
  /** The first step comes at once and the rest in batches, so that a fast solve costs few frames. */
  readonly onSteps?: (steps: readonly JobStep<Name>[]) => void;
  readonly onResult: (result: JobResult<Name>) => void;
  readonly onFailure: (failure: Failure) => void;
}

const BATCH_MS = 250;

/** Runs jobs on worker threads, one thread a job, so that no job waits for another and the keys wait for none. */
export class Engine {
  private readonly pipeline: PipelineSpec;
  private readonly idle: Worker[] = [];
  private choices: Pick<Request, 'settings' | 'path'> = { settings: undefined, path: 'easiest' };

  constructor(pipeline: PipelineSpec) {
    this.pipeline = pipeline;
  }

  /** Sets the techniques and the path of the jobs to come. */
  follow(settings: TechniqueSettings | undefined, path: Path): void {
    this.choices = { settings, path };
  }

  /** Starts a thread ahead of the first job. */
  warmUp(): void {
    if (this.idle.length === 0) this.idle.push(this.spawn());
  }

  /** Returns the way to cancel the job, after which its listener hears nothing. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>, listener: JobListener<Name>): () => void {
    const worker = this.idle.pop() ?? this.spawn();
    const batch: JobStep<Name>[] = [];
    let sent = 0;
    let isRunning = true;
    const flush = (): void => {
      if (batch.length > 0) listener.onSteps?.(batch.splice(0));
    };
    const timer = setInterval(flush, BATCH_MS);
    const stop = (): void => {
      isRunning = false;
      clearInterval(timer);
      worker.off('message', onReply).off('error', onError);
    };
    const onError = ({ message }: Error): void => {
      stop();
      listener.onFailure({ message });
    };
    const onReply = (reply: Reply): void => {
      if (reply.kind === 'step') {
        batch.push(reply.step as JobStep<Name>);
        if (sent++ === 0) flush();
        return;
      }
      stop();
      this.idle.push(worker);
      flush();
      if (reply.kind === 'result') listener.onResult(reply.result as JobResult<Name>);
      else listener.onFailure(reply.failure);
    };
    worker.on('message', onReply).on('error', onError);
    worker.postMessage({ name, input, ...this.choices } satisfies Request);
    return () => {
      if (!isRunning) return;
      stop();
      void worker.terminate();
    };
  }

  close(): void {
    for (const worker of this.idle.splice(0)) void worker.terminate();
  }

  private spawn(): Worker {
    const { filename, workerData } = workerEntry('engine-worker');
    // Whatever a plug-in prints is kept off the screen.
    const worker = new Worker(filename, {
      workerData: { ...workerData, pipeline: this.pipeline },
      stdout: true,
      stderr: true,
    });
    // A thread that fails while idle is dropped; the next job starts another, and reports the fault.
    worker.on('error', () => {
      if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    });
    return worker;
  }
}
