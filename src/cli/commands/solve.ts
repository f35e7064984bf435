import type { Command } from 'commander';
import { toLogObject } from '../../library/log-object.ts';
import { hodokuRating } from '../../rating/hodoku.ts';
import { headline } from '../../rating/report.ts';
import { shortened } from '../../solver/short.ts';
import { type Log, solve } from '../../solver/solve.ts';
import { peek } from '../batch/readings.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput } from '../input.ts';
import { answerEach } from '../outcome.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { addForceFlag, refuseToReplace, type SaveFlags, save } from '../saving.ts';
import { logText, sayEnding } from '../text/log.ts';
import { warnIfMultiple } from '../uniqueness.ts';
import { UsageError } from '../usage-error.ts';

export interface SolveFlags extends ReadFlags, PipelineFlags, SaveFlags {
  readonly short?: boolean;
  readonly html?: string;
}

export function define(command: Command): void {
  command
    .description('print the explained steps that solve a puzzle')
    .argument('[puzzle]', PUZZLE_HELP)
    .option('--short', 'look for a log with fewer hard steps')
    .option('--html <file>', 'write a page that walks the solve, in place of the text')
    .action(printSolves);
  addPipelineFlags(addReadFlags(addJsonFlag(addForceFlag(command))));
  addExamples(command, [
    'solve puzzle.txt',
    'solve puzzle.txt --without uniqueness,backtracking',
    'solve puzzles.txt --json > logs.jsonl',
    'solve puzzle.txt --short --html walk.html',
  ]);
}

export async function printSolves(puzzle: string | undefined, flags: SolveFlags): Promise<void> {
  const { techniques, limits } = await pipelineOf(flags);
  const { html, json } = flags;
  if (html === '-' && json)
    throw new UsageError('--json and --html - cannot share the output: name a file for the page.');
  if (html) refuseToReplace(html, flags);
  const input = await openInput(puzzle, flags);
  const { only, source } = html ? await peek(input) : { only: undefined, source: input };
  if (html && !only) throw new UsageError('--html walks one solve, and this input holds several puzzles.');
  let log: Log | undefined;
  await answerEach(source, json, (grid, place) => {
    log = solve(grid, techniques, { limits });
    if (flags.short) log = shortened(log, techniques, limits);
    const text = json
      ? JSON.stringify({ ...toLogObject(log), label: place.label })
      : html
        ? undefined
        : logText(log, place.label);
    return { text, ...warnIfMultiple(log.uniqueness, place, source.name) };
  });
  if (html && log) await save(html, await pageOf(log, only?.label), flags);
}

async function pageOf(log: Log, title = 'Sudoku, step by step'): Promise<string> {
  const { htmlPage } = await import('../../export/html.ts');
  const rating = log.status === 'solved' ? headline({ hodoku: hodokuRating(log.steps) }) : '';
  return htmlPage(log, { title, rating, ending: sayEnding(log) });
}
