// The editor's side of setting a puzzle: the analysis as it comes in, and the chores.
import { useEffect, useMemo, useState } from 'react';
import { SYMMETRIES } from '../../generator/draft.ts';
import type { Survey } from '../../generator/setting.ts';
import type { Grid } from '../../grid/grid.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { counted } from '../../step/wording.ts';
import { type Job, useJob } from '../engine/use-job.ts';
import type { Question } from '../frame/prompt.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import type { Chore } from '../home/jobs.ts';
import { type Draft, written } from './draft.ts';
import { menu } from './keys.ts';
import { gridOf } from './sheet.ts';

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
  const { result: survey, failure } = useJob('survey', grid);
  const [shown, show] = useState<{ survey: Survey; rules: Grid['rules'] }>();
  if (survey && survey !== shown?.survey) show({ survey, rules: copy.rules });
  const rating = useJob('rate', grid && survey?.solutions === 1 ? { grid, scales: SCALES, nested: false } : undefined);
  const fault = puzzle instanceof PuzzleError ? puzzle.message : failure?.message;

  const [asked, setAsked] = useState<{ copy: Grid; chore: Chore }>();
  const chore = useJob('chore', asked?.copy === copy ? asked.chore : undefined);
  useEffect(() => {
    if (!asked || chore.isRunning) return;
    setAsked(undefined);
    if (chore.failure) notify(chore.failure.message, 'bad');
    const givens = chore.result;
    if (!givens) return;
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
