import * as v from 'valibot';
import type * as Library from '../../types/index.d.ts';
import { SYMMETRIES, VARIANTS } from '../generator/draft.ts';
import { climbsToward, puzzlesFrom } from '../generator/generate.ts';
import { checkRequest, type Request, randomSeed } from '../generator/request.ts';
import { goalsOf } from '../generator/request-goal.ts';
import { levelsIn } from '../rating/ranges.ts';
import { LEVELS } from '../step/technique.ts';
import { checkOptions, listOf, oneOf } from './arguments.ts';
import { catalogueFor, pipelineFor } from './pipeline-choice.ts';

export const generate: typeof Library.generate = (options = {}) => {
  const choice = checkOptions('generate', options, wanted());
  const request = requestOf(options);
  checkRequest(request);
  const isChosen = choice.techniques ?? choice.with ?? choice.without ?? choice.preset ?? choice.plugins;
  const goals = goalsOf(request, isChosen && { techniques: pipelineFor(choice), catalogue: catalogueFor(choice) });
  // One puzzle is made, so the seed says which level of a range is aimed at first.
  const first = request.seed % goals.length;
  const climbs = climbsToward([...goals.slice(first), ...goals.slice(0, first)], request);
  return puzzlesFrom(climbs, request).next().value.puzzle;
};

function wanted(): v.ObjectEntries {
  const whole = (least: number, says: string): v.GenericSchema =>
    v.pipe(v.number(says), v.safeInteger(says), v.minValue(least, says));
  const levels = `${LEVELS.join(', ')} or a range such as medium-hard`;
  const ratings = 'a rating or two, the lower first';
  const range = v.pipe(
    v.array(v.number()),
    v.minLength(1, ratings),
    v.check(([least, most = least]) => least <= most, ratings),
  );
  return {
    ...v.entriesFromList(['seed', 'size', 'clues'], whole(0, 'a whole number')),
    tries: whole(1, 'a whole number of at least 1'),
    variant: v.union([oneOf(VARIANTS), listOf(oneOf(VARIANTS))], VARIANTS.join(', ')),
    symmetry: oneOf(SYMMETRIES),
    needs: v.string('the id of one technique'),
    level: v.pipe(
      v.string(levels),
      v.check((text) => levelsIn(text).length > 0, levels),
    ),
    se: v.union([v.number(), range], ratings),
  };
}

function requestOf(options: Library.GenerateOptions): Request {
  const { seed = randomSeed(), level, se = [], needs, variant = [], size, symmetry = 'none', clues, tries } = options;
  const [least, most = least] = [se].flat();
  return {
    ...{ seed, needs, variants: [variant].flat(), size, symmetry, clues, tries },
    level: level && levelsIn(level),
    se: least === undefined ? undefined : { least, most },
  };
}
