import { type ItemOf, type Job, prepare, type ResultOf, type TaskName } from './job.ts';

export interface Chunk<Name extends TaskName = TaskName> {
  readonly job: Job<Name>;
  readonly items: readonly ItemOf<Name>[];
}

export interface Returned<Name extends TaskName = TaskName> {
  readonly results: ResultOf<Name>[];
  readonly milliseconds: number;
}

/** A pool serves one job, so it is prepared once. */
let prepared: ReturnType<typeof prepare> | undefined;

export async function work({ job, items }: Chunk): Promise<Returned> {
  prepared ??= prepare(job);
  const run = await prepared;
  const started = performance.now();
  const results = items.map((item) => run(item));
  return { results, milliseconds: performance.now() - started };
}
