import { type Command, Option } from 'commander';
import { writePuzzle } from '../../formats/write.ts';
import { addExamples, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput } from '../input.ts';
import { attempt, emit, failure, type Outcome } from '../outcome.ts';

interface ConvertFlags extends ReadFlags {
  readonly to: Parameters<typeof writePuzzle>[1];
}

export function define(command: Command): void {
  const to = new Option('--to <format>', 'the format to write').choices([
    'line',
    'grid',
    'pencilmarks',
    'library',
    'json',
  ]);
  command
    .description('write a puzzle in another format')
    .argument('[puzzle]', PUZZLE_HELP)
    .addOption(to.makeOptionMandatory())
    .action(convert);
  addExamples(addReadFlags(command), ['convert puzzle.ss --to line']);
}

async function convert(puzzle: string | undefined, flags: ConvertFlags): Promise<void> {
  const source = await openInput(puzzle, flags);
  for await (const batch of source.batches) {
    emit(
      batch.map((reading) =>
        attempt(
          reading,
          (grid): Outcome => ({ text: writePuzzle(grid, flags.to).trimEnd() }),
          (error) => failure(reading, error, flags.to === 'json', source.name),
        ),
      ),
    );
  }
}
