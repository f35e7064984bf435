// Junior Exocets as facts for nets: the two targets hold the same two digits as the two base cells.
import type { Board } from '../../../src/grid/board.ts';
import { type Digits, isSingle } from '../../../src/grid/digits.ts';
import type { PatternFact } from '../../shared/facts/fact.ts';
import { stateExocet } from './exocet-wording.ts';
import { type Exocet, exocetsIn, targetCells } from './exocets.ts';

/** The base cells are at places 0 and 1 of the restriction, and the targets at 2 and 3. They match in either order. */
function narrow(options: readonly Digits[], usable: Digits[]): boolean {
  usable[0] = usable[1] = usable[2] = usable[3] = 0;
  for (let first = 2; first <= 3; first++) {
    const second = 5 - first;
    let one = options[0] & options[first];
    let other = options[1] & options[second];
    if (isSingle(one)) other &= ~one;
    if (isSingle(other)) one &= ~other;
    if (!one || !other) continue;
    usable[0] |= one;
    usable[first] |= one;
    usable[1] |= other;
    usable[second] |= other;
  }
  return usable[0] !== 0;
}

function factOf(board: Board, exocet: Exocet): PatternFact {
  const cells = [...exocet.base.cells, ...targetCells(exocet)];
  return {
    kind: 'pattern',
    noun: 'Exocet',
    alternatives: [],
    restriction: { cells, options: cells.map((cell) => board.candidates(cell)), narrow },
    cases: exocet.base.cells,
    reason: (_, name) => ({
      kind: 'rule',
      text: `the base and targets of ${name} must match`,
      fact: {
        kind: 'fact',
        name,
        emptied: `no way to match the base and targets of ${name}`,
        narrows: true,
        ...stateExocet(board, exocet, ` Call this ${name}.`),
      },
    }),
  };
}

export function exocetFacts(board: Board): PatternFact[] {
  return exocetsIn(board).map((exocet) => factOf(board, exocet));
}
