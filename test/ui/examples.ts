import examples from '../../fixtures/examples.json' with { type: 'json' };
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { solve } from '../../src/solver/solve.ts';
import { explain } from '../../src/step/explained.ts';
import { positionsAlong } from '../../src/ui/stepper/state.ts';

/** An example of the home screen, with its explained steps and the position before each. */
export function example(name: string) {
  const { puzzle } = examples.find((each) => each.name === name);
  const grid = fromPuzzleObject(puzzle);
  const steps = solve(grid, DEFAULT_PIPELINE).steps.map(explain);
  const indexOf = (id: string) => steps.findIndex(({ technique }) => technique === id);
  return { text: JSON.stringify(puzzle), grid, steps, grids: positionsAlong(grid, steps), indexOf };
}
