import { createGrid, type Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Random } from '../grid/random.ts';
import { counted, sayList } from '../step/wording.ts';
import { type Chosen, checkRequest, isSteered, levelsOf, type Request, triesOf } from './request.ts';
import { type Climb, type Goal, MET, steer } from './steer.ts';

export interface Generated {
  readonly puzzle: Grid;
  /** A digit for every cell. */
  readonly solution: readonly number[];
}

/** Up to this size there are so few puzzles that chance repeats them. */
const SMALL_GRID = 6;

/**
 * The climbs of a request, by number from 0. Each depends on the seed and its number alone, so they can run in any
 * order and on any thread. They take the goals in turn, which spreads a run evenly over its levels.
 */
export function climbsToward(goals: readonly Goal[], request: Request): (number: number) => Climb {
  return (number) => steer(request, goals[number % goals.length], new Random(request.seed, number), triesOf(request));
}

/** The same, toward the request's own goals. Throws a PuzzleError if the request cannot work. */
export async function climbsOf(request: Request, chosen?: Chosen): Promise<(number: number) => Climb> {
  checkRequest(request);
  // Loading the techniques takes longer than making a hundred puzzles.
  const isPlain = !chosen && !isSteered(request);
  return climbsToward(isPlain ? [() => MET] : (await import('./request-goal.ts')).goalsOf(request, chosen), request);
}

/** Turns climbs, taken in order of number, into the puzzles of a request, and holds it to its limit on tries. */
export class Harvest {
  /** Set once the tries have run out. */
  failure: PuzzleError | undefined;
  /** Since the last puzzle. */
  private tries = 0;
  private readonly request: Request;
  private readonly seen = new Set<string>();

  constructor(request: Request) {
    this.request = request;
  }

  /** The climb's puzzle, if it found a new one. */
  take({ found, tries }: Climb): Generated | undefined {
    const limit = triesOf(this.request);
    this.tries += tries;
    const key = found && found.rules.size <= SMALL_GRID ? JSON.stringify(found) : undefined;
    if (found && this.tries <= limit && !(key && this.seen.has(key))) {
      if (key) this.seen.add(key);
      this.tries = 0;
      return { puzzle: createGrid(found), solution: found.solution };
    }
    if (this.tries < limit) return undefined;
    const message = `${counted(limit, 'try', 'tries')} in a row gave no new puzzle${sayWanted(this.request)}.`;
    this.failure = new PuzzleError('limit', message, { tries: limit });
    return undefined;
  }
}

function sayWanted(request: Request): string {
  const { level, se, needs } = request;
  const wishes = [
    level && `is ${sayList(levelsOf(request), 'or')}`,
    se && `has an SE rating from ${se.least.toFixed(1)} to ${se.most.toFixed(1)}`,
    needs && `needs ${needs} with nothing harder before it`,
  ].filter((wish) => wish !== undefined);
  return wishes.length > 0 ? ` that ${sayList(wishes)}` : '';
}

/** The puzzles that the climbs find, for as long as they are asked for. Throws a PuzzleError when the tries run out. */
export function* puzzlesFrom(climb: (number: number) => Climb, request: Request): Generator<Generated, never> {
  const harvest = new Harvest(request);
  for (let number = 0; ; number++) {
    const generated = harvest.take(climb(number));
    if (harvest.failure) throw harvest.failure;
    if (generated) yield generated;
  }
}

/** Puzzles with one solution, for as long as they are asked for. Throws a PuzzleError where the request cannot be met. */
export async function* generate(request: Request, chosen?: Chosen): AsyncGenerator<Generated, never> {
  return yield* puzzlesFrom(await climbsOf(request, chosen), request);
}
