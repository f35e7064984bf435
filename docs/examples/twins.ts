// Two cells that see each other and have the same two candidates take one each, so a cell that sees both has neither.
import type { BoardView, PluginStep, TechniquePlugin } from 'stepdoku';

function* find(board: BoardView): Generator<PluginStep> {
  const pairs = board.cells.filter((cell) => board.candidates(cell).length === 2);
  for (const first of pairs) {
    const digits = board.candidates(first);
    for (const second of pairs.filter((cell) => cell > first && board.sees(first, cell))) {
      if (board.candidates(second).join() !== digits.join()) continue;
      const eliminations = board
        .peers(first)
        .filter((cell) => board.sees(cell, second))
        .flatMap((cell) => board.candidates(cell).map((digit) => ({ cell, digit })))
        .filter(({ digit }) => digits.includes(digit));
      if (eliminations.length === 0) continue;
      yield {
        eliminations,
        proof: [{ cell: first }, { cell: second }],
        notation: `${digits.join('')} ${first},${second}`,
        explanation: `${first} and ${second} take ${digits.join(' and ')} between them, so a cell that sees both has neither.`,
      };
    }
  }
}

export default {
  id: 'twins',
  name: 'Twins',
  level: 'medium',
  score: 55,
  before: 'locked-pair',
  find,
} satisfies TechniquePlugin;
