import type { Command } from 'commander';
import { toLogObject } from '../../library/log-object.ts';
import { pathFor } from '../../solver/paths/names.ts';
import { sayVerdict } from '../../solver/verdict.ts';
import { why } from '../../solver/why.ts';
import { cellIn, checkCellName } from '../cell-argument.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput } from '../input.ts';
import { answerEach } from '../outcome.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { addPathFlag, addShowFlags, type PathFlags, type ShowFlags } from '../step-flags.ts';
import { reasonPost } from '../text/posts.ts';
import { numberedSteps, wordsFirst } from '../text/steps.ts';
import { wrapped } from '../text/style.ts';
import { warnIfMultiple } from '../uniqueness.ts';
import { UsageError } from '../usage-error.ts';

const CELL_LIKE = /^r\d+c\d+$/i;

export function define(command: Command): void {
  command
    .description('print the easiest reason for the digit in a cell, or against another')
    .usage('[options] [puzzle] <cell> [digit]')
    .argument('[puzzle]', PUZZLE_HELP)
    .argument('[cell]', 'as r4c7: row 4, column 7')
    .argument('[digit]', 'a digit to ask about')
    .action(() => printWhy(command.args, command.opts()));
  addPipelineFlags(addReadFlags(addJsonFlag(addShowFlags(addPathFlag(command, 'easiest')))));
  addExamples(command, ['why puzzle.txt r4c7', 'why puzzle.txt r4c7 5']);
}

async function printWhy(
  args: readonly string[],
  flags: ReadFlags & PipelineFlags & PathFlags & ShowFlags,
): Promise<void> {
  const isPiped = args.length < 3 && CELL_LIKE.test(args[0] ?? '') && !CELL_LIKE.test(args[1] ?? '');
  const [puzzle, cellText, digitText] = isPiped ? [undefined, ...args] : args;
  if (cellText === undefined) throw new UsageError('Name the cell to ask about, as in: stepdoku why puzzle.txt r4c7');
  checkCellName(cellText);
  if (digitText !== undefined && !/^[1-9]$/.test(digitText))
    throw new UsageError(`${JSON.stringify(digitText)} is no digit from 1 to 9.`);
  const digit = digitText === undefined ? undefined : Number(digitText);
  const { techniques, limits } = await pipelineOf(flags);
  const source = await openInput(puzzle, flags);
  await answerEach(source, flags.json, (grid, place) => {
    const cell = cellIn(grid, cellText, digit);
    const log = why(grid, techniques, { cell, digit }, { path: pathFor(flags, 'easiest'), limits });
    const verdict = sayVerdict(log, { cell, digit });
    const question = { cell: cellText.toLowerCase(), digit };
    const post = flags.post ? reasonPost(log) : undefined;
    const said = wrapped(log.status === 'limit' ? `${verdict} The search reached its limit.` : verdict);
    const text = flags.json
      ? JSON.stringify({
          ...toLogObject(log, flags),
          position: undefined,
          question,
          answer: verdict,
          post,
          label: place.label,
        })
      : [place.label, post ?? numberedSteps(log.steps, wordsFirst), said].filter(Boolean).join('\n\n');
    return { text, ...warnIfMultiple(log.uniqueness, place, source.name) };
  });
}
