import { catalogueFor, type PipelineChoice } from '../library/pipeline-choice.ts';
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
  const files = (spec.plugins ?? []).map(async (path) => (await import('./plugin-file.ts')).loadPlugins(path));
  const plugins = (await Promise.all(files)).flat();
  const catalogue = catalogueFor({ ...spec, plugins });
  return { techniques: select(catalogue, spec), catalogue, limits: spec.limits ?? {} };
}
