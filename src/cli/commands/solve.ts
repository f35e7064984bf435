import type { Command } from 'commander';
import { toLogObject } from '../../library/log-object.ts';
import { shortened } from '../../solver/short.ts';
import { solve } from '../../solver/solve.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput } from '../input.ts';
import { answerEach } from '../outcome.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { logText } from '../text/log.ts';
import { warnIfMultiple } from '../uniqueness.ts';

export interface SolveFlags extends ReadFlags, PipelineFlags {
  readonly short?: boolean;
}

export function define(command: Command): void {
  command
    .description('print the explained steps that solve a puzzle')
    .argument('[puzzle]', PUZZLE_HELP)
    .option('--short', 'look for a log with fewer hard steps')
    .action(printSolves);
  addPipelineFlags(addReadFlags(addJsonFlag(command)));
  addExamples(command, [
    'solve puzzle.txt',
    'solve puzzle.txt --without uniqueness,backtracking',
    'solve puzzles.txt --json > logs.jsonl',
  ]);
}

export async function printSolves(puzzle: string | undefined, flags: SolveFlags): Promise<void> {
  const { techniques, limits } = await pipelineOf(flags);
  const source = await openInput(puzzle, flags);
  await answerEach(source, flags.json, (grid, place) => {
    const normal = solve(grid, techniques, { limits });
    const log = flags.short ? shortened(normal, techniques, limits) : normal;
    const text = flags.json ? JSON.stringify({ ...toLogObject(log), label: place.label }) : logText(log, place.label);
    return { text, ...warnIfMultiple(log.uniqueness, place, source.name) };
  });
}
