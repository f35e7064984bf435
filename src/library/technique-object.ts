import type * as Library from '../../types/index.d.ts';
import { otherNamesOf } from '../solver/names.ts';
import type { Technique } from '../step/technique.ts';
import { checkOptions } from './arguments.ts';
import { catalogueFor, pipelineFor } from './pipeline-choice.ts';

/** A line of `techniques --json`. */
export function toTechniqueObject(technique: Technique, enabled: boolean): Omit<Library.TechniqueEntry, 'lesson'> {
  const { id, name, family, level, score, optional, needs = [] } = technique;
  const otherNames = [...otherNamesOf(technique)];
  return { id, name, family, level, score, default: !optional, enabled, needs: [...needs], otherNames };
}

export const techniques: typeof Library.techniques = (options = {}) => {
  const enabled = new Set(pipelineFor(checkOptions('techniques', options)).map(({ id }) => id));
  return catalogueFor(options).map((technique) => {
    const { buildsOn, gist, idea, why, spot, mistake, forms = [] } = technique.lesson;
    const lesson = structuredClone({ buildsOn, gist, idea, why, spot, mistake, forms });
    return { ...toTechniqueObject(technique, enabled.has(technique.id)), lesson };
  });
};
