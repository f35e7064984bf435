import { shuffle } from '../generator/shuffle.ts';
import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Random } from '../grid/random.ts';
import { isSingleStep, type Technique } from '../step/technique.ts';
import { bankOf, firstStep, simplerThan } from './bank.ts';
import type { Example } from './example.ts';
import { exampleIn } from './lesson.ts';

/** A position to practise on, with the technique's simplest step in it. */
export interface Drill extends Example {
  /** Nothing simpler applies. */
  readonly simplest: boolean;
}

/** With this many positions to choose from, the poorer ones are left out. */
const ENOUGH = 5;

/** The first `count` positions in which the technique applies, beginning with those in which nothing simpler does. */
function bestPositions(grids: readonly Grid[], technique: Technique, count: number): Drill[] {
  const simpler = simplerThan(technique);
  const [pure, mixed]: Drill[][] = [[], []];
  for (const grid of grids) {
    if (pure.length === count) return pure;
    const example = exampleIn(grid, technique);
    if (!example) continue;
    const simplest = !firstStep(Board.of(grid), simpler);
    (simplest ? pure : mixed).push({ ...example, simplest });
  }
  return pure.length >= ENOUGH ? pure : [...pure, ...mixed];
}

/** The drill for one round of a session. The rounds of a seed use every position before any comes again, in a new disguise. */
export async function deal(technique: Technique, seed: number, round: number): Promise<Drill> {
  const bank = await bankOf(technique.id);
  const deck = bestPositions(new Random(seed).shuffled(bank), technique, round + 1);
  if (deck.length === 0) throw new PuzzleError('no-drills', `There are no drills for ${technique.name}.`);
  const drill = deck[round % deck.length];
  // A bounded search may lose a deep pattern once its cells come in another order.
  return { ...drill, ...exampleIn(shuffle(drill.grid, new Random(seed, round + 1)), technique) };
}

/** With this many other techniques to choose from, a mixed drill is never a single. */
const ENOUGH_PATTERNS = 3;

/** A drill of any of these techniques. They are drawn by lot, so that the last drill says nothing of the next. */
export function dealAny(techniques: readonly Technique[], seed: number, round: number): Promise<Drill> {
  const patterns = techniques.filter((technique) => !isSingleStep(technique));
  const [technique] = new Random(seed, round).shuffled(patterns.length >= ENOUGH_PATTERNS ? patterns : techniques);
  return deal(technique, seed, round);
}
