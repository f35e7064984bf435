// Rectangles and graves as facts for chains: at least one extra candidate is true.
import type { Board } from '../../../src/grid/board.ts';
import { sayCandidates } from '../../../src/step/argument/claims.ts';
import type { PatternFact } from '../../shared/facts/fact.ts';
import { drawDeadly, noteDeadly, sayThreat } from './avoidance.ts';
import { type Deadly, extrasIn, truthOf } from './deadly.ts';
import { graveOf } from './grave.ts';
import { openRectangles } from './rectangles.ts';

/** With more, a chain from each is more than the pattern saves. */
const MOST_EXTRAS = 4;

function factOf(board: Board, deadly: Deadly): PatternFact {
  const extras = extrasIn(board, deadly);
  const isGrave = deadly.shape === 'grave';
  return {
    kind: 'pattern',
    noun: isGrave ? 'BUG' : 'rectangle',
    alternatives: [extras],
    reason: (_, name) => ({
      kind: 'rule',
      text: `${name} has no other extra candidate left`,
      fact: {
        kind: 'fact',
        name,
        statement: `${sayThreat(board, deadly)} So ${isGrave ? 'some cell' : name} must take an extra candidate: ${sayCandidates(board.layout, extras, 'or')}.`,
        notation: `${isGrave ? '' : 'UR '}${noteDeadly(board, deadly)}`,
        emptied: `${name} with no extra candidate`,
        truths: [truthOf(deadly)],
        parts: drawDeadly(board, deadly),
      },
    }),
  };
}

/** The patterns that have a few extras in more than one cell. With one roof there is a plain step. */
export function deadlyFacts(board: Board): PatternFact[] {
  return [...openRectangles(board), graveOf(board) ?? []]
    .flat()
    .filter((deadly) => deadly.roofs.length > 1 && extrasIn(board, deadly).length <= MOST_EXTRAS)
    .map((deadly) => factOf(board, deadly));
}
