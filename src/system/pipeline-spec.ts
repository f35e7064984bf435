import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { catalogueFor, type PipelineChoice } from '../library/pipeline-choice.ts';
import { checkPlugin, type TechniquePlugin } from '../library/plugin.ts';
import { select } from '../solver/selection.ts';
import type { Limits } from '../step/budget.ts';
import type { Technique } from '../step/technique.ts';

/** A pipeline as plain data, so that each thread can build its own. `{}` is the default pipeline. */
export interface PipelineSpec extends Omit<PipelineChoice, 'plugins'> {
  /** The paths of plug-in files. */
  readonly plugins?: readonly string[];
  readonly limits?: Limits;
}

export interface Pipeline {
  readonly techniques: readonly Technique[];
  /** What they were chosen from. */
  readonly catalogue: readonly Technique[];
  readonly limits: Limits;
}

/** Throws a PuzzleError for a name that is no technique, or a plug-in that cannot be used. */
export async function loadPipeline(spec: PipelineSpec): Promise<Pipeline> {
  const plugins = (await Promise.all((spec.plugins ?? []).map(loadPlugins))).flat();
  const catalogue = catalogueFor({ ...spec, plugins });
  return { techniques: select(catalogue, spec), catalogue, limits: spec.limits ?? {} };
}

/** A file's default export is one plug-in or a list of them. */
async function loadPlugins(path: string): Promise<TechniquePlugin[]> {
  if (!existsSync(path)) throw new PuzzleError('bad-plugin', `There is no plug-in file ${path}.`);
  const url = pathToFileURL(path).href;
  let exported: unknown;
  try {
    const module = /\.[cm]?ts$/.test(path)
      ? await (await import('tsx/esm/api')).tsImport(url, import.meta.url)
      : await import(url);
    // TypeScript outside an ES package is compiled to CommonJS, which wraps the export once more.
    exported = module.default?.default ?? module.default;
  } catch (error) {
    const cause = String(error).split('\n').slice(0, 2).join(' ');
    throw new PuzzleError('bad-plugin', `The plug-in ${path} could not be loaded: ${cause}`);
  }
  return [exported].flat().map((plugin) => checkPlugin(plugin, path));
}
