import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { note, write } from './output.ts';
import { UsageError } from './usage-error.ts';

/** Each file of commands/ fills in the command that it is handed. */
interface CommandModule {
  define(command: Command): void;
}

/** Only the command that runs is loaded, which keeps the start quick. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  solve: () => import('./commands/solve.ts'),
  hint: () => import('./commands/hint.ts'),
  why: () => import('./commands/why.ts'),
  chain: () => import('./commands/chain.ts'),
  backdoors: () => import('./commands/backdoors.ts'),
  rate: () => import('./commands/rate.ts'),
  check: () => import('./commands/check.ts'),
  verify: () => import('./commands/verify.ts'),
  generate: () => import('./commands/generate.ts'),
  select: () => import('./commands/select.ts'),
  play: () => import('./commands/play.ts'),
  review: () => import('./commands/review.ts'),
  learn: () => import('./commands/learn.ts'),
  glossary: () => import('./commands/glossary.ts'),
  convert: () => import('./commands/convert.ts'),
  techniques: () => import('./commands/techniques.ts'),
};

export async function run(args: readonly string[]): Promise<void> {
  const program = new Command('stepdoku')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: write, outputError: (text) => note(text.replace(/^error:/, 'stepdoku:').trimEnd()) });
  const named = Object.hasOwn(COMMANDS, args[0] ?? '') ? args[0] : undefined;
  const wantsHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
  for (const name of named ? [named] : wantsHelp ? Object.keys(COMMANDS) : []) {
    (await COMMANDS[name]()).define(program.command(name));
  }
  if (!named) {
    refuseMistypedCommand(args[0]);
    (await import('./commands/step.ts')).define(program.helpCommand(wantsHelp));
  }
  try {
    await program.parseAsync(shieldDashedPuzzles(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}

/** A plain word that is no file can only have been meant as a command. */
function refuseMistypedCommand(word = ''): void {
  if (word === 'help' || !/^[a-z]{2,15}$/.test(word) || existsSync(word)) return;
  throw new UsageError(`There is no command or file "${word}". The commands are ${Object.keys(COMMANDS).join(', ')}.`);
}

/** A puzzle with dashes for blanks can start like a flag. A space in front of it changes nothing else. */
function shieldDashedPuzzles(args: readonly string[]): string[] {
  return args.map((arg) => (/^-[-\d\s|+]{15,}/.test(arg) ? ` ${arg}` : arg));
}
