import { isatty } from 'node:tty';
import type { Command } from 'commander';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP } from '../flags.ts';
import { addPipelineFlags, pipelineOf, specOf } from '../pipeline-flags.ts';
import type { SolveFlags } from './solve.ts';

export function define(program: Command): void {
  program
    .description('Step through a Sudoku one explained deduction at a time. With no puzzle, opens the home screen.')
    .usage('[puzzle] | <command> [options]')
    .argument('[puzzle]', PUZZLE_HELP)
    .action(step);
  addPipelineFlags(addReadFlags(addJsonFlag(program)));
  addExamples(program, ['', 'puzzle.txt', 'hint puzzle.txt --level 1', 'rate puzzles.txt --csv', 'solve --help']);
}

async function step(puzzle: string | undefined, flags: SolveFlags): Promise<void> {
  if (flags.json || !isatty(1)) return (await import('./solve.ts')).printSolves(puzzle, flags);
  const pipeline = specOf(flags);
  // A fault in the flags is told here, before the screen is taken over. With none to check, the start is quicker.
  if (pipeline.techniques || pipeline.with || pipeline.without || pipeline.plugins) await pipelineOf(flags);
  const { openInput } = await import('../input.ts');
  const source = puzzle === undefined && isatty(0) ? undefined : await openInput(puzzle, flags);
  const { launch } = await import('../../ui/launch.ts');
  await launch({ screen: 'step', source, readOptions: { variant: flags.variant }, pipeline });
}
