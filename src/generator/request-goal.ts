import { UNNESTED } from '../../techniques/explainer-preset.ts';
import { CATALOGUE, DEFAULT_PIPELINE } from '../catalogue.ts';
import { layoutOf } from '../grid/layout.ts';
import { named, select } from '../solver/selection.ts';
import { meetsNeeds, type Need } from '../step/needs.ts';
import { levelRank, type Technique } from '../step/technique.ts';
import { sayList } from '../step/wording.ts';
import { allOf, levelGoal, needsGoal, seGoal, solvedGoal } from './goals.ts';
import { type Chosen, levelsOf, type Request, refusal } from './request.ts';
import { type Goal, plainRules } from './steer.ts';

const PUZZLES_WITH: Record<Need, string> = {
  unique: 'one solution',
  boxes: 'boxes or regions',
  bands: 'a 9x9 grid with 3x3 boxes',
  regions: 'the regions of a jigsaw',
  cages: 'the cages of a killer',
  variant: 'a diagonal, jigsaw or killer grid',
  classic: 'a classic 9x9 grid',
};

/**
 * The difficulty that a request asks for: a goal for each of its levels, or else one.
 * Throws a PuzzleError if no puzzle can have it.
 */
export function goalsOf(request: Request, chosen?: Chosen): Goal[] {
  const { needs, se } = request;
  const { catalogue, techniques } = chosen ?? { catalogue: CATALOGUE, techniques: DEFAULT_PIPELINE };
  const target = needs === undefined ? undefined : neededTechnique(needs, request, catalogue);
  const ids = techniques.map(({ id }) => id);
  const pipeline = select(catalogue, { techniques: ids, with: target ? [target.id] : [] });
  if (pipeline.every(({ guesses }) => guesses)) throw refusal('No technique is left to solve a puzzle with.');
  const levels = levelsOf(request).filter((level) => levelRank(level) >= levelRank(target?.level ?? 'easy'));
  if (target && request.level && levels.length === 0) {
    const wanted = sayList(levelsOf(request), 'or');
    throw refusal(`A puzzle that needs ${target.name} is ${target.level} at the least, so it cannot be ${wanted}.`);
  }
  const logGoals =
    levels.length > 0 ? levels.map((level) => levelGoal(level, pipeline)) : [chosen && solvedGoal(pipeline)];
  return logGoals.map((logGoal) => {
    const goals = [target && needsGoal(target, pipeline), !target?.guesses && logGoal, se && seGoal(se, UNNESTED)];
    return allOf(goals.filter((goal) => typeof goal === 'function'));
  });
}

function neededTechnique(id: string, request: Request, catalogue: readonly Technique[]): Technique {
  const matches = named(catalogue, id);
  // A puzzle that needs Pointing needs Locked Candidates, so of those that share a name the first will do.
  const isFamily = id === 'all' || matches.some(({ family }) => family === id);
  const target = isFamily ? undefined : matches[0];
  if (!target) {
    const examples = matches.slice(0, 3).map((technique) => technique.id);
    throw refusal(`"${id}" stands for several techniques. Name one, such as ${sayList(examples, 'or')}.`);
  }
  const { variants = [] } = request;
  // Any regions and any cage will do to see what fits a grid of this kind.
  const rules = plainRules(request);
  const sample = layoutOf({
    ...rules,
    ...(variants.includes('jigsaw') && { regions: layoutOf(rules).rowOf.map((row) => row.index) }),
    ...(variants.includes('killer') && { cages: [{ cells: [0] }] }),
  });
  const unmet = target.needs?.find((need) => !meetsNeeds([need], sample, true));
  if (unmet) throw refusal(`${target.name} needs ${PUZZLES_WITH[unmet]}. Choose a variant and size to suit it.`);
  return target;
}
