import type { Place, Reading } from '../../formats/reading.ts';
import { writeDigits, writeLabelled } from '../../formats/write.ts';
import { type Candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { createGrid, digitLine, type Grid, hasOwnMarks } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { PuzzleError } from '../../grid/puzzle-error.ts';
import { type Checked, type CheckOptions, checkPuzzle, toCheckObject } from '../../library/checking.ts';
import { noSolution } from '../../solver/examine.ts';
import { sayTally, slipInGivens } from '../../solver/slips.ts';
import { type Limits, running } from '../../step/budget.ts';
import { counted, sayCandidate, sayCells, sayList } from '../../step/wording.ts';
import {
  failure,
  failureLine,
  jsonLine,
  type Outcome,
  puzzleLine,
  sayHowToMarkEntries,
  sayPlace,
  saySize,
} from '../outcome.ts';
import type { Task } from './task.ts';
import { onPuzzles, type SentReading } from './task.ts';

export interface CheckSettings extends CheckOptions {
  /** `report` is for one puzzle, `line` for each of many. */
  readonly form: 'json' | 'report' | 'line';
  readonly file: string | undefined;
}

const VERDICTS = ['no solution', 'one solution', 'many solutions'];
const DIFFERENCES_NAMED = 12;

export const task: Task<CheckSettings, SentReading, Outcome> = async ({ limits, form, file, ...options }) => {
  const write = { json: asJson, report: asReport, line: asLine }[form];
  const fail = (reading: Reading, error: PuzzleError): Outcome =>
    form === 'line' ? failureLine(reading, error) : failure(reading, error, form === 'json', file);
  return onPuzzles(fail, (grid, reading) => {
    const timed = running(limits);
    const result = checkPuzzle(grid, { ...options, limits: timed });
    // A report has room for this. Where there is a line a puzzle, it is too plain a fault to pass over.
    const tally = form !== 'report' && result.solutions.length === 0 && sayTally(layoutOf(grid.rules));
    const warning = tally ? sayPlace(reading, file) + tally : undefined;
    return { text: write(grid, result, reading, timed), warning, failed: result.solutions.length !== 1 };
  });
};

function asJson(grid: Grid, result: Checked, place: Place, limits: Limits): string {
  return jsonLine(grid, place, toCheckObject(grid, result, limits));
}

function asLine(grid: Grid, { solutions, guesses, add, spare }: Checked, { line, label }: Place): string {
  const verdict = solutions.length === 1 ? VERDICTS[1] : `${VERDICTS[solutions.length]} (line ${line})`;
  const found = add?.length ? [`add ${sayGivens(grid, add)}`] : solutions.map(digitLine);
  if (spare) found.push(`spare: ${spare.map((cell) => layoutOf(grid.rules).nameOf[cell]).join(' ') || 'none'}`);
  const fields = [digitLine(grid.givens), verdict, ...found, counted(guesses, 'guess', 'guesses')];
  return (label ? [...fields, label] : fields).join('  ');
}

function asReport(grid: Grid, { solutions, guesses, add, spare }: Checked, { label }: Place, limits: Limits): string {
  const layout = layoutOf(grid.rules);
  const effort = `The search took ${counted(guesses, 'guess', 'guesses')}.`;
  const grids = solutions.map((values) => writeDigits(layout, values));
  if (solutions.length === 1) return `The puzzle has one solution. ${effort}${saySpare(grid, spare)}\n\n${grids[0]}`;
  const several = `The puzzle has more than one solution.${saySize(grid)}`;
  if (add) {
    const givens = add.reduce((before, given) => before.with(cellOf(given), digitOf(given)), grid.givens);
    const position = createGrid({ ...grid, givens });
    const isStarted = position.entries.some(Boolean) || hasOwnMarks(position);
    const repaired = isStarted ? writeLabelled(position, 'json', label) : puzzleLine(position, label);
    return [
      `${several}\nIt has exactly one if you add ${sayGivens(grid, add)}:`,
      writeDigits(layout, givens),
      repaired,
    ].join('\n\n');
  }
  const advice = slipInGivens(grid, solutions.length, limits).message;
  if (solutions.length === 0)
    return `${noSolution(grid).message}${saySize(grid)} ${effort}\n${advice}${sayHowToMarkEntries(grid)}`;
  const differing = [...solutions[0].keys()].filter((cell) => solutions[0][cell] !== solutions[1][cell]);
  const where = differing.length > DIFFERENCES_NAMED ? `${differing.length} cells` : sayCells(layout, differing);
  const lines = [
    `${several} ${effort}`,
    advice,
    'If you made it, --repair finds givens to add.',
    `Here are two solutions, which differ in ${where}.`,
  ];
  return [lines.join('\n'), ...grids].join('\n\n');
}

function saySpare({ rules }: Grid, spare: readonly number[] | undefined): string {
  if (!spare) return '';
  if (spare.length === 0) return '\nNo given is spare.';
  const cells = sayCells(layoutOf(rules), spare, 'or');
  return spare.length > 1 ? `\nAny one of these givens could go: ${cells}.` : `\nThe given in ${cells} could go.`;
}

function sayGivens({ rules }: Grid, givens: readonly Candidate[]): string {
  return sayList(givens.map((given) => sayCandidate(layoutOf(rules), given)));
}
