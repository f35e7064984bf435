import * as v from 'valibot';
import type { BoardView, CageView, TechniquePlugin } from '../../types/plugin.d.ts';
import type { Board } from '../grid/board.ts';
import { digitsOf } from '../grid/digits.ts';
import { type Group, perLayout } from '../grid/layout.ts';
import { perBoard } from '../grid/memo.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { sees } from '../grid/sight.ts';
import { isNeed } from '../step/needs.ts';
import { proofFault } from '../step/proof/checker.ts';
import type { Truth } from '../step/proof/truth.ts';
import { readCell, readDigit, readEffects, readFields, readGroup, readProof } from '../step/proof/truth-object.ts';
import { type Finding, LEVELS, type Technique } from '../step/technique.ts';
import { proofPicture } from './picture-object.ts';

const geometryOf = perLayout(
  ({ size, nameOf, houses, cages }): Pick<BoardView, 'size' | 'cells' | 'houses' | 'cages'> => {
    const basics = ({ id, name, cells }: Group): Omit<CageView, 'sum'> => ({
      id,
      name,
      cells: Object.freeze(cells.map((cell) => nameOf[cell])),
    });
    return {
      size,
      cells: Object.freeze([...nameOf]),
      houses: Object.freeze(houses.map((house) => Object.freeze({ ...basics(house), kind: house.kind }))),
      cages: Object.freeze(cages.map((cage) => Object.freeze({ ...basics(cage), sum: cage.sum }))),
    };
  },
);

const viewOf: (board: Board) => BoardView = perBoard((board) => {
  const { layout } = board;
  const at = (name: string): number => readCell(layout, name);
  const names = (cells: readonly number[]): string[] => cells.map((cell) => layout.nameOf[cell]);
  return Object.freeze<BoardView>({
    ...geometryOf(layout),
    value: (cell) => board.value(at(cell)),
    isGiven: (cell) => board.isGiven(at(cell)),
    candidates: (cell) => [...digitsOf(board.candidates(at(cell)))],
    places: (house, digit) => names(board.cellsIn(readGroup(layout.houses, house), readDigit(layout, digit))),
    peers: (cell) => names(layout.peersOf[at(cell)]),
    sees: (cell, other) => sees(layout, at(cell), at(other)),
  });
});

interface PluginPattern {
  readonly proof: Truth[];
  readonly reasoning: string;
  readonly notation: string;
}

/** What each step costs the budget, so that a plug-in that yields for ever is cut short. */
const STEP_COST = 1000;

const ID = v.pipe(v.string(), v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/), v.notValue('all'));

const PLUGIN = v.object({
  find: v.function(),
  id: ID,
  name: v.pipe(v.string(), v.nonEmpty()),
  family: v.optional(ID),
  before: v.optional(ID),
  level: v.picklist(LEVELS),
  score: v.pipe(v.number(), v.integer(), v.minValue(0)),
  needs: v.optional(v.array(v.custom(isNeed))),
});

const WANTS: Record<keyof TechniquePlugin, string> = {
  find: 'a default export with a `find` function',
  id: 'an `id` such as "my-technique"',
  name: 'a `name`',
  family: '`family` to be an id',
  before: '`before` to be an id',
  level: `a \`level\`: ${LEVELS.join(', ')}`,
  score: 'a `score` that is a whole number',
  needs: '`needs` to list only unique, boxes, cages or classic',
};

/** Throws a PuzzleError that names `origin` unless the value is a plug-in. */
export function checkPlugin(value: unknown, origin: string): TechniquePlugin {
  const { issues } = v.safeParse(PLUGIN, value);
  if (!issues) return value as TechniquePlugin;
  const field = (issues[0].path?.[0].key ?? 'find') as keyof TechniquePlugin;
  throw new PuzzleError('bad-plugin', `The plug-in ${origin} needs ${WANTS[field]}.`);
}

/** A plug-in as a technique. Every step it offers goes through the checker before the pipeline sees it. */
export function pluginTechnique(plugin: TechniquePlugin): Technique<PluginPattern> {
  const { id, name, family = 'plugins', level, score, needs } = plugin;
  const idea = `${name} comes from a plug-in.`;
  return {
    ...{ id, name, family, level, score, needs },
    lesson: {
      buildsOn: [],
      gist: idea,
      idea,
      why: 'Each of its steps is proved by the checker.',
      spot: '',
      mistake: '',
    },
    *find(board, budget) {
      try {
        for (const step of plugin.find(viewOf(board))) {
          if (!budget.spend(STEP_COST)) return;
          yield checkedFinding(board, step, needs?.includes('unique') ?? false);
        }
      } catch (error) {
        const cause = error instanceof PuzzleError ? error.message : `it threw ${String(error).split('\n')[0]}`;
        throw new PuzzleError('plugin-failed', `The plug-in ${id} is refused: ${cause.replace(/\.$/, '')}.`, {
          plugin: id,
        });
      }
    },
    prove: ({ pattern }) => pattern.proof,
    describe: ({ pattern: { proof, reasoning, notation } }, board) => ({
      notation,
      reasoning,
      picture: proofPicture(board, proof),
    }),
  };
}

function checkedFinding(board: Board, step: unknown, unique: boolean): Finding<PluginPattern> {
  const { layout } = board;
  const { placements = [], eliminations = [], proof, explanation, notation = '' } = readFields(step, 'a step');
  const effects = readEffects(layout, { placements, eliminations });
  const truths = readProof(layout, proof ?? []);
  const fault = proofFault(board, effects, truths, unique);
  if (fault) throw new PuzzleError('plugin-failed', fault);
  if (typeof explanation !== 'string' || explanation === '')
    throw new PuzzleError('plugin-failed', 'its step has no explanation');
  return { ...effects, pattern: { proof: truths, reasoning: explanation, notation: String(notation) } };
}
