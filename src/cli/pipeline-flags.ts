import { type Command, InvalidArgumentError } from 'commander';
import { PATHS, type Path } from '../solver/paths/names.ts';
import type { Limits } from '../step/budget.ts';
import type { Pipeline, PipelineSpec } from '../system/pipeline-spec.ts';
import type { Config } from '../system/settings.ts';
import { choice, nameList, wholeNumber } from './flags.ts';
import { asUsage, UsageError } from './usage-error.ts';

/** The flags of every command that solves. */
export interface PipelineFlags extends LimitFlags, Omit<PipelineSpec, 'plugins' | 'limits' | 'settings'> {
  /** Read from the file of `--config`. */
  readonly config?: Config;
  readonly plugin?: readonly string[];
  readonly path?: Path;
}

export interface LimitFlags {
  readonly timeLimit?: number;
  readonly workLimit?: number;
}

export function addPipelineFlags(command: Command): Command {
  return addLimitFlags(addTechniqueFlags(command));
}

export function addPathFlag(command: Command, usual: Path): Command {
  const exception = usual === 'standard' ? '' : '; standard with --techniques or --preset';
  return command.addOption(choice('--path <name>', `which open step to take (default: ${usual}${exception})`, PATHS));
}

export function addLimitFlags(command: Command, workOn = 'a puzzle (default: 1000)'): Command {
  return command
    .option('--time-limit <seconds>', 'stop work on a puzzle after this long', seconds)
    .option('--work-limit <millions>', `stop after this much work on ${workOn}`, wholeNumber(1));
}

export function addTechniqueFlags(command: Command): Command {
  return command
    .addOption(choice('--preset <name>', 'use the techniques of Sudoku Explainer, in its order', ['se']))
    .option('--techniques <list>', 'use exactly these ids or families, in this order', nameList)
    .option('--with <list>', 'switch on these ids or families, or all', nameList)
    .option('--without <list>', 'switch off these ids or families, or all', nameList)
    .option('--plugin <file>', 'add the technique in this .mjs or .ts file', (file, earlier: string[] = []) => [
      ...earlier,
      file,
    ])
    .option('--config <file>', 'take the techniques and the path from this file of settings')
    .hook('preAction', applyConfig);
}

/** Puts the settings in place of their file's name. A flag on the command line comes before them. */
async function applyConfig(command: Command): Promise<void> {
  const { config: file, path, short, techniques, preset } = command.opts();
  if (file === undefined) return;
  const config = await (await import('../system/settings-file.ts')).readConfig(file);
  if (config.fault) throw new UsageError(config.fault);
  command.setOptionValue('config', config);
  if (!(path || short || techniques || preset)) command.setOptionValue('path', config.settings.path);
}

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It takes a number of seconds above 0.');
}

export function limitsOf({ timeLimit, workLimit }: LimitFlags): Limits {
  return { seconds: timeLimit, work: workLimit && workLimit * 1e6 };
}

export function specOf(flags: PipelineFlags): PipelineSpec {
  const { preset, techniques, with: added, without, plugin } = flags;
  return {
    preset,
    techniques,
    with: added,
    without,
    plugins: plugin,
    settings: flags.config?.settings.techniques,
    limits: limitsOf(flags),
  };
}

/** The pipeline that the flags ask for. Throws a UsageError. */
export async function pipelineOf(flags: PipelineFlags): Promise<Pipeline> {
  // The UI solves on another thread, so its own need not load the techniques.
  const { loadPipeline } = await import('../system/pipeline-spec.ts');
  return asUsage(() => loadPipeline(specOf(flags)));
}
