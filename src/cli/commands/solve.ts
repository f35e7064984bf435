import type { Command } from 'commander';
import { writeDigits, writePuzzle } from '../../formats/write.ts';
import { hasOwnMarks, restarted } from '../../grid/grid.ts';
import { toLogObject } from '../../library/log-object.ts';
import { hodokuRating } from '../../rating/hodoku.ts';
import { headline } from '../../rating/report.ts';
import { pathFor } from '../../solver/paths/names.ts';
import { type Log, solveBare } from '../../solver/solve.ts';
import { guessesIn, isSingleStep } from '../../step/technique.ts';
import { counted } from '../../step/wording.ts';
import type { Pipeline } from '../../system/pipeline-spec.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput, peek } from '../input.ts';
import { addPathFlag, addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { answerPositions } from '../positions.ts';
import { addForceFlag, refuseToReplace, type SaveFlags, save } from '../saving.ts';
import { addShowFlags, type ShowFlags } from '../step-flags.ts';
import { labelledPost, logPost } from '../text/posts.ts';
import { numberedSteps } from '../text/steps.ts';
import { style, wrapped } from '../text/style.ts';
import { UsageError } from '../usage-error.ts';

export interface SolveFlags extends ReadFlags, PipelineFlags, ShowFlags, SaveFlags {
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

const REGION_KEY = 'The steps number the regions: A is region 1 (b1), B is region 2 (b2), and so on.';

/** A whole solve: the puzzle, its steps, where they end, and how it went. */
function logText(log: Log, label: string | undefined): string {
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

function sayEnding({ start, path = 'standard', status, steps, end, truncated, uniqueness }: Log): string {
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
