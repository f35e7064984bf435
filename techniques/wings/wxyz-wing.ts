// Four cells hold four digits. Three of the digits can each fill only one of the cells, because their candidates all
// see each other. So the fourth digit is in one of the cells, and no cell that sees all its candidates can hold it.
import type { Board } from '../../src/grid/board.ts';
import { countOf, type Digits, digitBit, digitsOf } from '../../src/grid/digits.ts';
import { sees, sharedGroup } from '../../src/grid/sight.ts';
import { noteDigits } from '../../src/step/notation.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { seeingAll } from '../../src/step/victims.ts';
import { sayCells, sayDigits, sayList } from '../../src/step/wording.ts';

const SIZE = 4;

interface BentQuad {
  readonly cells: readonly number[];
  readonly digits: Digits;
  readonly z: number;
}

/** The ways to grow `chosen` to four cells with at most one loose digit: one held by cells that do not see each other. */
function* quads(
  board: Board,
  pool: readonly number[],
  chosen: readonly number[],
  loose: Digits,
): Generator<{ cells: readonly number[]; loose: Digits }> {
  for (let at = 0; at + SIZE - chosen.length <= pool.length; at++) {
    let looser = loose;
    for (const cell of chosen) {
      if (!sees(board.layout, cell, pool[at])) looser |= board.candidates(cell) & board.candidates(pool[at]);
    }
    if (countOf(looser) > 1) continue;
    const cells = [...chosen, pool[at]];
    if (cells.length === SIZE) yield { cells, loose: looser };
    else yield* quads(board, pool.slice(at + 1), cells, looser);
  }
}

function holders(board: Board, cells: readonly number[], digit: number): number[] {
  return cells.filter((cell) => board.has(cell, digit));
}

function wingsIn(board: Board, cells: readonly number[], digits: Digits, loose: Digits): Finding<BentQuad>[] {
  return digitsOf(loose || digits).flatMap((z) => {
    // With a digit that only one cell holds, the other three cells would make a smaller pattern.
    if (digitsOf(digits).some((digit) => holders(board, cells, digit).length < 2)) return [];
    // Nor may the cells without z be a naked subset, which would settle the matter alone.
    const rest = cells.filter((cell) => !board.has(cell, z));
    if (rest.length > 0 && countOf(board.digitsAmong(rest)) <= rest.length) return [];
    const eliminations = seeingAll(board, z, holders(board, cells, z));
    return eliminations.length > 0 ? [{ placements: NONE, eliminations, pattern: { cells, digits, z } }] : [];
  });
}

function* find(board: Board): Generator<Finding<BentQuad>> {
  const small = [2, 3, 4].flatMap((count) => board.cellsOfCount(count)).sort((a, b) => a - b);
  for (let digits = 0; digits <= board.layout.allDigits; digits++) {
    if (countOf(digits) !== SIZE) continue;
    const pool = small.filter((cell) => !(board.candidates(cell) & ~digits));
    for (const { cells, loose } of quads(board, pool, [], 0)) {
      // Within one house the cells are a naked quad.
      if (loose || !sharedGroup(board.layout, cells)) yield* wingsIn(board, cells, digits, loose);
    }
  }
}

function describe({ pattern: { cells, digits, z } }: Finding<BentQuad>, board: Board): Description {
  const { layout } = board;
  const others = digits & ~digitBit(z);
  const limits = digitsOf(others).map((digit) => {
    const own = holders(board, cells, digit);
    const group = sharedGroup(layout, own);
    return `its ${digit}s ${group ? `share ${group.name}` : 'all see each other'}`;
  });
  const ends = holders(board, cells, z);
  const seen = ends.length === 2 ? 'both' : 'all of them';
  return {
    title: `WXYZ-Wing on ${z}`,
    notation: cells.map((cell) => `(${noteDigits(board.candidates(cell))})${layout.nameOf[cell]}`).join(' '),
    reasoning:
      `The wing ${sayCells(layout, cells)} has four cells, and only the digits ${sayDigits(digits)}. ` +
      `Since ${sayList(limits)}, each of these three digits can fill only one of the cells. ` +
      `A fourth cell is left for ${z}, so ${sayCells(layout, ends, 'or')} is ${z}, and a cell that sees ${seen} cannot be.`,
    picture: {
      parts: [
        {
          role: 'pattern',
          label: 'wing',
          sentence: `The four cells ${sayCells(layout, cells)} have only ${sayDigits(digits)} between them.`,
          cells,
          candidates: board.candidatesIn(cells, others),
        },
        {
          role: 'set-a',
          label: `one is ${z}`,
          sentence: `One of the marked ${z}s must be true.`,
          candidates: board.candidatesIn(cells, digitBit(z)),
        },
      ],
    },
  };
}

export const wxyzWing: Technique<BentQuad> = {
  id: 'wxyz-wing',
  name: 'WXYZ-Wing',
  family: 'wings',
  level: 'unfair',
  score: 240,
  optional: true,
  lesson: {
    buildsOn: ['xyz-wing', 'naked-quad'],
    otherNames: ['Bent Quad'],
    gist: 'Four cells have only four digits between them, and only one, Z, could be used twice. Without Z they run short, so one of them is Z.',
    idea: 'Four cells, not all in one house, hold only four digits between them. Call a digit restricted if all its candidates in these cells see each other. If three digits are restricted, the fourth, Z, is removed from every cell that sees all the Zs of the wing.',
    why: 'A restricted digit can fill at most one of the four cells. Three such digits fill at most three, so at least one cell is Z.',
    spot: 'Look for a naked quad bent round the meeting of a box and a line. Check digit by digit whether its candidates all see each other; exactly the one that fails is Z.',
    mistake:
      'Accepting two digits that are not restricted. Either could then appear twice, and the four cells can be filled without the other.',
  },
  find,
  prove: ({ pattern }) => pattern.cells.map(cellTruth),
  describe,
};
