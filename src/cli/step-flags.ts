// The flags that show steps in another way: as a post, or drawn in a file.
import { type Command, Option } from 'commander';
import { printable } from '../formats/printable.ts';
import type { PostStyle } from '../forum/post.ts';
import { explain } from '../step/explained.ts';
import type { Step } from '../step/technique.ts';
import type { Outcome } from './outcome.ts';
import { addForceFlag, refuseToReplace, type SaveFlags, save } from './saving.ts';
import { UsageError } from './usage-error.ts';

export interface ShowFlags extends PostStyle {
  readonly post?: boolean;
  readonly pictures?: boolean;
}

export function addShowFlags(command: Command): Command {
  return command
    .option('--post', 'write the grid and the notation as a forum takes them')
    .addOption(new Option('--words', "a post with each step's explanation too").implies({ post: true }))
    .addOption(new Option('--markdown', 'a post in Markdown, in place of BBCode').implies({ post: true }))
    .option('--pictures', 'with --json, give each step its picture');
}

export interface DrawFlags extends ShowFlags, SaveFlags {
  /** The file to draw one step in. */
  readonly output?: string;
}

export const NOTHING_TO_DRAW: Outcome = { warning: 'There is no step to draw, so no file was written.', failed: true };

export function addDrawFlags(command: Command): Command {
  return addForceFlag(addShowFlags(command).option('-o, --output <file>', 'draw the step in this .svg or .png file'));
}

/** Refuses before the work starts. Without `--output` it gives nothing, and loads no drawing code. */
export async function drawerFor(flags: DrawFlags): Promise<((step: Step) => Promise<void>) | undefined> {
  const { output } = flags;
  if (output === undefined) return undefined;
  const { isPictureFile, pictureFile } = await import('../system/picture-file.ts');
  if (!isPictureFile(output)) throw new UsageError(`--output takes a .svg or .png file, not ${printable(output)}.`);
  refuseToReplace(output, flags);
  return async (step) => save(output, await pictureFile(output, step.board.toGrid(), explain(step)), flags);
}
