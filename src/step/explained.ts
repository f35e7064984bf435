import { ascending, type Candidate, cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { type Digits, digitBit } from '../grid/digits.ts';
import type { Layout } from '../grid/layout.ts';
import { allLines, type Explanation, paragraphsOf, plainText } from './explanation.ts';
import { noteEffects } from './notation.ts';
import type { Part, Picture } from './picture.ts';
import { type DeadlyTruth, distinct, type HouseTruth, type SumTruth, type Truth } from './proof/truth.ts';
import { type TruthObject, toTruthObject } from './proof/truth-object.ts';
import type { Level, Step } from './technique.ts';
import { capitalised, gathered, sayCells, sayDigits, sayEffects, sayHouses, sayList } from './wording.ts';

/** All that a view needs to show a step. Plain data, so it can cross to another thread or into a page. */
export interface ExplainedStep extends Effects {
  /** The technique's id. */
  readonly technique: string;
  readonly name: string;
  readonly family: string;
  readonly level: Level;
  readonly score: number;
  readonly title: string;
  readonly notation: string;
  /** The notation without its conclusions. A single has none. */
  readonly pattern: string;
  /** The lines of the notation for a forum post, without the conclusions. */
  readonly posted: readonly string[];
  readonly words: Explanation;
  /** The same words as one string. */
  readonly explanation: string;
  /** Where to look: the second stage of a hint. */
  readonly where: string;
  readonly picture: Picture;
  /** Absent from a guess. */
  readonly proof?: TruthObject[];
  /** On the Sudoku Explainer scale, in tenths. */
  readonly rating?: number;
}

const proofs = new WeakMap<Step, readonly Truth[]>();

/** A path asks for it many times over, so it is made once for each step. */
export function proofOf(step: Step): readonly Truth[] {
  let proof = proofs.get(step);
  if (!proof) {
    proof = distinct(step.board, step.technique.prove(step.finding, step.board));
    proofs.set(step, proof);
  }
  return proof;
}

export function explain(step: Step): ExplainedStep {
  const { technique, finding, board } = step;
  const { layout } = board;
  const {
    title = technique.name,
    notation,
    posted = notation ? [notation] : [],
    opening = [],
    lines = [],
    reasoning,
    where,
    picture,
  } = technique.describe(finding, board);
  const words = {
    opening: paragraphsOf(opening),
    lines,
    closing: paragraphsOf(reasoning),
    conclusion: sayEffects(layout, finding),
  };
  const parts = picture.parts.map((part) => ({ ...part, sentence: part.sentence ?? sayPart(layout, part) }));
  const proof = proofOf(step);
  const effects = noteEffects(layout, finding);
  return {
    technique: technique.id,
    name: technique.name,
    family: technique.family,
    level: technique.level,
    score: technique.score,
    placements: finding.placements,
    eliminations: finding.eliminations,
    title,
    notation: notation ? `${notation} => ${effects}` : effects,
    pattern: notation ?? '',
    posted,
    words,
    explanation: plainText(allLines(words)),
    where: where ?? sayWhere(layout, proof),
    picture: { ...picture, parts },
    ...(!technique.guesses && { proof: proof.map((truth) => toTruthObject(layout, truth)) }),
    ...(finding.rating !== undefined && { rating: finding.rating }),
  };
}

/** A longer list of cells says less than the board does. */
const MOST_NAMED = 9;

function sayFew(layout: Layout, cells: readonly number[]): string {
  const inOrder = ascending(cells);
  return inOrder.length > MOST_NAMED ? `${inOrder.length} cells` : sayCells(layout, inOrder);
}

/** "5 in r2c3 and r2c8", or where the cells differ "r4c3 (1, 8) and r7c2 (7, 8)". */
function sayHeld(layout: Layout, candidates: readonly Candidate[]): string {
  const groups = gathered(candidates);
  const cells = ascending(candidates.map(cellOf));
  if (groups.length === 1) return `${sayDigits(groups[0].digits)} in ${sayFew(layout, cells)}`;
  if (cells.length > MOST_NAMED) return sayFew(layout, cells);
  const digitsIn = (cell: number): number[] => [
    ...new Set(candidates.filter((item) => cellOf(item) === cell).map(digitOf)),
  ];
  return sayList(cells.map((cell) => `${layout.nameOf[cell]} (${digitsIn(cell).sort().join(', ')})`));
}

/** For a part whose technique gives it no sentence: "Base: rows 2 and 7, with 5 in r2c3, r2c8, r7c3 and r7c8." */
export function sayPart(layout: Layout, { label, houses = [], cells = [], candidates = [] }: Part): string {
  const isBare = (cell: number): boolean => !candidates.some((item) => cellOf(item) === cell);
  const inHouses = houses.length > 0 && sayHouses(houses.map((house) => layout.houses[house]));
  const place = inHouses || (cells.some(isBare) && sayFew(layout, cells));
  const said = [place, candidates.length > 0 && sayHeld(layout, candidates)].filter(Boolean).join(', with ');
  return said === label ? `Look at ${label}.` : `${capitalised(label)}: ${said || 'none'}.`;
}

/** More places than this are no help as a hint; a chain's first few say where it starts. */
const MOST = 6;

/** Where to look for a step, without giving it away: the cells, houses and digits that its proof starts from. */
export function sayWhere(layout: Layout, proof: readonly Truth[]): string {
  const shown = proof.length > MOST ? proof.slice(0, MOST / 2) : proof;
  const cells = [...new Set(shown.flatMap((truth) => (truth.kind === 'cell' ? [truth.cell] : [])))];
  const places = [
    ...shown.filter((truth) => truth.kind === 'deadly').map((truth) => sayDeadly(layout, truth)),
    ...(cells.length > 0 ? [`which digits can go in ${sayCells(layout, cells)}`] : []),
    ...sayPlaces(shown.filter((truth) => truth.kind === 'house')),
    ...sayTotals(shown.filter((truth) => truth.kind === 'sum')),
  ];
  const listed = places.map((place, at) => `${at > 0 && at === places.length - 1 ? 'and ' : ''}at ${place}`);
  return `${shown === proof ? 'Look' : 'Start by looking'} ${listed.join(', ')}.`;
}

/** A pattern whose digits change from cell to cell is a BUG, which takes in every open cell. */
function sayDeadly(layout: Layout, { cells }: DeadlyTruth): string {
  if (cells.some(({ digits }) => digits !== cells[0].digits)) return 'any cell that has more than two candidates';
  return sayCells(
    layout,
    cells.map(({ cell }) => cell).sort((a, b) => a - b),
  );
}

/** Digits go together only if they have the same houses, so that no reader tries a digit in the wrong one. */
function sayPlaces(truths: readonly HouseTruth[]): string[] {
  const digitsByHouses = new Map<string, Digits>();
  for (const { digit } of truths) {
    const houses = truths.filter((truth) => truth.digit === digit).map(({ house }) => house);
    const said = sayHouses([...new Set(houses)]);
    digitsByHouses.set(said, (digitsByHouses.get(said) ?? 0) | digitBit(digit));
  }
  return [...digitsByHouses].map(([houses, digits]) => `where ${sayDigits(digits)} can go in ${houses}`);
}

function sayTotals(truths: readonly SumTruth[]): string[] {
  const totals = truths.map(({ add, subtract }) => {
    const houses = [...add, ...subtract].filter((group) => group.kind !== 'cage');
    return `the total of ${sayHouses([...new Set(houses.length > 0 ? houses : add)])}`;
  });
  return [...new Set(totals)];
}
