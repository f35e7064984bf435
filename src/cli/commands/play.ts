import { isatty } from 'node:tty';
import type { Command } from 'commander';
import { addExamples, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openUi } from '../open-ui.ts';
import { addPathFlag, addPipelineFlags, type PipelineFlags } from '../pipeline-flags.ts';
import { UsageError } from '../usage-error.ts';

export function define(command: Command): void {
  command
    .description('solve a puzzle yourself, with a coach; with no puzzle, pick a level or resume')
    .argument('[puzzle]', PUZZLE_HELP)
    .action(play);
  addPipelineFlags(addReadFlags(addPathFlag(command, 'easiest')));
  addExamples(command, ['play', 'play puzzle.txt', 'generate --needs x-wing | stepdoku play']);
}

async function play(puzzle: string | undefined, flags: ReadFlags & PipelineFlags): Promise<void> {
  if (!isatty(1)) {
    throw new UsageError('play needs a terminal, and the output is not one. hint and solve print steps as text.');
  }
  await openUi('play', puzzle, flags);
}
