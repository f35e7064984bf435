import type { Command } from 'commander';
import { parseCell } from '../../grid/cell-names.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { toLogObject } from '../../library/log-object.ts';
import { solve } from '../../solver/solve.ts';
import { sayVerdict } from '../../solver/verdict.ts';
import { decides, why } from '../../solver/why.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput } from '../input.ts';
import { answerEach } from '../outcome.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { numberedSteps } from '../text/steps.ts';
import { wrapped } from '../text/style.ts';
import { warnIfMultiple } from '../uniqueness.ts';
import { UsageError } from '../usage-error.ts';

const CELL_LIKE = /^r\d+c\d+$/i;

export function define(command: Command): void {
  command
    .description('print only the steps that decide a cell, or rule a digit out of it')
    .usage('[options] [puzzle] <cell> [digit]')
    .argument('[puzzle]', PUZZLE_HELP)
    .argument('[cell]', 'as r4c7: row 4, column 7')
    .argument('[digit]', 'a digit to ask about')
    .action(() => printWhy(command.args, command.opts()));
  addPipelineFlags(addReadFlags(addJsonFlag(command)));
  addExamples(command, ['why puzzle.txt r4c7', 'why puzzle.txt r4c7 5']);
}

async function printWhy(args: readonly string[], flags: ReadFlags & PipelineFlags): Promise<void> {
  const isPiped = args.length < 3 && CELL_LIKE.test(args[0] ?? '') && !CELL_LIKE.test(args[1] ?? '');
  const [puzzle, cellText, digitText] = isPiped ? [undefined, ...args] : args;
  if (cellText === undefined) throw new UsageError('Name the cell to ask about, as in: stepdoku why puzzle.txt r4c7');
  if (parseCell(cellText, MAX_SIZE) === undefined) {
    throw new UsageError(`${JSON.stringify(cellText)} is no cell. Write row 4, column 7 as r4c7.`);
  }
  if (digitText !== undefined && !/^[1-9]$/.test(digitText))
    throw new UsageError(`${JSON.stringify(digitText)} is no digit from 1 to 9.`);
  const digit = digitText === undefined ? undefined : Number(digitText);
  const { techniques, limits } = await pipelineOf(flags);
  const source = await openInput(puzzle, flags);
  await answerEach(source, flags.json, (grid, place) => {
    const { size } = grid.rules;
    const cell = parseCell(cellText, size);
    if (cell === undefined || (digit ?? 0) > size) {
      throw new PuzzleError('off-the-grid', `This grid has only ${size} rows, columns and digits.`);
    }
    const log = solve(grid, techniques, { limits });
    const steps = why(log, techniques, cell, digit);
    const verdict = sayVerdict(log, steps, cell, digit);
    const status = log.status !== 'multiple' && decides(log, cell, digit) ? 'solved' : log.status;
    const question = { cell: cellText.toLowerCase(), digit };
    const text = flags.json
      ? JSON.stringify({
          ...toLogObject({ ...log, steps }),
          status,
          position: undefined,
          question,
          answer: verdict,
          label: place.label,
        })
      : [place.label, numberedSteps(steps), wrapped(verdict)].filter(Boolean).join('\n\n');
    return { text, ...warnIfMultiple(log.uniqueness, place, source.name) };
  });
}
