import type { Command } from 'commander';
import { toReasonObject } from '../../library/log-object.ts';
import { pathFor } from '../../solver/paths/names.ts';
import { sayVerdict } from '../../solver/verdict.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput } from '../input.ts';
import { addPathFlag, addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { answerPositions, cellIn, checkCellName } from '../positions.ts';
import { addShowFlags, type ShowFlags } from '../step-flags.ts';
import { labelledPost, reasonPost } from '../text/posts.ts';
import { numberedSteps, wordsFirst } from '../text/steps.ts';
import { wrapped } from '../text/style.ts';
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

async function printWhy(args: readonly string[], flags: ReadFlags & PipelineFlags & ShowFlags): Promise<void> {
  const isPiped = args.length < 3 && CELL_LIKE.test(args[0] ?? '') && !CELL_LIKE.test(args[1] ?? '');
  const [puzzle, cellText, digitText] = isPiped ? [undefined, ...args] : args;
  if (cellText === undefined) throw new UsageError('Name the cell to ask about, as in: stepdoku why puzzle.txt r4c7');
  checkCellName(cellText);
  if (digitText !== undefined && !/^[1-9]$/.test(digitText))
    throw new UsageError(`${JSON.stringify(digitText)} is no digit from 1 to 9.`);
  const digit = digitText === undefined ? undefined : Number(digitText);
  const pipeline = await pipelineOf(flags);
  const source = await openInput(puzzle, flags);
  await answerPositions(source, pipeline, flags.json, (position, place) => {
    const question = { cell: cellIn(position.grid, cellText, digit), digit };
    const log = position.why(question, pathFor(flags, 'easiest'));
    const verdict = sayVerdict(log, question);
    const post = flags.post ? reasonPost(log, flags) : undefined;
    const said = wrapped(log.status === 'limit' ? `${verdict} The search reached its limit.` : verdict);
    const text = flags.json
      ? JSON.stringify({ ...toReasonObject(log, question, flags), answer: verdict, post, label: place.label })
      : (post
          ? [labelledPost(place.label, post, flags), said]
          : [place.label, numberedSteps(log.steps, wordsFirst), said]
        )
          .filter(Boolean)
          .join('\n\n');
    return { text };
  });
}
