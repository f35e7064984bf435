import { type Command, InvalidArgumentError, Option } from 'commander';
import { quoted } from '../formats/printable.ts';
import { READ_VARIANTS, type ReadOptions } from '../formats/reading.ts';
import { sayList } from '../step/wording.ts';
import { UsageError } from './usage-error.ts';

export const PUZZLE_HELP = 'a puzzle, a file of one or many, a picture, or - for standard input';

/** The flags of every command that reads puzzles. */
export interface ReadFlags extends ReadOptions {
  readonly encoding?: string;
  readonly fullCandidates?: boolean;
  readonly json?: boolean;
}

export function addReadFlags(command: Command): Command {
  return addEncodingFlag(command)
    .allowExcessArguments()
    .hook('preAction', refuseExcess)
    .addOption(choice('--variant <kind>', 'the rules of a puzzle whose text cannot say', READ_VARIANTS))
    .option('--full-candidates', 'drop pencil marks and wrong entries, and go on from full candidates');
}

export function addEncodingFlag(command: Command): Command {
  return command
    .option('--encoding <name>', "the input's encoding, such as gbk or cp1251 (default: Unicode)")
    .hook('preAction', refuseUnknownEncoding);
}

async function refuseUnknownEncoding(command: Command): Promise<void> {
  const { encoding } = command.opts<ReadFlags>();
  if (encoding === undefined || (await (await import('../system/text-input.ts')).isEncoding(encoding))) return;
  throw new UsageError(
    `${quoted(encoding)} is no known encoding. Try utf-8, utf-16, cp1252, cp1251, gbk or shift_jis.`,
  );
}

function refuseExcess(command: Command, running: Command): void {
  const { args, registeredArguments, parent } = command;
  if (command !== running || args.length <= registeredArguments.length) return;
  const advice = [
    'Put a typed puzzle in quotation marks, and join several files with cat.',
    ...(parent ? [] : ['A command goes before any flag.']),
  ];
  throw new UsageError(`${quoted(args[registeredArguments.length])} is one argument too many. ${advice.join(' ')}`);
}

/** A flag that takes one of a few words, in any case. */
export function choice(flag: string, help: string, choices: readonly string[]): Option {
  return new Option(flag, help).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`It takes ${sayList(choices, 'or')}.`);
  });
}

export function addJsonFlag(command: Command): Command {
  return command.option('--json', 'print one JSON object a line');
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
  const names = text
    .toLowerCase()
    .split(/[,\s]+/)
    .filter(Boolean);
  if (names.length === 0) throw new InvalidArgumentError('It takes one or more names, split by commas.');
  return [...earlier, ...names];
}
