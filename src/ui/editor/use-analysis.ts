// What the editor learns of a copy from the worker thread: a slip in it or, while it is being set, how it stands.
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { SYMMETRIES } from '../../generator/draft.ts';
import type { Survey } from '../../generator/setting.ts';
import type { Grid } from '../../grid/grid.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import type { Slip } from '../../solver/slips.ts';
import { counted } from '../../step/wording.ts';
import { type Job, useJob } from '../engine/use-job.ts';
import { menu, type Question } from '../frame/prompt.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import { type Draft, written } from './draft.ts';
import type { Chore } from './jobs.ts';
import { isMisdrawn } from './outlining.ts';
import { gridOf } from './sheet.ts';

interface Check {
  readonly isRunning: boolean;
  /** What the last check found, as long as the copy is unchanged. */
  readonly slip?: Slip;
  /** The cells that it pointed to and that have not been changed since. */
  readonly cells: readonly number[];
  start(onDone: (slip: Slip | undefined) => void): void;
}

/** Looks for a slip in a copy: on request, or at once where its outlines cannot be right. A change ends the search. */
export function useCheck(copy: Grid): Check {
  const { notify } = useShell();
  const [asked, ask] = useState<{ copy: Grid; onDone?: (slip: Slip | undefined) => void }>();
  const [found, setFound] = useState<{ copy: Grid; slip?: Slip }>();
  const request = asked?.copy === copy ? asked : undefined;
  const { isRunning, result, failure } = useJob('slip', request || isMisdrawn(copy.rules) ? copy : undefined);
  if (result && result !== found?.slip) setFound({ copy, slip: result });
  // In the same frame as the slip is shown, so that no key comes between.
  useLayoutEffect(() => {
    if (isRunning || !request?.onDone) return;
    ask({ copy: request.copy });
    if (failure) notify(failure.message, 'bad');
    else request.onDone(result);
  }, [isRunning, request, result, failure, notify]);
  const isUnchanged = (cell: number): boolean =>
    found?.copy.rules === copy.rules &&
    found.copy.givens[cell] === copy.givens[cell] &&
    found.copy.entries[cell] === copy.entries[cell];
  return {
    isRunning,
    slip: result,
    cells: found?.slip?.cells.filter(isUnchanged) ?? [],
    start: (onDone) => ask({ copy, onDone }),
  };
}

export interface Setting {
  /** Why the copy is no puzzle yet, or why the search could not tell. */
  readonly fault?: string;
  /** Absent until it is known for the copy as it stands. */
  readonly survey?: Survey;
  /** The last that was known, so that the board does not flicker. */
  readonly shown?: Survey;
  readonly rating: Job<'rate'>;
  readonly isBusy: boolean;
  readonly menu: () => Question;
}

/** To cancel a job costs a thread, so none starts while the keys come quickly. */
const PAUSE_MS = 150;
const SCALES = ['hodoku', 'se'] as const;
/** What each chore did, and why it did nothing. */
const REPORTS = {
  withMissing: ['Added', 'Nothing is missing.'],
  withoutSpare: ['Removed', 'No given could go, with any partner that the symmetry gives it.'],
};

export function useSetting(draft: Draft, copy: Grid, apply: (draft: Draft) => void): Setting {
  const { ask, notify } = useShell();
  const { symmetry } = draft;
  const isOn = useIsActive() && symmetry !== undefined;
  const puzzle = useMemo(() => {
    const none = copy.givens.map(() => 0);
    return isOn ? orFault(() => gridOf({ ...copy, entries: none, candidates: none })) : undefined;
  }, [copy, isOn]);
  const [rested, setRested] = useState<typeof puzzle>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(puzzle), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [puzzle]);
  const grid = rested === puzzle && !(puzzle instanceof PuzzleError) ? puzzle : undefined;
  const [shown, show] = useState<{ survey?: Survey; rules: Grid['rules'] }>();
  const { result: survey, failure } = useJob('survey', grid, ({ result }) =>
    show({ survey: result, rules: copy.rules }),
  );
  const rating = useJob('rate', grid && survey?.solutions === 1 ? { grid, scales: SCALES, nested: false } : undefined);
  const fault = puzzle instanceof PuzzleError ? puzzle.message : failure?.message;

  const [asked, setAsked] = useState<{ copy: Grid; chore: Chore }>();
  const chore = useJob('chore', asked?.copy === copy ? asked.chore : undefined, ({ result: givens, failure }) => {
    setAsked(undefined);
    if (!asked || !givens) return notify(failure?.message ?? '', 'bad');
    const cells = [...givens.keys()].filter((cell) => givens[cell] !== copy.givens[cell]);
    apply(written(draft, cells, (_, cell) => ({ digit: givens[cell] })));
    const [did, idle] = REPORTS[asked.chore.chore];
    notify(cells.length > 0 ? `${did} ${counted(cells.length, 'given')}. u undoes that.` : idle, 'good');
  });
  const start = (name: Chore['chore']): void => {
    const sound = orFault(() => gridOf(copy));
    if (sound instanceof PuzzleError) notify(sound.message);
    else setAsked({ copy, chore: { chore: name, grid: sound, symmetry: symmetry ?? 'none' } });
    apply({ ...draft, symmetry: symmetry ?? 'none' });
  };
  const symmetries = SYMMETRIES.map((each) => [each[0], each, () => apply({ ...draft, symmetry: each })] as const);
  return {
    fault,
    survey,
    shown: isOn && !fault && shown?.rules === copy.rules ? shown.survey : undefined,
    rating,
    isBusy: chore.isRunning || rating.isRunning || (isOn && !survey && !fault),
    menu: () =>
      menu('Set:', [
        ['s', symmetry ? 'stop setting' : 'start', () => apply({ ...draft, symmetry: symmetry ? undefined : 'none' })],
        ['y', 'symmetry', () => ask(menu('Symmetry:', symmetries))],
        ['r', 'remove spare', () => start('withoutSpare')],
        ['a', 'add missing', () => start('withMissing')],
      ]),
  };
}
