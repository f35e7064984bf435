// Two or three cells each take a candidate. A candidate is false if every choice for the other cells would repeat a
// digit, or leave nothing for a cell that sees them all.

import type { Board } from '../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { digitSet } from '../../src/grid/digits.ts';
import { excludes } from '../../src/grid/sight.ts';
import { type Line, listItem } from '../../src/step/explanation.ts';
import { noteCells } from '../../src/step/notation.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import type { Finding, Technique } from '../../src/step/technique.ts';
import { sayCells, sayDigits, sayList } from '../../src/step/wording.ts';
import { type Alignment, findAlignments } from './search/alignments.ts';

/** A choice for the other base cells that repeats no digit, and the excluder that it empties. */
interface Failure {
  readonly choice: readonly Candidate[];
  readonly emptied: number;
}

function failuresWith(board: Board, { base, excluders }: Alignment, victim: Candidate): Failure[] {
  const follow = (chosen: readonly Candidate[], [next, ...rest]: readonly number[]): Failure[] => {
    const taken = digitSet(chosen.map(digitOf));
    const emptied = excluders.find((cell) => !(board.candidates(cell) & ~taken));
    if (emptied !== undefined) return [{ choice: chosen.slice(1), emptied }];
    return board
      .candidatesIn(next === undefined ? [] : [next])
      .filter((item) => !chosen.some((other) => excludes(board.layout, item, other)))
      .flatMap((item) => follow([...chosen, item], rest));
  };
  return follow([victim], othersOf(base, victim));
}

function othersOf(base: readonly number[], victim: Candidate): number[] {
  return base.filter((cell) => cell !== cellOf(victim));
}

function usedExcluders(board: Board, { pattern, eliminations }: Finding<Alignment>): number[] {
  const failures = eliminations.flatMap((victim) => failuresWith(board, pattern, victim));
  return pattern.excluders.filter((cell) => failures.some(({ emptied }) => emptied === cell));
}

function sayFailures(board: Board, pattern: Alignment, victim: Candidate): (string | Line)[] {
  const { layout } = board;
  const say = (item: Candidate): string => `${digitOf(item)} in ${layout.nameOf[cellOf(item)]}`;
  const cases = failuresWith(board, pattern, victim).map(({ choice, emptied }) =>
    listItem(`${sayList(choice.map(say))} would leave ${layout.nameOf[emptied]} with no candidate.`),
  );
  const others = sayCells(layout, othersOf(pattern.base, victim));
  const opening = `With ${say(victim)}, every way to fill ${others}`;
  return cases.length > 0 ? [`${opening} fails:`, ...cases] : [`${opening} would repeat a digit.`];
}

export const alignedExclusion: Technique<Alignment> = {
  id: 'aligned-exclusion',
  name: 'Aligned Pair and Triple Exclusion',
  family: 'als',
  level: 'unfair',
  score: 320,
  optional: true,
  lesson: {
    buildsOn: ['xyz-wing'],
    otherNames: ['Aligned Pair Exclusion', 'Aligned Triplet Exclusion', 'APE', 'Subset Exclusion'],
    gist: 'Try every way to fill two or three cells; a digit that is in no workable way is out.',
    idea: 'Take two or three cells, the base, and list every way to fill them. Strike out each way that repeats a digit in a house, or that takes all the candidates of a cell which sees the whole base. A candidate that is left in no way is false.',
    why: 'The base cells must be filled in one of the listed ways, and a way that leaves another cell with no candidate cannot be the true one.',
    spot: 'Try two cells that share a line and a box, with several two-candidate cells around them. Each of those rules out one pair of digits.',
    mistake: 'Striking out the same digit twice in base cells that do not see each other. They may well be equal.',
  },

  *find(board) {
    yield* findAlignments(board, 2, board.layout.peersOf);
    yield* findAlignments(board, 3, board.layout.peersOf);
  },

  prove: (finding, board) =>
    [
      ...new Set(finding.eliminations.flatMap((victim) => othersOf(finding.pattern.base, victim))),
      ...usedExcluders(board, finding),
    ].map(cellTruth),

  describe(finding, board) {
    const { layout } = board;
    const { pattern, eliminations } = finding;
    const { base } = pattern;
    const excluders = usedExcluders(board, finding);
    const listed = excluders.map((cell) => `${layout.nameOf[cell]} (${sayDigits(board.candidates(cell), 'or')})`);
    const sight =
      listed.length > 0
        ? ` They ${base.length === 2 ? 'both' : 'all'} see ${sayList(listed)}, and must leave ${listed.length > 1 ? 'each of those cells' : 'that cell'} a candidate.`
        : '';
    const opening = `Try the ways to fill ${sayCells(layout, base)} that repeat no digit in a house.${sight}`;
    return {
      title: `Aligned ${base.length === 2 ? 'Pair' : 'Triple'} Exclusion`,
      notation: [base, excluders]
        .map((cells) => noteCells(layout, cells))
        .filter(Boolean)
        .join(' / '),
      reasoning: [opening, ...eliminations.flatMap((victim) => sayFailures(board, pattern, victim))],
      picture: {
        parts: [
          {
            role: 'pivot',
            label: 'base',
            sentence: `The base cells are ${sayCells(board.layout, base)}.`,
            cells: base,
            candidates: board.candidatesIn(base),
          },
          {
            role: 'pattern',
            label: 'sees the base',
            sentence: `They all see ${sayCells(board.layout, excluders)}, and must leave a candidate there.`,
            cells: excluders,
            candidates: board.candidatesIn(excluders),
          },
        ],
      },
    };
  },
};
