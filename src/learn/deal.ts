import { fromPuzzleObject } from '../formats/puzzle-object.ts';
import { shuffle } from '../generator/shuffle.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Random } from '../grid/random.ts';
import type { Technique } from '../step/technique.ts';
import { bankOf } from './bank.ts';
import type { Example } from './example.ts';
import { exampleIn } from './lesson.ts';

/** A position to practise on, with the technique's simplest step in it. */
export interface Drill extends Example {
  /** Nothing simpler applies. */
  readonly simplest: boolean;
}

/** With this many positions to choose from, the poorer ones are left out. */
const ENOUGH = 5;

/** The drill for one round of a session. The rounds of a seed use every position before any comes again, in a new disguise. */
export async function deal(technique: Technique, seed: number, round: number): Promise<Drill> {
  const bank = await bankOf(technique.id);
  // The first is the worked example.
  const unseen = bank.length > ENOUGH ? bank.slice(1) : bank;
  const pure = unseen.filter(({ simplest }) => simplest);
  const deck = new Random(seed).shuffled(pure.length >= ENOUGH ? pure : unseen);
  if (deck.length > 0) {
    const { position, simplest } = deck[round % deck.length];
    const grid = fromPuzzleObject(position);
    // A bounded search may lose a deep pattern once its cells come in another order.
    const example = exampleIn(shuffle(grid, new Random(seed, round + 1)), technique) ?? exampleIn(grid, technique);
    if (example) return { ...example, simplest };
  }
  throw new PuzzleError('no-drills', `There are no drills for ${technique.name}.`);
}
