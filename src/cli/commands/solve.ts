import type { Command } from 'commander';
import { restarted } from '../../grid/grid.ts';
import { toLogObject } from '../../library/log-object.ts';
import { hodokuRating } from '../../rating/hodoku.ts';
import { headline } from '../../rating/report.ts';
import { pathFor } from '../../solver/paths/names.ts';
import { type Log, solveBare } from '../../solver/solve.ts';
import type { Pipeline } from '../../system/pipeline-spec.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput, peek } from '../input.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { answerPositions } from '../positions.ts';
import { addForceFlag, refuseToReplace, type SaveFlags, save } from '../saving.ts';
import { addPathFlag, addShowFlags, type PathFlags, type ShowFlags } from '../step-flags.ts';
import { logText, sayEnding } from '../text/log.ts';
import { labelledPost, logPost } from '../text/posts.ts';
import { UsageError } from '../usage-error.ts';

export interface SolveFlags extends ReadFlags, PipelineFlags, PathFlags, ShowFlags, SaveFlags {
  readonly short?: boolean;
  readonly html?: string;
}

export function define(command: Command): void {
  command
    .description('print the explained steps that solve a puzzle')
    .argument('[puzzle]', PUZZLE_HELP)
    .option('--short', 'the same as --path shortest')
    .option('--html <file>', 'write a page that walks the solve, in place of the text')
    .action(printSolves);
  addPipelineFlags(addReadFlags(addJsonFlag(addForceFlag(addShowFlags(addPathFlag(command, 'standard'))))));
  addExamples(command, [
    'solve puzzle.txt',
    'solve puzzle.txt --path easiest',
    'solve puzzle.txt --without uniqueness,backtracking',
    'solve puzzles.txt --json > logs.jsonl',
    'solve puzzle.txt --short --html walk.html',
  ]);
}

export async function printSolves(puzzle: string | undefined, flags: SolveFlags): Promise<void> {
  const pipeline = await pipelineOf(flags);
  const { html, json } = flags;
  const path = pathFor(flags, 'standard');
  if (flags.short && flags.path && path !== 'shortest')
    throw new UsageError(`--short means --path shortest, not ${path}.`);
  if (html === '-' && json)
    throw new UsageError('--json and --html - cannot share the output: name a file for the page.');
  if (html) refuseToReplace(html, flags);
  const input = await openInput(puzzle, flags);
  const { only, source } = html ? await peek(input) : { only: undefined, source: input };
  if (html && !only) throw new UsageError('--html walks one solve, and this input holds several puzzles.');
  let log: Log | undefined;
  await answerPositions(source, pipeline, json, (position, place) => {
    log = position.solve(flags.short ? 'shortest' : path);
    const post = flags.post ? logPost(position, log, flags) : undefined;
    let text = post && labelledPost(place.label, post, flags);
    if (json) text = JSON.stringify({ ...toLogObject(log, flags), post, label: place.label });
    else if (!html) text ??= logText(log, place.label);
    return { text };
  });
  if (html && log) await save(html, await pageOf(log, pipeline, only?.label), flags);
}

async function pageOf(log: Log, { techniques, limits }: Pipeline, title = 'Sudoku, step by step'): Promise<string> {
  const { htmlPage } = await import('../../export/html.ts');
  const rated = solveBare(restarted(log.start), techniques, { limits, uniqueness: log.uniqueness });
  const rating = rated.status === 'solved' ? headline({ hodoku: hodokuRating(rated.steps) }) : '';
  return htmlPage(log, { title, rating, ending: sayEnding(log) });
}
