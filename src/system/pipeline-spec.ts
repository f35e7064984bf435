import { CATALOGUE } from '../catalogue.ts';
import type { PipelineChoice } from '../library/pipeline-choice.ts';
import { named, select } from '../solver/selection.ts';
import type { Limits } from '../step/budget.ts';
import type { Technique } from '../step/technique.ts';
import type { TechniqueSettings } from './settings.ts';

/** A pipeline as plain data, so that each thread can build its own. `{}` is the default pipeline. */
export interface PipelineSpec extends Omit<PipelineChoice, 'plugins'> {
  /** The paths of plug-in files. */
  readonly plugins?: readonly string[];
  readonly limits?: Limits;
  /** The techniques to start from. `techniques` and `preset` set them aside. */
  readonly settings?: TechniqueSettings;
}

export interface Pipeline {
  readonly techniques: readonly Technique[];
  /** What they were chosen from. */
  readonly catalogue: readonly Technique[];
  readonly limits: Limits;
}

/** The whole catalogue in the order of some settings. */
export function orderedBy({ order = [] }: TechniqueSettings, catalogue: readonly Technique[]): Technique[] {
  const ordered = [...new Set(order.flatMap((name) => named(catalogue, name)))];
  for (const [at, technique] of catalogue.entries()) {
    if (!ordered.includes(technique)) ordered.splice(ordered.indexOf(catalogue[at - 1]) + 1, 0, technique);
  }
  return ordered;
}

export function chosenBy(settings: TechniqueSettings, catalogue: readonly Technique[]): Technique[] {
  return select(orderedBy(settings, catalogue), { with: settings.on, without: settings.off });
}

/** Throws a PuzzleError for a name that is no technique, or a plug-in that cannot be used. */
export async function loadPipeline(spec: PipelineSpec): Promise<Pipeline> {
  const files = (spec.plugins ?? []).map(async (path) => (await import('./plugin-file.ts')).loadPlugins(path));
  const plugins = (await Promise.all(files)).flat();
  // Most runs need neither the preset nor the checks of a plug-in, and start sooner without them.
  const isUsual = !spec.preset && plugins.length === 0;
  const catalogue = isUsual
    ? CATALOGUE
    : (await import('../library/pipeline-choice.ts')).catalogueFor({ ...spec, plugins });
  const chosen = spec.settings && !spec.preset ? chosenBy(spec.settings, catalogue).map(({ id }) => id) : undefined;
  const techniques = select(catalogue, { ...spec, techniques: spec.techniques ?? chosen });
  return { techniques, catalogue, limits: spec.limits ?? {} };
}
