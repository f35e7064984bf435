import { useEffect, useState } from 'react';
import { useShell } from '../frame/shell.ts';
import type { JobInput, JobName, JobResult, JobStep } from './jobs.ts';
import type { Failure } from './messages.ts';

export interface Job<Name extends JobName> {
  readonly isRunning: boolean;
  /** The steps so far. */
  readonly steps: readonly JobStep<Name>[];
  readonly result?: JobResult<Name>;
  readonly failure?: Failure;
}

const NO_STEPS: readonly never[] = [];

/** Runs a job for as long as its input stays the same object, and none while it is undefined. */
export function useJob<Name extends JobName>(name: Name, input: JobInput<Name> | undefined): Job<Name> {
  const { engine } = useShell();
  const [latest, setLatest] = useState<{ input: unknown; job: Job<Name> }>();
  useEffect(() => {
    if (input === undefined) return undefined;
    let job: Job<Name> = { isRunning: true, steps: NO_STEPS };
    const update = (change: Partial<Job<Name>>): void => {
      job = { ...job, ...change };
      setLatest({ input, job });
    };
    return engine.run(name, input, {
      onSteps: (steps) => update({ steps: [...job.steps, ...steps] }),
      onResult: (result) => update({ isRunning: false, result }),
      onFailure: (failure) => update({ isRunning: false, failure }),
    });
  }, [engine, name, input]);
  return latest && latest.input === input ? latest.job : { isRunning: input !== undefined, steps: NO_STEPS };
}
