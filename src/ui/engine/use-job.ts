import { useEffect, useEffectEvent, useState } from 'react';
import { useShell } from '../frame/shell.ts';
import type { Failure } from './engine.ts';
import type { JobInput, JobName, JobResult, JobStep } from './jobs.ts';

export interface Job<Name extends JobName> {
  readonly isRunning: boolean;
  /** The steps so far. */
  readonly steps: readonly JobStep<Name>[];
  readonly result?: JobResult<Name>;
  readonly failure?: Failure;
}

const NO_STEPS: readonly never[] = [];

function hasSameFields(a: object | undefined, b: object | undefined): boolean {
  if (!a || !b) return a === b;
  const [before, now] = [new Map(Object.entries(a)), Object.entries(b)];
  return before.size === now.length && now.every(([key, value]) => before.get(key) === value);
}

/**
 * Runs a job for as long as the fields of its input stay the same values, and none while it is undefined. What `onEnd`
 * changes is drawn in the same frame as the result, so that no key comes between.
 */
export function useJob<Name extends JobName>(
  name: Name,
  wanted: JobInput<Name> | undefined,
  onEnd?: (job: Job<Name>) => void,
): Job<Name> {
  const { engine } = useShell();
  const [held, hold] = useState(wanted);
  const input = hasSameFields(held, wanted) ? held : wanted;
  if (input !== held) hold(input);
  const [latest, setLatest] = useState<{ input: unknown; job: Job<Name> }>();
  const end = useEffectEvent((about: unknown, job: Job<Name>) => about === input && onEnd?.(job));
  useEffect(() => {
    if (input === undefined) return undefined;
    let job: Job<Name> = { isRunning: true, steps: NO_STEPS };
    const update = (change: Partial<Job<Name>>): void => {
      job = { ...job, ...change };
      setLatest({ input, job });
      if (!job.isRunning) end(input, job);
    };
    return engine.run(name, input, {
      onSteps: (steps) => update({ steps: [...job.steps, ...steps] }),
      onResult: (result) => update({ isRunning: false, result }),
      onFailure: (failure) => update({ isRunning: false, failure }),
    });
  }, [engine, name, input]);
  return latest && latest.input === input ? latest.job : { isRunning: input !== undefined, steps: NO_STEPS };
}
