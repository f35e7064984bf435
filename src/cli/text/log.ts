import { writeDigits, writePuzzle } from '../../formats/write.ts';
import { hasOwnMarks, restarted } from '../../grid/grid.ts';
import { hodokuRating } from '../../rating/hodoku.ts';
import type { Log } from '../../solver/solve.ts';
import { guessesIn, isSingleStep } from '../../step/technique.ts';
import { counted } from '../../step/wording.ts';
import { numberedSteps } from './steps.ts';
import { style, wrapped } from './style.ts';

const REGION_KEY = 'The steps number the regions: A is region 1 (b1), B is region 2 (b2), and so on.';

/** A whole solve: the puzzle, its steps, where they end, and how it went. */
export function logText(log: Log, label: string | undefined): string {
  const start = writePuzzle(
    log.start,
    hasOwnMarks(log.start) || log.start.entries.some(Boolean) ? 'pencilmarks' : 'grid',
  );
  const end =
    log.end.openCount > 0
      ? writePuzzle(log.end.toGrid(), 'pencilmarks')
      : writeDigits(log.end.layout, log.end.values());
  const isSame = log.steps.length === 0 && log.end.openCount === 0;
  const parts = [
    label ? `${style.bold(label)}\n${start}` : start,
    log.start.rules.regions && log.steps.length > 0 ? REGION_KEY : '',
    numberedSteps(log.steps),
    isSame ? '' : end,
    wrapped(sayEnding(log)),
  ];
  return parts.filter(Boolean).join('\n\n');
}

export function sayEnding({ start, path = 'standard', status, steps, end, truncated, uniqueness }: Log): string {
  const taken = counted(steps.length, 'step');
  const open = `${counted(end.openCount, 'cell')} still open`;
  const cut = truncated ? ' Some searches were cut short, so a simpler step may have been missed.' : '';
  switch (status) {
    case 'multiple':
      return steps.length === 0 ? 'No step holds in all the solutions.' : `Stopped after ${taken}, with ${open}.`;
    case 'stalled':
      return `Stalled after ${taken}, with ${open}: no technique in use applies to this position.${cut}`;
    case 'limit': {
      const advice =
        uniqueness.kind === 'unknown'
          ? 'The search could not tell how many solutions there are.'
          : '--work-limit and --time-limit set the limit.';
      return `Stopped at the limit after ${taken}, with ${open}. ${advice}`;
    }
    case 'solved': {
      if (steps.length === 0) return 'The grid is already full, and correct: solved in no steps.';
      const beyond = steps.filter(({ technique }) => !isSingleStep(technique)).length;
      const guesses = guessesIn(steps);
      const how = `${beyond === 0 ? 'all of them singles' : `${beyond} beyond singles`}, with ${guesses === 0 ? 'no guess' : counted(guesses, 'guess', 'guesses')}`;
      const isBegun = String(start.candidates) !== String(restarted(start).candidates);
      const level = isBegun ? 'Level of what was left' : 'Level';
      const last = path === 'standard' ? `${level}: ${hodokuRating(steps).level}` : `Path: ${path}`;
      return `Solved in ${taken}, ${how}. ${last}.${cut}`;
    }
  }
}
