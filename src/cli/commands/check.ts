import type { Command } from 'commander';
import type { CheckSettings } from '../batch/check-task.ts';
import { addBatchFlags, runOnPuzzles } from '../batch/run.ts';
import { addExamples, addReadFlags, choice, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput, peek } from '../input.ts';
import { addLimitFlags, type LimitFlags, limitsOf } from '../pipeline-flags.ts';

interface CheckFlags extends ReadFlags, LimitFlags {
  readonly method: CheckSettings['method'];
  readonly repair?: boolean;
  readonly spare?: boolean;
  readonly jobs?: number;
}

export function define(command: Command): void {
  const methods = 'candidates tries the cell with the fewest; plain is the textbook search';
  command
    .description('say whether a puzzle has no, one or many solutions')
    .argument('[puzzle]', PUZZLE_HELP)
    .addOption(choice('--method <name>', methods, ['candidates', 'plain']).default('candidates'))
    .option('--repair', 'with many solutions, find few givens to add that leave one')
    .option('--spare', 'with one solution, name the givens that could go')
    .action(check);
  addLimitFlags(addReadFlags(addBatchFlags(command)));
  addExamples(command, [
    'check puzzle.txt',
    'check my-puzzle.txt --repair',
    'check my-puzzle.txt --spare',
    'check puzzle.txt --method plain',
    'check puzzles.txt --json',
  ]);
}

async function check(puzzle: string | undefined, flags: CheckFlags): Promise<void> {
  const { only, source } = await peek(await openInput(puzzle, flags));
  const form = flags.json ? 'json' : only ? 'report' : 'line';
  const { method, repair, spare, jobs } = flags;
  const settings = { method, repair, spare, limits: limitsOf(flags), form, file: source.name } as const;
  await runOnPuzzles({ name: 'check', settings }, source, jobs);
}
