import type { Task, Tell } from './task.ts';

/** Every task by name, so that a worker can load the one it is given. */
const TASKS = {
  rate: () => import('./rate-task.ts'),
  check: () => import('./check-task.ts'),
  select: () => import('./select-task.ts'),
  generate: () => import('./generate-task.ts'),
};

export type TaskName = keyof typeof TASKS;

type Loaded<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>['task'];
type SettingsOf<Name extends TaskName> = Parameters<Loaded<Name>>[0];
export type ItemOf<Name extends TaskName> = Parameters<Awaited<ReturnType<Loaded<Name>>>>[0];
export type ResultOf<Name extends TaskName> = ReturnType<Awaited<ReturnType<Loaded<Name>>>>;

export type Deliver<Name extends TaskName> = (results: ResultOf<Name>[]) => void;

/** How much work goes between two deliveries, or into one chunk for a worker. */
export const SLICE_MS = 50;

export interface Job<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly settings: SettingsOf<Name>;
}

export async function prepare<Name extends TaskName>({
  name,
  settings,
}: Job<Name>): Promise<(item: ItemOf<Name>, tell?: Tell) => ResultOf<Name>> {
  const { task } = await TASKS[name]();
  return (task as Task<SettingsOf<Name>, ItemOf<Name>, ResultOf<Name>>)(settings);
}
