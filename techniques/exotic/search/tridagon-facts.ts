// Tridagons as facts for chains and nets: at least one guardian is true.
import type { Board } from '../../../src/grid/board.ts';
import { countOf, digitsOf } from '../../../src/grid/digits.ts';
import type { Fact } from '../../../src/step/argument/argument.ts';
import { listItem } from '../../../src/step/explanation.ts';
import { noteCells, noteDigits, noteHouses, noteNode } from '../../../src/step/notation.ts';
import { indexes } from '../../../src/step/picture.ts';
import { cellTruth } from '../../../src/step/proof/truth.ts';
import { capitalised, sayCandidate, sayCells, sayDigits, sayHouses, sayList } from '../../../src/step/wording.ts';
import type { PatternFact } from '../../shared/facts/fact.ts';
import { type Cost, likelyTriples, type Tridagon, tridagonCells, tridagonsOn } from './tridagons.ts';

function sayGuardians({ layout }: Board, { guardians }: Tridagon, upshot: string): string {
  const each = guardians.map((item) => sayCandidate(layout, item));
  return guardians.length === 1
    ? `The only way out is the one other candidate in these cells, the guardian ${each[0]}.`
    : `The only ways out are the other candidates in these cells, the guardians ${sayList(each)}. ${upshot}`;
}

/** Why one of the guardians is true, ending in the sentence `upshot` where there are several. */
export function stateTridagon(
  board: Board,
  tridagon: Tridagon,
  name: string,
  upshot: string,
): Required<Omit<Fact, 'remark' | 'narrows'>> {
  const { layout } = board;
  const { digits, diagonals, guardians } = tridagon;
  const ordered = diagonals.toSorted((a, b) => a.box.index - b.box.index);
  const boxes = ordered.map(({ box }) => box);
  const cells = tridagonCells({ diagonals: ordered });
  const rising = ordered.filter(({ rises }) => rises);
  const [a, b, c] = digitsOf(digits);
  const statement = [
    'Take three cells on a diagonal in each of four boxes. A diagonal may wrap round the edge of its box, and falls or rises to the right:',
    ...ordered.map(({ box, cells, rises }) =>
      listItem(`${sayCells(layout, cells)} in ${box.name} (${rises ? 'rising' : 'falling'})`),
    ),
    `Suppose these twelve cells held only ${sayDigits(digits)}. Each diagonal would run through the digits forwards (${a}${b}${c}, ${b}${c}${a} or ${c}${a}${b}) or backwards.`,
    'Read from the top, two boxes side by side must run the same way, or a row would repeat a digit. Read from the left, so must a box and the one below it.',
    `The two readings agree on a falling diagonal and differ on a rising one. So going round the four boxes, the direction would flip ${rising.length === 1 ? 'once' : 'three times'} and come back reversed, which is impossible.`,
    sayGuardians(board, tridagon, upshot),
  ];
  return {
    kind: 'fact',
    name,
    statement,
    notation: `${noteDigits(digits)} ${noteHouses(boxes)} ${noteCells(layout, cells)} + ${guardians.map((item) => noteNode(layout, [item])).join(',')}`,
    emptied: `${name} with no guardian`,
    truths: cells.map(cellTruth),
    parts: [
      {
        role: 'cover',
        label: 'boxes',
        sentence: `${capitalised(sayHouses(boxes))} form a rectangle, with three of the cells on a diagonal of each.`,
        houses: indexes(boxes),
      },
      {
        role: 'pattern',
        label: 'tridagon',
        sentence: `These twelve cells cannot all be filled with ${sayDigits(digits)}.`,
        cells,
        candidates: board.candidatesIn(cells, digits),
      },
      {
        role: 'fin',
        label: guardians.length > 1 ? 'guardians' : 'guardian',
        sentence: `So another candidate in them must be true: ${guardians.length > 1 ? 'one of the marked guardians' : 'the marked guardian'}.`,
        candidates: guardians,
      },
    ],
  };
}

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
