import { useEffect, useReducer } from 'react';
import type { Progress } from '../../learn/progress.ts';
import { ProgressStore } from '../../system/progress-store.ts';
import { useIsActive, useShell } from '../frame/shell.ts';

export interface Learner {
  readonly progress: Progress;
  /** Writes to the record, and tells of any trouble. */
  record(write: (store: ProgressStore, now: Date) => void): void;
  recordLesson(id: string): void;
}

let shared: ProgressStore | undefined;

/** One for the whole run, which has one file. */
export function progressStore(): ProgressStore {
  shared ??= new ProgressStore();
  return shared;
}

/** The learner's progress, read again whenever this screen comes to the top. It tells of any trouble with the files. */
export function useProgress(): Learner {
  const { open, notify } = useShell();
  const isActive = useIsActive();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const store = progressStore();
  useEffect(() => {
    if (!isActive) return;
    store.refresh();
    redraw();
    // These name a file, which the footer has no room for.
    const text = store.takeWarnings().join(' ');
    if (text) open({ screen: 'message', title: 'Your progress', text });
  }, [store, isActive, open]);
  const record: Learner['record'] = (write) => {
    write(store, new Date());
    for (const warning of store.takeWarnings()) notify(warning);
    redraw();
  };
  return {
    progress: store.progress(new Date()),
    record,
    recordLesson: (id) => record((_, now) => store.recordLesson(id, now)),
  };
}
