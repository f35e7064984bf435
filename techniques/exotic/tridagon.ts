// Four boxes in a rectangle each have three cells on different rows and columns. Filled with three digits, each box
// turns them one way round, read downwards or rightwards; neighbouring boxes must agree along the lines that they share.
// A rising diagonal reverses the turn between its rows and its columns, so an odd number of them cannot be filled, and
// some other candidate in the twelve cells, a guardian, is true.

import type { Board } from '../../src/grid/board.ts';
import { cellsOf } from '../../src/grid/candidate.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { excludedByAll } from '../../src/step/victims.ts';
import { sayDigits } from '../../src/step/wording.ts';
import { stateTridagon } from './search/tridagon-facts.ts';
import { type Cost, likelyTriples, type Tridagon, tridagonCells, tridagonsOn } from './search/tridagons.ts';

const PATTERN_CELLS = 12;
/** Guardians in more cells than this hardly ever see one candidate together. */
const MOST_GUARDED = 4;

const isGuarded: Cost = (board, cell, digits) =>
  board.candidates(cell) & digits ? Math.sign(board.candidates(cell) & ~digits) : Number.POSITIVE_INFINITY;

function findingsOf(board: Board, pattern: Tridagon): Finding<Tridagon>[] {
  const { guardians } = pattern;
  if (guardians.length === 1) return [{ placements: guardians, eliminations: NONE, pattern }];
  const eliminations = excludedByAll(board, guardians);
  return eliminations.length > 0 ? [{ placements: NONE, eliminations, pattern }] : [];
}

function describeTridagon({ pattern }: Finding<Tridagon>, board: Board): Description {
  const cells = cellsOf(pattern.guardians);
  const upshot =
    cells.length === 1 ? `${board.layout.nameOf[cells[0]]} holds a guardian` : 'whatever they all rule out is false';
  const { statement, notation, parts } = stateTridagon(board, pattern, '', `One of them is true, so ${upshot}.`);
  return { title: `Tridagon on ${sayDigits(pattern.digits)}`, notation, reasoning: statement, picture: { parts } };
}

export const tridagon: Technique<Tridagon> = {
  id: 'tridagon',
  name: 'Tridagon',
  family: 'exotic',
  level: 'extreme',
  score: 600,
  fewestTruths: 12,
  needs: ['bands'],
  lesson: {
    buildsOn: ['naked-triple', 'simple-coloring'],
    otherNames: ["Thor's Hammer", 'Trivalue Oddagon', 'Chromatic Pattern'],
    gist: 'Twelve cells, slanting through four boxes, can never be filled with only X, Y and Z. So one of them takes another digit.',
    idea: 'Four boxes form a rectangle, and in each, three cells on a diagonal have the same three candidates. A diagonal falls or rises to the right, and may wrap round the edge of its box. If one diagonal slopes the other way from the rest, the twelve cells cannot be filled with those digits. So one of the other candidates in them, called guardians, is true. A lone guardian is placed; with several, whatever they all rule out is false.',
    why: 'Three digits run round in one of two directions: 123, 231, 312, or the reverse. Boxes side by side must use the same direction down their rows, or a row repeats a digit, and boxes above each other the same direction along their columns. A falling diagonal reads alike both ways and a rising one does not, so after an odd number of rising diagonals you come back to the first box with its direction reversed.',
    spot: 'Look for three digits that are hardly given at all, so that many cells in four boxes are left with just those three candidates.',
    mistake:
      'Not checking the slopes. With none, two or four rising diagonals the cells can be filled, and the guardians may all be false.',
  },
  find: (board) =>
    likelyTriples(board, PATTERN_CELLS - MOST_GUARDED)
      .flatMap((digits) => tridagonsOn(board, digits, isGuarded, MOST_GUARDED))
      .flatMap((pattern) => findingsOf(board, pattern))
      .sort((a, b) => a.pattern.guardians.length - b.pattern.guardians.length),
  prove: ({ pattern }) => tridagonCells(pattern).map(cellTruth),
  describe: describeTridagon,
};
