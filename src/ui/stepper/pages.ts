import { printable } from '../../formats/printable.ts';
import { parseCell } from '../../grid/cell-names.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Status } from '../../solver/solve.ts';
import { isSingleStep } from '../../step/technique.ts';
import { counted } from '../../step/wording.ts';
import type { BoardView } from '../board/view.ts';
import type { Failure } from '../engine/engine.ts';
import type { Rows } from '../frame/list.tsx';
import type { Note } from '../frame/note.tsx';
import { sayPuzzle, sayRules } from '../puzzle-text.ts';
import type { Theme } from '../theme.ts';
import { isRoutine, lastPage, pageOf, type StepLog, type StepperState, stepsTaken } from './state.ts';
import { stepNote, stepRows } from './step.ts';

const ENDINGS: Readonly<Record<Status, { title: string; text: string }>> = {
  solved: { title: 'Solved', text: '' },
  stalled: { title: 'Stalled', text: 'None of the techniques in use applies at the end.' },
  multiple: {
    title: 'Many solutions',
    text: 'This puzzle has more than one solution: a given may be missing. The steps hold in all of them, and then stop.',
  },
  limit: { title: 'Stopped', text: 'The solve reached its limit of work or time before the end.' },
};

const CUT_SHORT = 'A search was cut short, so a simpler step may have been missed.';

/** Whether the fault lies in the entries or pencil marks, and not in the puzzle. */
export function canMend({ failure }: StepLog): boolean {
  return failure?.code === 'wrong-entry' || failure?.code === 'true-candidate-missing';
}

function faultyCells({ details }: Failure, size: number): number[] {
  const names = Array.isArray(details?.cells) ? details.cells : [];
  return names.flatMap((name) => parseCell(String(name), size) ?? []);
}

export function viewOf(state: StepperState): BoardView {
  const { log } = state;
  const grid = log.grids[stepsTaken(state)];
  const step = log.steps[pageOf(state) - 1];
  const clashes = log.failure && faultyCells(log.failure, grid.rules.size);
  return { grid, picture: step?.picture, effects: step, clashes };
}

function summary({ steps }: StepLog): string {
  const hard = steps.filter((step) => !isSingleStep(step));
  const guesses = steps.filter((step) => !step.proof).length;
  if (steps.length === 0) return 'There is no step to take.';
  if (hard.length === 0) return `${counted(steps.length, 'step')}, and nothing but singles.`;
  const hardest = hard.reduce((best, step) => (step.score > best.score ? step : best));
  const guessed = guesses > 0 ? `, with ${counted(guesses, 'guess', 'guesses')}` : '';
  return (
    `${counted(steps.length, 'step')}, ${hard.length} of them beyond singles${guessed}. ` +
    `The hardest is step ${steps.indexOf(hardest) + 1}, ${hardest.name}.`
  );
}

function outcomeText(theme: Theme, { log, isAmbiguous }: StepperState): string[] {
  if (!log.outcome) return [...(isAmbiguous ? [theme.warning(ENDINGS.multiple.text)] : []), theme.muted('Solving…')];
  const { status, truncated } = log.outcome;
  const warnings = [ENDINGS[status].text, truncated ? CUT_SHORT : ''].filter(Boolean);
  return [...warnings.map((text) => theme.warning(text)), summary(log)];
}

function invitation(theme: Theme, log: StepLog): string[] {
  const { steps } = log;
  const hard = steps.every((step) => isRoutine(log, step)) ? '' : `, ${theme.accent('n')} for the first hard one,`;
  const text = `Press ${theme.accent('→')} for the first step${hard} or ${theme.accent('Space')} to watch.`;
  return steps.length > 0 ? [text] : [];
}

function failureNote(theme: Theme, log: StepLog, { code, message }: Failure): Note {
  const offer = `Press ${theme.accent('Enter')} to go on from full candidates, with any wrong entries taken out.`;
  const title = canMend(log) ? 'A mistake in this position' : code ? 'This cannot be solved' : 'The solver failed';
  return {
    title: theme.bad(title),
    paragraphs: [
      theme.lit(printable(message)),
      ...(canMend(log) ? [offer] : code ? [`Press ${theme.accent('E')} to edit the puzzle.`] : []),
    ],
  };
}

export function noteOf(theme: Theme, state: StepperState): Note {
  const { log } = state;
  const page = pageOf(state);
  const [start] = log.grids;
  const step = log.steps[page - 1];
  if (step) {
    const note = stepNote(theme, step);
    const mayBeNeedless = !step.proof && log.outcome?.truncated;
    return mayBeNeedless ? { ...note, paragraphs: [...note.paragraphs, theme.warning(CUT_SHORT)] } : note;
  }
  if (log.failure && page === lastPage(state)) return failureNote(theme, log, log.failure);
  if (page > 0 && log.outcome) {
    const title = theme[log.outcome.status === 'solved' ? 'good' : 'warning'](ENDINGS[log.outcome.status].title);
    return { title, paragraphs: outcomeText(theme, state) };
  }
  if (page > 0) return { title: `Step ${page}`, paragraphs: [theme.muted(`Looking for it on the ${log.path} path…`)] };
  return {
    title: sayPuzzle(start),
    paragraphs: [...outcomeText(theme, state), ...invitation(theme, log), ...sayRules(start)],
  };
}

/** A row for each page. A step that the user chose has a star. */
export function rowsOf(theme: Theme, state: StepperState): Rows {
  const { steps, grids, chosen, outcome } = state.log;
  const stepRow = stepRows(theme, layoutOf(grids[0].rules), steps);
  const ending = state.solving ? 'Solving…' : ENDINGS[outcome?.status ?? 'limit'].title;
  const row = (page: number, width: number): string =>
    steps[page - 1]
      ? stepRow(steps[page - 1], `${chosen.includes(page) ? '*' : ''}${page}`, width)
      : theme.muted(`    ${page === 0 ? 'Start' : ending}`);
  return { count: lastPage(state) + 1, selected: pageOf(state), row };
}
