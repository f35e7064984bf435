// Two strong links on one digit, with an end of each seeing the other. Those two ends cannot both be true, so one of
// the far ends is, and no cell that sees both far ends can hold the digit.

import type { Board } from '../../../src/grid/board.ts';
import { candidate } from '../../../src/grid/candidate.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { perDigit } from '../../../src/grid/memo.ts';
import { sees } from '../../../src/grid/sight.ts';
import { indexes } from '../../../src/step/picture.ts';
import { houseTruth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Reasoning } from '../../../src/step/technique.ts';
import { seeingAll } from '../../../src/step/victims.ts';
import { capitalised, sayCells } from '../../../src/step/wording.ts';
import { houseLink, sketchChain } from '../../shared/links/chain.ts';
import {
  type ConjugatePair,
  conjugatePairs,
  isLine,
  linesAcross,
  reversed,
  sayConjugatePair,
  sayShared,
} from '../../shared/links/conjugate-pairs.ts';
import { doomedCells, onDoomedDigits } from '../../shared/templates.ts';

type Shape = 'x-wing' | 'skyscraper' | 'kite' | 'other';

/** Each link runs from its inner end, which sees the other's, to its far end. */
export interface Turbot {
  readonly digit: number;
  readonly shape: Shape;
  readonly first: ConjugatePair;
  readonly second: ConjugatePair;
}

function shapeOf(layout: Layout, first: ConjugatePair, second: ConjugatePair): Shape {
  if (!isLine(first.house) || !isLine(second.house)) return 'other';
  if (first.house.kind !== second.house.kind) {
    return layout.boxOf[first.from]?.set.has(second.from) ? 'kite' : 'other';
  }
  const across = linesAcross(layout, first.house);
  if (across[first.from] !== across[second.from]) return 'other';
  return across[first.to] === across[second.to] ? 'x-wing' : 'skyscraper';
}

const turbotsOn = perDigit((board, digit): Finding<Turbot>[] => {
  const { layout } = board;
  const targets = doomedCells(board, digit);
  const links = conjugatePairs(board, digit).flatMap((link) => [link, reversed(link)]);
  const findings: Finding<Turbot>[] = [];
  for (let at = 0; at < links.length; at++) {
    const first = links[at];
    const seen = targets.and(layout.peerSetOf[first.to]);
    if (seen.isEmpty) continue;
    for (let other = at + 1; other < links.length; other++) {
      const second = links[other];
      if (!seen.meets(layout.peerSetOf[second.to]) || !sees(layout, first.from, second.from)) continue;
      // A link whose ends both see an end of the other is an intersection, and needs no second link.
      if (sees(layout, first.to, second.from) || sees(layout, second.to, first.from)) continue;
      if (first.to === second.from || first.from === second.to || first.to === second.to) continue;
      const pattern = { digit, shape: shapeOf(layout, first, second), first, second };
      findings.push({ placements: NONE, eliminations: seeingAll(board, digit, [first.to, second.to]), pattern });
    }
  }
  return findings;
});

/** What one shape calls itself and its parts. */
interface Names {
  readonly name: string;
  /** The two inner ends, as the subject of a sentence. */
  readonly inner: string;
  /** One far end. */
  readonly far: string;
}

function describeTurbot({ digit, first, second }: Turbot, board: Board, names: Names): Description {
  const { layout } = board;
  const inner = [first.from, second.from];
  const far = [first.to, second.to];
  const [a, b, c, d] = [first.to, first.from, second.from, second.to].map((cell) => layout.nameOf[cell]);
  const { notation, links } = sketchChain(board, [
    houseLink(first.house, digit, [first.to], [first.from]),
    houseLink(second.house, digit, [second.from], [second.to]),
  ]);
  return {
    title: `${names.name} on ${digit}`,
    notation,
    reasoning:
      `${capitalised(sayConjugatePair(layout, digit, first))}, and ${sayConjugatePair(layout, digit, second)}. ` +
      `${names.inner}, ${sayCells(layout, inner)}, share ${sayShared(layout, first.from, second.from)}, so they cannot both be ${digit}. ` +
      `So a ${names.far}, ${sayCells(layout, far, 'or')}, is ${digit}, and a cell that sees both is not.`,
    picture: {
      parts: [
        {
          role: 'pattern',
          label: 'strong links',
          sentence: `The ${digit} has just two places in ${first.house.name}, and two in ${second.house.name}. Of these, ${b} and ${c} see each other.`,
          houses: indexes([first.house, second.house]),
          candidates: inner.map((cell) => candidate(cell, digit)),
        },
        {
          role: 'set-a',
          label: `${names.far}s`,
          sentence: `The other two places are the ${names.far}s, ${a} and ${d}.`,
          candidates: far.map((cell) => candidate(cell, digit)),
        },
      ],
      links,
    },
  };
}

/** The technique for some shapes, which are sought in this order. */
export function turbots(shapes: readonly Shape[], names: Names): Reasoning<Turbot, 'name' | 'family'> {
  return {
    name: names.name,
    family: 'single-digit',
    *find(board) {
      for (const shape of shapes) yield* onDoomedDigits(board, turbotsOn, (turbot) => turbot.shape === shape);
    },
    prove: ({ pattern: { digit, first, second } }) => [first, second].map(({ house }) => houseTruth(house, digit)),
    describe: ({ pattern }, board) => describeTurbot(pattern, board, names),
  };
}
