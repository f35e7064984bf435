import type * as Library from '../../types/index.d.ts';
import { VARIANTS } from '../generator/draft.ts';
import { climbsToward, puzzlesFrom } from '../generator/generate.ts';
import { SYMMETRIES } from '../generator/geometry.ts';
import { checkRequest, type Request, randomSeed } from '../generator/request.ts';
import { goalsOf } from '../generator/request-goal.ts';
import { levelsIn, type SeRange } from '../rating/ranges.ts';
import { LEVELS, type Level } from '../step/technique.ts';
import { checkChoice, checkOptions, checkWholeNumber } from './arguments.ts';
import { catalogueFor, pipelineFor } from './pipeline-choice.ts';

export const generate: typeof Library.generate = (options = {}) => {
  const request = requestOf(options);
  checkRequest(request);
  const choice = checkOptions(options);
  const isChosen = choice.techniques ?? choice.with ?? choice.without ?? choice.preset ?? choice.plugins;
  const goals = goalsOf(request, isChosen && { techniques: pipelineFor(choice), catalogue: catalogueFor(choice) });
  // One puzzle is made, so the seed says which level of a range is aimed at first.
  const first = request.seed % goals.length;
  const climbs = climbsToward([...goals.slice(first), ...goals.slice(0, first)], request);
  return puzzlesFrom(climbs, request).next().value.puzzle;
};

function requestOf(options: Library.GenerateOptions): Request {
  if (typeof options !== 'object') throw new TypeError("generate takes options, such as { level: 'hard' }.");
  const { seed = randomSeed(), level, se, needs, variant = [], size, symmetry = 'none', clues, tries } = options;
  const variants = [variant].flat();
  for (const name of variants) checkChoice('variant', name, VARIANTS);
  checkChoice('symmetry', symmetry, SYMMETRIES);
  checkWholeNumber('seed', seed, 0);
  checkWholeNumber('size', size, 0);
  checkWholeNumber('clues', clues, 0);
  checkWholeNumber('tries', tries, 1);
  if (needs !== undefined && typeof needs !== 'string') throw new TypeError('needs takes the id of one technique.');
  return { seed, needs, variants, size, symmetry, clues, tries, level: levelRangeOf(level), se: seRangeOf(se) };
}

function levelRangeOf(text: string | undefined): Level[] | undefined {
  const levels = text === undefined ? undefined : levelsIn(String(text));
  if (levels?.length !== 0) return levels;
  throw new TypeError(
    `level takes ${LEVELS.join(', ')} or a range such as medium-hard, and not ${JSON.stringify(text)}.`,
  );
}

function seRangeOf(se: Library.GenerateOptions['se']): SeRange | undefined {
  if (se === undefined) return undefined;
  const [least, most = least] = [se].flat();
  if (typeof least === 'number' && typeof most === 'number' && least <= most) return { least, most };
  throw new TypeError(`se takes a rating or two, the lower first, and not ${JSON.stringify(se)}.`);
}
