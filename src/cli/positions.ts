import { isatty } from 'node:tty';
import { quoted } from '../formats/printable.ts';
import type { Reading } from '../formats/reading.ts';
import { parseCell } from '../grid/cell-names.ts';
import { MAX_SIZE } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Position } from '../solver/position.ts';
import { slipInGivens } from '../solver/slips.ts';
import { running } from '../step/budget.ts';
import type { Pipeline } from '../system/pipeline-spec.ts';
import type { Source } from '../system/source.ts';
import { answerEach, type Outcome, sayPlace, saySize } from './outcome.ts';
import { UsageError } from './usage-error.ts';

const MULTIPLE =
  'The puzzle has more than one solution. Only steps that hold in all of them are given; `stepdoku check` shows two.';

/**
 * Opens each puzzle in turn for a command that gives steps. It shows on a terminal that a long search is alive, and
 * says so where a puzzle has several solutions.
 */
export async function answerPositions(
  source: Source,
  { techniques, limits }: Pick<Pipeline, 'techniques' | 'limits'>,
  json: boolean | undefined,
  answer: (position: Position, reading: Reading) => Outcome,
): Promise<void> {
  const progress = isatty(2) ? await import('./progress.ts') : undefined;
  // Looking for a slip costs more than the steps, so a file gets that advice for its first such puzzle alone.
  let isAdviceDue = !json;
  await answerEach(source, json, (grid, reading) => {
    const timed = running(limits);
    const bar = progress && new progress.ProgressBar('');
    let doing = 'Counting the solutions';
    const onWork = bar && ((): void => bar.show(0, undefined, `${doing} (Ctrl-C stops)`));
    try {
      const position = Position.open(grid, techniques, { limits: { ...timed, onWork } });
      doing = 'Looking for steps';
      const outcome = answer(position, reading);
      if (position.uniqueness.kind !== 'multiple') return outcome;
      const advice = isAdviceDue ? ` ${slipInGivens(grid, 2, timed).message}` : '';
      isAdviceDue = false;
      const warning = `${sayPlace(reading, source.name)}${MULTIPLE}${saySize(grid)}${advice}`;
      return { ...outcome, warning: [warning, outcome.warning].filter(Boolean).join(' '), failed: true };
    } finally {
      bar?.clear();
    }
  });
}

/** Refuses a name that is a cell of no grid. */
export function checkCellName(name: string): string {
  if (parseCell(name, MAX_SIZE) !== undefined) return name;
  throw new UsageError(`${quoted(name)} is no cell. Write row 4, column 7 as r4c7.`);
}

/** Throws a PuzzleError if this grid is too small for the cell, or for the digit asked about. */
export function cellIn({ rules: { size } }: Grid, name: string, digit = 0): number {
  const cell = parseCell(name, size);
  if (cell !== undefined && digit <= size) return cell;
  throw new PuzzleError('off-the-grid', `This grid has only ${size} rows, columns and digits.`);
}
