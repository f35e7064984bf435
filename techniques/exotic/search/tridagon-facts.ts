// Tridagons as facts for chains and nets: at least one guardian is true.
import type { Board } from '../../../src/grid/board.ts';
import { countOf } from '../../../src/grid/digits.ts';
import type { PatternFact } from '../../shared/facts/fact.ts';
import { stateTridagon } from './tridagon-wording.ts';
import { type Cost, likelyTriples, type Tridagon, tridagonsOn } from './tridagons.ts';

/** A net can keep count of this many guardians, and seldom gets through more. */
const MOST_GUARDIANS = 8;
/** Nearly always there is one. The rest are the same cells with a change or two, and more guardians. */
const MOST_TRIDAGONS = 3;
/** With fewer of its cells free of guardians, a tridagon is of no use. */
const LEAST_UNGUARDED = 6;

const guardiansIn: Cost = (board, cell, digits) =>
  board.candidates(cell) & digits ? countOf(board.candidates(cell) & ~digits) : Number.POSITIVE_INFINITY;

function factOf(tridagon: Tridagon): PatternFact {
  return {
    kind: 'pattern',
    noun: 'Tridagon',
    alternatives: [tridagon.guardians],
    reason(board, name) {
      const fact = stateTridagon(board, tridagon, name, `One of them is true. Call this ${name}.`);
      const text = `${name} has no other guardian left`;
      return { kind: 'rule', text, fact: { ...fact, notation: `Tridagon ${fact.notation}` } };
    },
  };
}

/** A lone guardian is a plain Tridagon, and needs no chain. */
export function tridagonFacts(board: Board): PatternFact[] {
  return likelyTriples(board, LEAST_UNGUARDED)
    .flatMap((digits) => tridagonsOn(board, digits, guardiansIn, MOST_GUARDIANS))
    .filter(({ guardians }) => guardians.length > 1)
    .sort((a, b) => a.guardians.length - b.guardians.length)
    .slice(0, MOST_TRIDAGONS)
    .map(factOf);
}
