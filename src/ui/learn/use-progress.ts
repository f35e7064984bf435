import { useEffect, useReducer } from 'react';
import type { DrillOutcome } from '../../learn/history.ts';
import type { Progress } from '../../learn/progress.ts';
import { ProgressStore } from '../../system/progress-store.ts';
import { useIsActive, useShell } from '../frame/shell.ts';

export interface Learner {
  readonly progress: Progress;
  recordLesson(id: string): void;
  recordDrill(id: string, outcome: DrillOutcome): void;
}

/** One for the whole run, which has one file. */
let shared: ProgressStore | undefined;

/** The learner's progress, read again whenever this screen comes to the top. It tells of any trouble with the files. */
export function useProgress(): Learner {
  const { open, notify } = useShell();
  const isActive = useIsActive();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  shared ??= new ProgressStore();
  const store = shared;
  useEffect(() => {
    if (!isActive) return;
    store.refresh();
    redraw();
    // These name a file, which the footer has no room for.
    const text = store.takeWarnings().join(' ');
    if (text) open({ screen: 'message', title: 'Your progress', text });
  }, [store, isActive, open]);
  const recorded = (): void => {
    for (const warning of store.takeWarnings()) notify(warning);
    redraw();
  };
  return {
    progress: store.progress(new Date()),
    recordLesson(id) {
      store.recordLesson(id, new Date());
      recorded();
    },
    recordDrill(id, outcome) {
      store.recordDrill(id, outcome, new Date());
      recorded();
    },
  };
}
