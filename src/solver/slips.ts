// Tells a person who has copied a puzzle from paper what went wrong.
import type { Grid, GridParts } from '../grid/grid.ts';
import { type Layout, layoutOf, outlineOf } from '../grid/layout.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import { sayCells, sayCount, sayList, sayOne } from '../step/wording.ts';
import { clueDomains, examine, sayWrongEntries, type Uniqueness, wrongEntriesIn } from './examine.ts';
import { tallyOf } from './miscopies.ts';
import { search } from './search/search.ts';
import { type Suspect, suspectsIn } from './suspects.ts';

/** A longer list is no better than checking every digit. */
const MOST_NAMED = 6;
/** Up to this many, each suspect is told with what may have been printed. */
const MOST_TOLD = 3;
/** This many wrong entries may all be right for a puzzle that differs in one given. */
const MANY_WRONG = 3;
/** Enough for the cages of a published killer. */
const CAGE_GUESSES = 20_000;

/** Some tenths of a second. */
const WHILE_READING = { work: 3_000_000 };
const NO_TRIALS = { suspects: [], unsettled: [] };

export interface Slip {
  readonly message: string;
  /** Where to look. */
  readonly cells: readonly number[];
  /** The digits that are known to be wrong: entries, or those typed over a killer that needs none. */
  readonly wrongEntries: readonly number[];
  readonly suspects: readonly Suspect[];
  /** It has several solutions, as any puzzle has before it is all there. */
  readonly isUnfinished?: boolean;
}

/**
 * What is wrong with a copy, whose digits may clash and whose rules may describe no grid. Nothing if it is sound, or
 * if the search cannot tell.
 */
export function slipIn(copy: GridParts, limits?: Limits): Slip | undefined {
  const timed = running(limits);
  const layout = orFault(() => layoutOf(copy.rules));
  if (layout instanceof PuzzleError) {
    const slip = slipInGivens(copy, 0, timed);
    return { ...slip, message: `${layout.message} ${slip.message}` };
  }
  const { solutions, complete } = search(layout, clueDomains(copy), { budget: Budget.whole(timed) });
  if (!complete) return undefined;
  if (solutions.length !== 1) {
    const slip = slipInGivens(copy, solutions.length, timed);
    const subject = copy.rules.cages || copy.rules.regions ? 'The puzzle has' : 'The printed digits have';
    const verdict = solutions.length === 0 ? 'no solution' : 'more than one solution';
    return { ...slip, message: `${subject} ${verdict}. ${slip.message}`, isUnfinished: solutions.length > 0 };
  }
  const wrongEntries = wrongEntriesIn(copy, solutions[0]);
  if (wrongEntries.length === 0) return undefined;
  const suspects =
    wrongEntries.length < MANY_WRONG ? [] : suspectsIn(copy, Budget.whole(timed), { fitEntries: true }).suspects;
  const instead =
    suspects.length > 0 ? ` All of them would be right if ${sayFixes(layout, suspects.slice(0, 1))}.` : '';
  return { message: sayWrongEntries(copy, wrongEntries) + instead, cells: wrongEntries, wrongEntries, suspects };
}

/** Where to look in a puzzle that has no solution, or several. The message is the advice alone. */
export function slipInGivens(copy: GridParts, solutions: number, limits?: Limits): Slip {
  const layout = outlineOf(copy.rules);
  const budget = Budget.whole(limits);
  const typedOver = solutions === 0 ? digitsAgainstCages(copy, budget) : undefined;
  // A Sukaku's clue is as easily miscopied as a given.
  const { suspects, unsettled } = copy.clues || typedOver?.cells.length === 1 ? NO_TRIALS : suspectsIn(copy, budget);
  if (typedOver && suspects.length === 0) return typedOver;
  const likely = suspects.length > 0 ? suspects : unsettled;
  const all = [...new Set(likely.flatMap(cellsOf))];
  const cells = all.length > MOST_NAMED ? [] : all;
  const advice = [
    sayTally(layout) ??
      (solutions > 0 &&
        `If it was copied, ${layout.cages.length > 0 ? 'something' : 'a digit'} may have been left out.`),
    cells.length === 0 && 'Check it against the original.',
    cells.length > 0 &&
      (suspects.length > 0 && suspects.length <= MOST_TOLD
        ? `It would have one solution if ${sayFixes(layout, suspects)}.`
        : sayWhere(layout, likely, cells)),
  ];
  return { message: advice.filter(Boolean).join(' '), cells, wrongEntries: [], suspects };
}

/** Cages that have one solution by themselves show up every wrong digit among those typed over them. */
function digitsAgainstCages({ rules, givens }: GridParts, budget: Budget): Slip | undefined {
  const layout = rules.cages && givens.some(Boolean) && orFault(() => layoutOf(rules));
  if (!layout || layout instanceof PuzzleError) return undefined;
  const anyDigits = givens.map(() => layout.allDigits);
  const { solutions, complete } = search(layout, anyDigits, { budget, maxGuesses: CAGE_GUESSES });
  if (!complete || solutions.length !== 1) return undefined;
  const cells = wrongEntriesIn({ rules, givens, entries: givens }, solutions[0]);
  if (cells.length === 0) return undefined;
  const wrong = sayList(cells.map((cell) => `the ${givens[cell]} at ${layout.nameOf[cell]}`));
  const fault = cells.length === 1 ? `${wrong} is wrong` : `${sayCount(cells.length)} digits are wrong: ${wrong}`;
  const [cell] = cells;
  const meant = { cell, digit: solutions[0][cell] };
  const suspects: Suspect[] = cells.length === 1 ? [{ kind: 'given', cell, digit: givens[cell], meant }] : [];
  return { message: `The cages alone have one solution, in which ${fault}.`, cells, wrongEntries: cells, suspects };
}

function cellsOf(suspect: Suspect): number[] {
  return suspect.kind === 'region' && suspect.swaps ? [suspect.cell, suspect.joins] : [suspect.cell];
}

/** What a killer's sums give away, if anything. */
export function sayTally(layout: Layout): string | undefined {
  const { total, full, uncovered } = tallyOf(layout);
  if (uncovered.length === 0)
    return total === full ? undefined : `The sums total ${total}, but a full grid totals ${full}.`;
  if (uncovered.length > MOST_NAMED) return undefined;
  return `No sum covers ${sayCells(layout, uncovered, 'or')}${total >= full ? `, yet the sums total ${total}` : ''}.`;
}

function sayWhere(layout: Layout, suspects: readonly Suspect[], cells: readonly number[]): string {
  const places = sayCells(layout, cells, 'or');
  const areAll = (kind: Suspect['kind']): boolean => suspects.every((suspect) => suspect.kind === kind);
  if (areAll('given')) return `If just one digit is wrong or misplaced, it is in ${places}.`;
  if (areAll('sum')) return `If just one sum is wrong, it is that of the cage at ${places}.`;
  return `If there is just one slip, it is at ${places}.`;
}

/** As `examine`, but the error of a puzzle with no solution, or with many wrong entries, also says where to look. */
export function examineCopy(grid: Grid, limits?: Limits): Uniqueness {
  try {
    return examine(grid, limits);
  } catch (error) {
    throw error instanceof PuzzleError ? withSlip(error, grid, limits) : error;
  }
}

export function withSlip(error: PuzzleError, grid: Grid, limits?: Limits): PuzzleError {
  const { code, message, details } = error;
  if (code === 'wrong-entry') return new PuzzleError(code, slipIn(grid, limits)?.message ?? message, details);
  const layout = layoutOf(grid.rules);
  const givensFail = (): boolean =>
    search(layout, clueDomains(grid), { solutions: 1, budget: Budget.whole(limits) }).solutions.length === 0;
  if (code !== 'no-solution' || !givensFail()) return error;
  return withAdviceOnGivens(error, grid, 0, limits);
}

export function withAdviceOnGivens(
  error: PuzzleError,
  copy: GridParts,
  solutions: number,
  limits?: Limits,
): PuzzleError {
  const slip = slipInGivens(copy, solutions, limits);
  const cells = slip.cells.map((cell) => outlineOf(copy.rules).nameOf[cell]);
  return new PuzzleError(error.code, `${error.message} ${slip.message}`, { ...error.details, cells });
}

/** The error of a variant that was refused as it was read, with where to look. */
export function withAdviceOnCopy(error: PuzzleError): PuzzleError {
  const { copy, code, details } = error;
  if (!copy || !(copy.rules.cages || copy.rules.regions)) return error;
  const { message, cells } = slipInGivens(copy, 0, WHILE_READING);
  return cells.length > 0
    ? Object.assign(new PuzzleError(code, `${error.message} ${message}`, details), { copy })
    : error;
}

/** "the 5 in r1c2 were in r1c3 or the 12 cage at r4c4 were 13" */
export function sayFixes({ nameOf, cageOf }: Layout, suspects: readonly Suspect[]): string {
  const fixes = suspects.map((suspect) => {
    const name = nameOf[suspect.cell];
    if (suspect.kind === 'sum') return `${cageOf[suspect.cell]?.name} totalled ${suspect.meant}`;
    if (suspect.kind === 'given') {
      const { cell, digit, meant } = suspect;
      if (!meant) return `the ${digit} in ${name} were left out`;
      return `the ${digit} in ${name} were ${meant.cell === cell ? sayOne(meant.digit) : `in ${nameOf[meant.cell]}`}`;
    }
    if (suspect.kind === 'cage') return `${name} were in ${cageOf[suspect.joins]?.name}`;
    if (suspect.swaps) return `${name} and ${nameOf[suspect.joins]} changed regions`;
    return `${name} were in the region at ${nameOf[suspect.joins]}`;
  });
  return sayList(fixes, 'or');
}
