import { isatty } from 'node:tty';
import type { ReadFlags } from './flags.ts';
import { type PipelineFlags, pipelineOf, specOf } from './pipeline-flags.ts';

/** Opens the terminal UI on the puzzle that was named or piped in, if any. */
export async function openUi(
  screen: 'step' | 'play',
  puzzle: string | undefined,
  flags: ReadFlags & PipelineFlags,
): Promise<void> {
  const pipeline = specOf(flags);
  // A fault in the flags is told here, before the screen is taken over. With none to check, the start is quicker.
  if (pipeline.techniques || pipeline.with || pipeline.without || pipeline.plugins) await pipelineOf(flags);
  const { openInput } = await import('./input.ts');
  // The screens show a reading's warning themselves.
  const source = puzzle === undefined && isatty(0) ? undefined : await openInput(puzzle, flags, 'nothing');
  const { launch } = await import('../ui/launch.ts');
  await launch({
    screen,
    source,
    readOptions: { variant: flags.variant },
    pipeline,
    path: flags.path,
    config: flags.config,
  });
}
