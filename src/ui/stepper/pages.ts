import { printable } from '../../formats/printable.ts';
import { parseCell } from '../../grid/cell-names.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Status } from '../../solver/solve.ts';
import { isSingleStep } from '../../step/technique.ts';
import { counted, grouped } from '../../step/wording.ts';
import type { BoardView } from '../board/view.ts';
import type { Failure } from '../engine/messages.ts';
import type { Rows } from '../frame/list.tsx';
import type { Note } from '../frame/note.tsx';
import { progressBar } from '../frame/text.ts';
import { sayPuzzle, sayRules } from '../puzzle-text.ts';
import type { Theme } from '../theme.ts';
import { lastPage, type Path, pageOf, type StepperState, stepsTaken } from './state.ts';
import { stepNote, stepRows, withCellsLit } from './step-text.ts';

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
export function canMend({ failure }: Path): boolean {
  return failure?.code === 'wrong-entry' || failure?.code === 'true-candidate-missing';
}

function faultyCells({ details }: Failure, size: number): number[] {
  const names = Array.isArray(details?.cells) ? details.cells : [];
  return names.flatMap((name) => parseCell(String(name), size) ?? []);
}

export function viewOf(state: StepperState): BoardView {
  const { path, digit, hideMarks } = state;
  const grid = path.grids[stepsTaken(state)];
  const step = path.steps[pageOf(state) - 1];
  const clashes = path.failure && faultyCells(path.failure, grid.rules.size);
  return { grid, picture: step?.picture, effects: step, digit, hideMarks, clashes };
}

function summary({ steps }: Path): string {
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

function outcomeText(theme: Theme, { path, isAmbiguous }: StepperState): string[] {
  if (!path.outcome) return [...(isAmbiguous ? [theme.warning(ENDINGS.multiple.text)] : []), theme.muted('Solving…')];
  const { status, truncated } = path.outcome;
  const warnings = [ENDINGS[status].text, truncated ? CUT_SHORT : ''].filter(Boolean);
  return [...warnings.map((text) => theme.warning(text)), summary(path)];
}

function invitation(theme: Theme, { steps }: Path): string[] {
  const hard = steps.every(isSingleStep) ? '' : `, ${theme.accent('n')} for the first hard one,`;
  const text = `Press ${theme.accent('→')} for the first step${hard} or ${theme.accent('Space')} to watch.`;
  return steps.length > 0 ? [text] : [];
}

function failureNote(theme: Theme, path: Path, { code, message }: Failure): Note {
  const offer = `Press ${theme.accent('Enter')} to go on from full candidates, with any wrong entries taken out.`;
  const title = canMend(path) ? 'A mistake in this position' : code ? 'This cannot be solved' : 'The solver failed';
  return {
    title: theme.bad(title),
    paragraphs: [withCellsLit(theme, printable(message)), ...(canMend(path) ? [offer] : [])],
  };
}

export function noteOf(theme: Theme, state: StepperState): Note {
  const { path } = state;
  const page = pageOf(state);
  const [start] = path.grids;
  const step = path.steps[page - 1];
  if (step) {
    const note = stepNote(theme, step);
    const mayBeNeedless = !step.proof && path.outcome?.truncated;
    return mayBeNeedless ? { ...note, paragraphs: [...note.paragraphs, theme.warning(CUT_SHORT)] } : note;
  }
  if (path.failure && page === lastPage(state)) return failureNote(theme, path, path.failure);
  if (page > 0 && path.outcome) {
    const title = theme[path.outcome.status === 'solved' ? 'good' : 'warning'](ENDINGS[path.outcome.status].title);
    return { title, paragraphs: outcomeText(theme, state) };
  }
  return {
    title: sayPuzzle(start),
    paragraphs: [...outcomeText(theme, state), ...invitation(theme, path), ...sayRules(start)],
  };
}

/** A row for each page. A step that the user chose has a star. */
export function logOf(theme: Theme, state: StepperState): Rows {
  const { steps, grids, chosen, outcome } = state.path;
  const stepRow = stepRows(theme, layoutOf(grids[0].rules), steps);
  const ending = state.solving ? 'Solving…' : ENDINGS[outcome?.status ?? 'limit'].title;
  const row = (page: number, width: number): string =>
    steps[page - 1]
      ? stepRow(steps[page - 1], `${chosen.includes(page) ? '*' : ''}${page}`, width)
      : theme.muted(`    ${page === 0 ? 'Start' : ending}`);
  return { count: state.solving ? steps.length + 2 : lastPage(state) + 1, selected: pageOf(state), row };
}

/** Where the user is in the log, or while the solver works, how much of the grid it has filled. */
export function statusOf(theme: Theme, state: StepperState, width: number): string {
  const { steps, grids } = state.path;
  const page = pageOf(state);
  const bar = (fraction: number): string => progressBar(theme, fraction, width < 100 ? 8 : 20);
  const playing = state.isPlaying ? theme.good('playing  ') : '';
  if (state.solving) {
    const [before, now] = [grids[0], grids[steps.length]].map((grid) => grid.candidates.filter(Boolean).length);
    const place = `step ${page} of ${steps.length}+`;
    return `${playing}${theme.warning('solving')}  ${theme.muted(place)}  ${bar(1 - now / Math.max(1, before))}`;
  }
  if (steps.length === 0) return '';
  const shown = Math.min(page, steps.length);
  const place = steps[page - 1] ? `step ${page} of ${grouped(steps.length)}` : counted(steps.length, 'step');
  return `${playing}${theme.muted(place)}  ${bar(shown / steps.length)}`;
}
