// Four boxes in a rectangle each have three cells on different rows and columns. Filled with three digits, each box
// turns them one way round, read downwards or rightwards; neighbouring boxes must agree along the lines that they share.
// A rising diagonal reverses the turn between its rows and its columns, so an odd number of them cannot be filled, and
// some other candidate in the twelve cells, a guardian, is true.

import type { Board } from '../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { countOf, type Digits, digitsOf } from '../../src/grid/digits.ts';
import type { House } from '../../src/grid/layout.ts';
import { excludes } from '../../src/grid/sight.ts';
import { listItem } from '../../src/step/explanation.ts';
import { noteCells, noteDigits, noteHouses, noteNode } from '../../src/step/notation.ts';
import { indexes } from '../../src/step/picture.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { excludedBy } from '../../src/step/victims.ts';
import { sayCells, sayDigits, sayList } from '../../src/step/wording.ts';
import { boxRectanglesOf } from './search/box-rectangles.ts';

/** Three cells of a box, one in each of its rows and columns: a diagonal, which may wrap round the edge. */
interface Diagonal {
  readonly box: House;
  readonly cells: readonly number[];
  readonly rises: boolean;
  /** How many of the cells have a guardian. */
  readonly guarded: number;
}

interface Tridagon {
  readonly digits: Digits;
  readonly diagonals: readonly Diagonal[];
  readonly guardians: readonly Candidate[];
}

/** The diagonals as places in a box. The first three fall to the right, and the others rise. */
const DIAGONALS = [
  [0, 4, 8],
  [1, 5, 6],
  [2, 3, 7],
  [2, 4, 6],
  [1, 3, 8],
  [0, 5, 7],
];
const PATTERN_CELLS = 12;
/** Guardians in more cells than this hardly ever see one candidate together. */
const MOST_GUARDED = 4;

/** The sets of three digits that enough cells are confined to. */
function likelyTriples(board: Board): Digits[] {
  const small: Digits[] = [];
  for (let cell = 0; cell < board.layout.cellCount; cell++) {
    const digits = board.candidates(cell);
    if (digits && countOf(digits) <= 3) small.push(digits);
  }
  const triples: Digits[] = [];
  for (const triple of small) {
    if (countOf(triple) < 3 || triples.includes(triple)) continue;
    let confined = 0;
    for (const digits of small) if (!(digits & ~triple)) confined++;
    if (confined >= PATTERN_CELLS - MOST_GUARDED) triples.push(triple);
  }
  return triples;
}

function diagonalsIn(board: Board, box: House, digits: Digits): Diagonal[] {
  let fitting = 0;
  for (let place = 0; place < box.cells.length; place++) {
    if (countOf(board.candidates(box.cells[place]) & digits) >= 2) fitting |= 1 << place;
  }
  if (countOf(fitting) < 3) return [];
  return DIAGONALS.flatMap((places, at) => {
    if (!places.every((place) => fitting & (1 << place))) return [];
    const cells = places.map((place) => box.cells[place]);
    return [{ box, cells, rises: at >= 3, guarded: cells.filter((cell) => board.candidates(cell) & ~digits).length }];
  });
}

/** Every way to take one diagonal from each list with few enough guarded cells. */
function selections([first, ...rest]: readonly Diagonal[][], spare: number): Diagonal[][] {
  if (!first) return [[]];
  return first.flatMap((diagonal) =>
    diagonal.guarded > spare ? [] : selections(rest, spare - diagonal.guarded).map((others) => [diagonal, ...others]),
  );
}

function tridagonsOn(board: Board, digits: Digits): Finding<Tridagon>[] {
  const { layout } = board;
  const byBox = layout.boxes.map((box) => diagonalsIn(board, box, digits));
  return boxRectanglesOf(layout)
    .map((boxes) => boxes.map((box) => byBox[box.number - 1]))
    .flatMap((lists) => (lists.every((list) => list.length > 0) ? selections(lists, MOST_GUARDED) : []))
    .flatMap((diagonals): Finding<Tridagon>[] => {
      if (diagonals.filter(({ rises }) => rises).length % 2 === 0) return [];
      const cells = diagonals.flatMap((diagonal) => diagonal.cells);
      const guardians = board.candidatesIn(cells, layout.allDigits & ~digits);
      if (guardians.length === 0) return [];
      const pattern = { digits, diagonals, guardians };
      if (guardians.length === 1) return [{ placements: guardians, eliminations: NONE, pattern }];
      const eliminations = excludedBy(board, guardians[0]).filter((item) =>
        guardians.every((guardian) => excludes(layout, guardian, item)),
      );
      return eliminations.length > 0 ? [{ placements: NONE, eliminations, pattern }] : [];
    });
}

function sayGuardians({ layout }: Board, guardians: readonly Candidate[]): string {
  const cells = [...new Set(guardians.map(cellOf))];
  const each = guardians.map((item) => `${digitOf(item)} in ${layout.nameOf[cellOf(item)]}`);
  if (guardians.length === 1)
    return `The only way out is the one other candidate in these cells, the guardian ${each[0]}.`;
  const upshot =
    cells.length === 1 ? `${layout.nameOf[cells[0]]} holds a guardian` : 'whatever they all rule out is false';
  return `The only ways out are the other candidates in these cells, the guardians ${sayList(each)}. One of them is true, so ${upshot}.`;
}

function describeTridagon({ pattern: { digits, diagonals, guardians } }: Finding<Tridagon>, board: Board): Description {
  const { layout } = board;
  const ordered = diagonals.toSorted((a, b) => a.box.index - b.box.index);
  const boxes = ordered.map(({ box }) => box);
  const cells = ordered.flatMap((diagonal) => diagonal.cells);
  const rising = ordered.filter(({ rises }) => rises);
  const [a, b, c] = digitsOf(digits);
  const reasoning = [
    'Take three cells on a diagonal in each of four boxes. A diagonal may wrap round the edge of its box, and falls or rises to the right:',
    ...ordered.map(({ box, cells, rises }) =>
      listItem(`${sayCells(layout, cells)} in ${box.name} (${rises ? 'rising' : 'falling'})`),
    ),
    `Suppose these twelve cells held only ${sayDigits(digits)}. Each diagonal would run through the digits forwards (${a}${b}${c}, ${b}${c}${a} or ${c}${a}${b}) or backwards.`,
    'Read from the top, two boxes side by side must run the same way, or a row would repeat a digit. Read from the left, so must two boxes above each other.',
    `The two readings agree on a falling diagonal and differ on a rising one. So going round the four boxes, the direction would flip ${rising.length === 1 ? 'once' : 'three times'} and come back reversed, which is impossible.`,
    sayGuardians(board, guardians),
  ];
  return {
    title: `Tridagon on ${sayDigits(digits)}`,
    notation: `${noteDigits(digits)} ${noteHouses(boxes)} ${noteCells(layout, cells)} + ${guardians.map((item) => noteNode(layout, [item])).join(',')}`,
    reasoning,
    picture: {
      parts: [
        { role: 'cover', label: 'boxes', houses: indexes(boxes) },
        { role: 'pattern', label: 'tridagon', cells, candidates: board.candidatesIn(cells, digits) },
        { role: 'fin', label: guardians.length > 1 ? 'guardians' : 'guardian', candidates: guardians },
      ],
    },
  };
}

export const tridagon: Technique<Tridagon> = {
  id: 'tridagon',
  name: 'Tridagon',
  family: 'exotic',
  level: 'extreme',
  score: 600,
  needs: ['bands'],
  lesson: {
    buildsOn: ['naked-triple', 'simple-coloring'],
    otherNames: ["Thor's Hammer", 'Trivalue Oddagon', 'Chromatic Pattern'],
    gist: 'Twelve cells in four boxes cannot be filled with the same three digits, so one takes another.',
    idea: 'Four boxes form a rectangle, and in each, three cells on a diagonal have the same three candidates. A diagonal falls or rises to the right, and may wrap round the edge of its box. If one diagonal slopes the other way from the rest, the twelve cells cannot be filled with those digits. So one of the other candidates in them, called guardians, is true. A lone guardian is placed; with several, whatever they all rule out is false.',
    why: 'Three digits run round in one of two directions: 123, 231, 312, or the reverse. Boxes side by side must use the same direction down their rows, or a row repeats a digit, and boxes above each other the same direction along their columns. A falling diagonal reads alike both ways and a rising one does not, so after an odd number of rising diagonals you come back to the first box with its direction reversed.',
    spot: 'Look for three digits that are hardly given at all, so that many cells in four boxes are left with just those three candidates.',
    mistake:
      'Not checking the slopes. With none, two or four rising diagonals the cells can be filled, and the guardians may all be false.',
  },
  find: (board) =>
    likelyTriples(board)
      .flatMap((digits) => tridagonsOn(board, digits))
      .sort((a, b) => a.pattern.guardians.length - b.pattern.guardians.length),
  prove: ({ pattern }) => pattern.diagonals.flatMap(({ cells }) => cells.map(cellTruth)),
  describe: describeTridagon,
};
