// Two or three cells each take a candidate. A candidate is false if every choice for the other cells would repeat a
// digit, or leave too few digits for a cell or an almost locked set that sees them all.

import type { Board } from '../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { countOf, digitBit, digitSet, hasDigit } from '../../src/grid/digits.ts';
import { excludes, sees } from '../../src/grid/sight.ts';
import type { Budget } from '../../src/step/budget.ts';
import { type Line, listItem } from '../../src/step/explanation.ts';
import { noteCells } from '../../src/step/notation.ts';
import type { Part } from '../../src/step/picture.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { sayCandidate, sayCells, sayCount, sayDigits, sayList } from '../../src/step/wording.ts';
import type { AlmostLockedSet } from '../shared/sets/almost-sets.ts';
import { markOfSet } from '../shared/sets/set-wording.ts';
import { setsOn } from '../shared/sets/sets.ts';
import { type Alignment, findAlignments } from './search/alignments.ts';

// The search for aligned pairs that need an almost locked set. A set that sees both base cells can spare only one digit,
// so it strikes out any two of its digits, just as a cell with two candidates does.

/** The candidates of the pair that these sets leave in no choice. */
function lostTo(board: Board, [a, b]: readonly number[], sets: readonly AlmostLockedSet[]): number[] {
  return board.candidatesIn([a, b]).filter((item) => {
    const digit = digitOf(item);
    const struck = sets.reduce((all, { digits }) => (hasDigit(digits, digit) ? all | digits : all), 0);
    const own = digitBit(digit);
    return !(board.candidates(cellOf(item) === a ? b : a) & ~(sees(board.layout, a, b) ? struck | own : struck & ~own));
  });
}

function* findSetAlignments(board: Board, budget: Budget): Generator<Finding<Alignment>> {
  const sets = setsOn(board)
    .flat()
    .sort((one, other) => one.segment.size - other.segment.size);
  const open = board.layout.allCells.cells().filter((cell) => countOf(board.candidates(cell)) > 1);
  for (const [at, a] of open.entries()) {
    const near = sets.filter(({ segment }) => segment.peers.has(a));
    if (!budget.spend(sets.length + near.length * open.length)) return;
    for (const b of open.slice(at + 1)) {
      const seeing = near.filter(({ segment }) => segment.peers.has(b));
      const lost = seeing.length > 1 ? lostTo(board, [a, b], seeing) : NONE;
      if (lost.length === 0) continue;
      const small = seeing.filter(({ segment }) => segment.size === 1);
      if (lostTo(board, [a, b], small).length === lost.length) continue;
      const excluders = small.map(({ segment }) => segment.cells[0]);
      const larger = seeing.slice(small.length).map(({ segment }) => segment.cells);
      yield { placements: NONE, eliminations: lost, pattern: { base: [a, b], excluders, sets: larger } };
    }
  }
}

/** One cell, or an almost locked set, that sees all the base. */
type Excluder = readonly number[];

/** A choice for the other base cells that repeats no digit, and the excluder that it leaves short of digits. */
interface StruckChoice {
  readonly choice: readonly Candidate[];
  readonly emptied: Excluder;
}

function excludersOf({ excluders, sets = [] }: Alignment): Excluder[] {
  return [...excluders.map((cell) => [cell]), ...sets];
}

function failuresWith(board: Board, pattern: Alignment, victim: Candidate): StruckChoice[] {
  const excluders = excludersOf(pattern);
  const follow = (chosen: readonly Candidate[], [next, ...rest]: readonly number[]): StruckChoice[] => {
    const taken = digitSet(chosen.map(digitOf));
    const emptied = excluders.find((cells) => countOf(board.digitsAmong(cells) & ~taken) < cells.length);
    if (emptied) return [{ choice: chosen.slice(1), emptied }];
    return board
      .candidatesIn(next === undefined ? [] : [next])
      .filter((item) => !chosen.some((other) => excludes(board.layout, item, other)))
      .flatMap((item) => follow([...chosen, item], rest));
  };
  return follow([victim], othersOf(pattern.base, victim));
}

function othersOf(base: readonly number[], victim: Candidate): number[] {
  return base.filter((cell) => cell !== cellOf(victim));
}

function usedExcluders(board: Board, { pattern, eliminations }: Finding<Alignment>): Excluder[] {
  const failures = eliminations.flatMap((victim) => failuresWith(board, pattern, victim));
  return excludersOf(pattern).filter((cells) => failures.some(({ emptied }) => `${emptied}` === `${cells}`));
}

function sayFailures(board: Board, pattern: Alignment, victim: Candidate): (string | Line)[] {
  const { layout } = board;
  const say = (item: Candidate): string => sayCandidate(layout, item);
  const cases = failuresWith(board, pattern, victim).map(({ choice, emptied }) => {
    const left = board.digitsAmong(emptied) & ~digitSet([victim, ...choice].map(digitOf));
    const cells = sayCells(layout, emptied);
    const lack = left ? `only ${sayDigits(left)} for ${cells}` : `${cells} with no candidate`;
    return listItem(`${sayList(choice.map(say))} would leave ${lack}.`);
  });
  const others = sayCells(layout, othersOf(pattern.base, victim));
  const opening = `With ${say(victim)}, every way to fill ${others}`;
  return cases.length > 0 ? [`${opening} fails:`, ...cases] : [`${opening} would repeat a digit.`];
}

function describe(finding: Finding<Alignment>, board: Board): Description {
  const { layout } = board;
  const { pattern, eliminations } = finding;
  const { base } = pattern;
  const used = usedExcluders(board, finding);
  const cells = used.filter(({ length }) => length === 1).flat();
  const sets = used.filter(({ length }) => length > 1);
  const listed = cells.map((cell) => `${layout.nameOf[cell]} (${sayDigits(board.candidates(cell), 'or')})`);
  const sight =
    listed.length > 0
      ? ` They ${base.length === 2 ? 'both' : 'all'} see ${sayList(listed)}, and must leave ${listed.length > 1 ? 'each of those cells' : 'that cell'} a candidate.`
      : '';
  const setParts = sets.map(
    (set, at): Part => ({
      ...markOfSet(at),
      sentence: `They both see ${sayCells(layout, set)}, an almost locked set that needs ${sayCount(set.length)} of ${sayDigits(board.digitsAmong(set))}.`,
      cells: set,
    }),
  );
  const opening = `Try the ways to fill ${sayCells(layout, base)} that repeat no digit in a house.${sight}`;
  const parts: Part[] = [
    { role: 'pivot', label: 'base', sentence: `The base cells are ${sayCells(layout, base)}.`, cells: base },
    {
      role: 'pattern',
      label: 'sees the base',
      sentence: `They all see ${sayCells(layout, cells)}, and must leave a candidate there.`,
      cells,
    },
  ];
  return {
    title: `Aligned ${base.length === 2 ? 'Pair' : 'Triple'} Exclusion`,
    notation: [base, cells, ...sets]
      .map((own) => noteCells(layout, own))
      .filter(Boolean)
      .join(' / '),
    reasoning: [
      [opening, ...setParts.map(({ sentence }) => sentence)].join(' '),
      ...eliminations.flatMap((victim) => sayFailures(board, pattern, victim)),
    ],
    picture: {
      parts: [...parts, ...setParts].flatMap(({ cells: own = [], ...part }) =>
        own.length > 0 ? [{ ...part, cells: own, candidates: board.candidatesIn(own) }] : [],
      ),
    },
  };
}

export const alignedExclusion: Technique<Alignment> = {
  id: 'aligned-exclusion',
  name: 'Aligned Pair and Triple Exclusion',
  family: 'als',
  level: 'unfair',
  score: 320,
  optional: true,
  lesson: {
    buildsOn: ['xyz-wing', 'als-xz'],
    otherNames: ['Aligned Pair Exclusion', 'Aligned Triplet Exclusion', 'APE', 'Subset Exclusion'],
    gist: 'List the ways to fill two or three cells, and drop those that leave another cell no digit. Cross out a digit that is in no way left.',
    idea: 'Take two or three cells, the base, and list every way to fill them. Strike out each way that repeats a digit in a house, or that takes all the candidates of a cell which sees the whole base. For a pair, also strike out a way that takes two digits from an almost locked set which both cells see. A candidate that is left in no way is false.',
    why: 'The base cells must be filled in one of the listed ways, and a way that leaves another cell with no candidate, or a set with fewer digits than cells, cannot be the true one.',
    spot: 'Try two cells that share a line and a box, with several two-candidate cells around them. Each of those rules out one pair of digits.',
    mistake: 'Striking out the same digit twice in base cells that do not see each other. They may well be equal.',
  },

  *find(board, budget) {
    yield* findAlignments(board, 2, board.layout.peersOf);
    yield* findSetAlignments(board, budget);
    yield* findAlignments(board, 3, board.layout.peersOf);
  },

  prove: (finding, board) =>
    [
      ...new Set([
        ...finding.eliminations.flatMap((victim) => othersOf(finding.pattern.base, victim)),
        ...usedExcluders(board, finding).flat(),
      ]),
    ].map(cellTruth),

  describe,
};
