import type { TechniquePlugin } from '../../types/plugin.d.ts';
import { CATALOGUE } from '../catalogue.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { SE_CATALOGUE } from '../rating/se-catalogue.ts';
import { type Selection, select } from '../solver/selection.ts';
import type { Technique } from '../step/technique.ts';
import { checkPlugin, pluginTechnique } from './plugin.ts';

/** Which techniques to solve with. */
export interface PipelineChoice extends Selection {
  /** `se`: the techniques of Sudoku Explainer, in its order, in place of the catalogue. */
  readonly preset?: 'se';
  readonly plugins?: readonly TechniquePlugin[];
}

/** The catalogue with each plug-in in its place. */
export function catalogueFor({ plugins = [], preset }: PipelineChoice): Technique[] {
  const catalogue = [...(preset === 'se' ? SE_CATALOGUE : CATALOGUE)];
  for (const [index, plugin] of plugins.entries()) {
    const { id, before } = checkPlugin(plugin, `number ${index + 1}`);
    if (catalogue.some((known) => known.id === id || known.family === id)) {
      throw new PuzzleError('bad-plugin', `The plug-in ${id} needs another id: that one is in use.`);
    }
    const at = catalogue.findIndex((known) => (before ? known.id === before : known.guesses));
    if (at < 0 && before)
      throw new PuzzleError('bad-plugin', `The plug-in ${id} asks to run before ${before}, which is no technique.`);
    catalogue.splice(at < 0 ? catalogue.length : at, 0, pluginTechnique(plugin));
  }
  return catalogue;
}

export function pipelineFor(choice: PipelineChoice): Technique[] {
  return select(catalogueFor(choice), choice);
}
