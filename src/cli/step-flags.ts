// The flags of the commands that give steps.
import { type Command, Option } from 'commander';
import type { PostStyle } from '../forum/post.ts';
import { PATHS, type Path } from '../solver/paths/names.ts';
import { choice } from './flags.ts';

export interface PathFlags {
  readonly path?: Path;
}

export interface ShowFlags extends PostStyle {
  readonly post?: boolean;
  readonly pictures?: boolean;
}

export function addPathFlag(command: Command, usual: Path): Command {
  const exception = usual === 'standard' ? '' : '; standard with --techniques or --preset';
  return command.addOption(choice('--path <name>', `which open step to take (default: ${usual}${exception})`, PATHS));
}

export function addShowFlags(command: Command): Command {
  return command
    .option('--post', 'write the grid and the notation as a forum takes them')
    .addOption(new Option('--words', "a post with each step's explanation too").implies({ post: true }))
    .addOption(new Option('--markdown', 'a post in Markdown, in place of BBCode').implies({ post: true }))
    .option('--pictures', 'with --json, give each step its picture');
}
