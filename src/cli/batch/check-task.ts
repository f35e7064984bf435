import { writeDigits } from '../../formats/write.ts';
import { digitLine, type Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { toSuspectObject } from '../../library/suspect-object.ts';
import { clueDomains, firstMistake, noSolution } from '../../solver/examine.ts';
import { plainSearch } from '../../solver/search/plain.ts';
import { type SearchResult, search } from '../../solver/search/search.ts';
import { slipInGivens, withSlip } from '../../solver/slips.ts';
import { counted, sayCells } from '../../step/wording.ts';
import { attempt, failure, failureLine, jsonLine, type Outcome, type Place, saySize } from '../outcome.ts';
import { received, type SentReading } from './sent-reading.ts';
import type { Task } from './task.ts';

export interface CheckSettings {
  readonly method: 'candidates' | 'plain';
  /** `report` is for one puzzle, `line` for each of many. */
  readonly form: 'json' | 'report' | 'line';
  readonly file: string | undefined;
}

const VERDICTS = ['no solution', 'one solution', 'many solutions'];
const DIFFERENCES_NAMED = 12;

export const task: Task<CheckSettings, SentReading, Outcome> = async ({ method, form, file }) => {
  const write = { json: asJson, report: asReport, line: asLine }[form];
  return (item) => {
    const reading = received(item);
    return attempt(
      reading,
      (grid): Outcome => {
        const result = count(grid, method);
        return { text: write(grid, result, reading), failed: result.solutions.length !== 1 };
      },
      (error) => (form === 'line' ? failureLine(reading, error) : failure(reading, error, form === 'json', file)),
    );
  };
};

function count(grid: Grid, method: CheckSettings['method']): SearchResult {
  const result = (method === 'plain' ? plainSearch : search)(layoutOf(grid.rules), clueDomains(grid));
  const { solutions, guesses, complete } = result;
  if (!complete) {
    const advice = method === 'plain' ? ' The default method, which keeps candidates, needs far fewer.' : '';
    const message = `The search used up its budget of ${counted(guesses, 'guess', 'guesses')} before it could tell.${advice}`;
    throw new PuzzleError('limit', message, { guesses });
  }
  const mistake = solutions.length === 1 && firstMistake(grid, solutions[0]);
  if (mistake) throw withSlip(mistake, grid);
  return result;
}

function asJson(grid: Grid, { solutions, guesses }: SearchResult, place: Place): string {
  const [solution = null, other] = solutions.map(digitLine);
  const suspects = solution
    ? undefined
    : slipInGivens(grid, 0).suspects.map((suspect) => toSuspectObject(layoutOf(grid.rules), suspect));
  return jsonLine(grid, place, { solutions: solutions.length, solution, other, guesses, suspects });
}

function asLine(grid: Grid, { solutions, guesses }: SearchResult, { line, label }: Place): string {
  const verdict = solutions.length === 1 ? VERDICTS[1] : `${VERDICTS[solutions.length]} (line ${line})`;
  const fields = [digitLine(grid.givens), verdict, ...solutions.map(digitLine), counted(guesses, 'guess', 'guesses')];
  return (label ? [...fields, label] : fields).join('  ');
}

function asReport(grid: Grid, { solutions, guesses }: SearchResult): string {
  const effort = `The search took ${counted(guesses, 'guess', 'guesses')}.`;
  const grids = solutions.map((values) => writeDigits(layoutOf(grid.rules), values));
  if (solutions.length === 1) return `The puzzle has one solution. ${effort}\n\n${grids[0]}`;
  const advice = slipInGivens(grid, solutions.length).message;
  if (solutions.length === 0) return `${noSolution(grid).message}${saySize(grid)} ${effort}\n${advice}`;
  const differing = [...solutions[0].keys()].filter((cell) => solutions[0][cell] !== solutions[1][cell]);
  const where =
    differing.length > DIFFERENCES_NAMED ? `${differing.length} cells` : sayCells(layoutOf(grid.rules), differing);
  return [
    `The puzzle has more than one solution.${saySize(grid)} ${effort}\n${advice}\nHere are two solutions, which differ in ${where}.`,
    ...grids,
  ].join('\n\n');
}
