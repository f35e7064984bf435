import { isatty } from 'node:tty';
import type { Command } from 'commander';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP } from '../flags.ts';
import { openUi } from '../open-ui.ts';
import { addPathFlag, addPipelineFlags } from '../pipeline-flags.ts';
import type { SolveFlags } from './solve.ts';

export function define(program: Command): void {
  program
    .description('Step through a Sudoku one explained deduction at a time. With no puzzle, opens the home screen.')
    .usage('[puzzle] | <command> [options]')
    .argument('[puzzle]', PUZZLE_HELP)
    .action(step);
  addPipelineFlags(addReadFlags(addJsonFlag(addPathFlag(program, 'easiest'))));
  // These flags would push the commands off the screen, and the help of solve lists them too.
  for (const option of program.options) option.hideHelp(option.long !== '--version');
  program.configureHelp({ subcommandTerm: (command) => command.name() });
  program.addHelpText(
    'after',
    '\nWith no command, --path, --config, --json and the reading and technique flags of solve apply.',
  );
  addExamples(program, ['', 'puzzle.txt', 'hint puzzle.txt --level 1', 'rate puzzles.txt --csv', 'solve --help']);
}

async function step(puzzle: string | undefined, flags: SolveFlags): Promise<void> {
  if (flags.json || !isatty(1)) return (await import('./solve.ts')).printSolves(puzzle, flags);
  await openUi('step', puzzle, flags);
}
