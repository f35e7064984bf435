import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReadOptions } from '../formats/read.ts';

export const PUZZLE_HELP = 'a puzzle, a file of one or many, or - for standard input';

/** The flags of every command that reads puzzles. */
export interface ReadFlags extends ReadOptions {
  readonly fullCandidates?: boolean;
  readonly json?: boolean;
}

export function addReadFlags(command: Command): Command {
  const variant = new Option('--variant <kind>', 'the rules of a puzzle whose text cannot say');
  return command
    .addOption(variant.choices(['classic', 'diagonal', 'latin']))
    .option('--full-candidates', 'drop pencil marks and wrong entries, and go on from full candidates');
}

export function addJsonFlag(command: Command): Command {
  return command.option('--json', 'print one JSON object a line');
}

export function addJobsFlag(command: Command): Command {
  return command.option('--jobs <n>', 'threads to use on a long run (default: all cores)', wholeNumber(1, 256));
}

export function addExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText(
    'after',
    `\nExamples:\n${examples.map((example) => `  stepdoku ${example}`.trimEnd()).join('\n')}`,
  );
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It takes a whole number ${range}.`);
  };
}

/** A parser for a flag that takes names split by commas, and may be given more than once. */
export function nameList(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(/[,\s]+/).filter(Boolean);
  if (names.length === 0) throw new InvalidArgumentError('It takes one or more names, split by commas.');
  return [...earlier, ...names];
}
