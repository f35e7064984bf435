// What the keys do to cages and regions.
import { ascending } from '../../grid/candidate.ts';
import { outlineOf } from '../../grid/layout.ts';
import { orFault } from '../../grid/puzzle-error.ts';
import { type CageRule, checkRules, NO_REGION, type Rules, sumsOf } from '../../grid/rules.ts';
import { cellsLabelled } from '../../grid/shapes.ts';
import { tallyOf } from '../../solver/miscopies.ts';
import { capitalised, sayCount } from '../../step/wording.ts';
import { selectedCells } from '../board/selection.ts';
import { type Draft, movedOn, type Outcome, type Pass, pointed, sheetIn, withSheet } from './draft.ts';
import { rewritten } from './sheet.ts';

function withRules(draft: Draft, change: Partial<Rules>): Draft {
  const sheet = sheetIn(draft);
  const cells = selectedCells(draft.selection);
  const checked = rewritten(sheet, (square, cell) =>
    square.isDoubtful && cells.includes(cell) ? { ...square, isDoubtful: false } : square,
  );
  return withSheet(draft, { ...checked, rules: { ...sheet.rules, ...change } });
}

/** The cells that this pass has still to cover. */
export function uncoveredIn(rules: Rules, pass: Pass): number[] {
  if (pass === 'regions') return cellsLabelled(rules.regions ?? [], NO_REGION);
  return pass === 'cages' ? [...outlineOf(rules).cageOf.entries()].flatMap(([cell, cage]) => (cage ? [] : cell)) : [];
}

function atUncovered(draft: Draft): Draft {
  const [cell = draft.selection.cursor] = uncoveredIn(sheetIn(draft).rules, draft.pass);
  return { ...pointed(draft, cell), typedFrom: cell };
}

function without(cages: readonly CageRule[], cells: readonly number[]): CageRule[] {
  const rest = cages.map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => !cells.includes(cell)) }));
  return rest.filter((cage) => cage.cells.length > 0);
}

/** The cells that a sum is for: those selected, or the cage under the cursor. */
export function cageInHand(draft: Draft): readonly number[] {
  const { cursor, cells } = draft.selection;
  return cells.length > 0 ? cells : (outlineOf(sheetIn(draft).rules).cageOf[cursor]?.cells ?? [cursor]);
}

function fits(draft: Draft, sum: number): boolean {
  const { least, most } = sumsOf(cageInHand(draft).length, sheetIn(draft).rules.size);
  return sum >= least && sum <= most;
}

/** Makes the cells in hand a cage, taking them from any others, and goes on to the first cell that has none. */
export function endCage(draft: Draft): Outcome {
  const { cages = [], size } = sheetIn(draft).rules;
  const cells = ascending(cageInHand(draft));
  const sum = draft.sum ? Number(draft.sum) : undefined;
  if (cells.length > size)
    return `A cage has at most ${sayCount(size)} cells, since no digit may repeat. Esc starts again.`;
  if (sum !== undefined && !fits(draft, sum)) {
    const { least, most } = sumsOf(cells.length, size);
    const reach = cells.length > 1 ? `${capitalised(sayCount(cells.length))} cells total` : 'One cell holds';
    return `${reach} ${least} to ${most}, not ${sum}. Add a cell, or Backspace for the sum.`;
  }
  const all = [...without(cages, cells), { ...(sum && { sum }), cells }].sort((a, b) => a.cells[0] - b.cells[0]);
  return atUncovered(withRules(draft, { cages: all }));
}

/**
 * A digit of a sum. On an uncovered cell it opens a cage, whose cells the arrows then gather. Where the cells are
 * known, the sum ends by itself: none that they can have is the start of another.
 */
export function typeSum(draft: Draft, digit: string): Outcome {
  const { selection, sum = '' } = draft;
  const { cursor, cells } = selection;
  if (cells.length > 1 && fits(draft, Number(sum))) {
    const ended = endCage(draft);
    return typeof ended === 'string' ? ended : typeSum(ended, digit);
  }
  const typed = { ...draft, typedFrom: undefined, sum: `${sum.length < 2 ? sum : ''}${digit}`.replace(/^0/, '') };
  const isOpening = cells.length < 2 && !outlineOf(sheetIn(draft).rules).cageOf[cursor];
  if (isOpening) return { ...typed, selection: { cursor, cells: [cursor], isSweeping: true } };
  return fits(typed, Number(typed.sum)) ? endCage(typed) : typed;
}

/** One cell stands for its whole cage. */
export function rubOutCages(draft: Draft): Draft {
  const { cages = [] } = sheetIn(draft).rules;
  const cells = cageInHand(draft);
  if (!cages.some((cage) => cage.cells.some((cell) => cells.includes(cell)))) return draft;
  return pointed(withRules(draft, { cages: without(cages, cells) }), Math.min(...cells));
}

/** Whether the regions and the sums cover the grid, and cannot be right. */
export function isMisdrawn(rules: Rules): boolean {
  const { total, full, uncovered } = tallyOf(outlineOf(rules));
  if (rules.regions?.includes(NO_REGION) || (rules.cages && uncovered.length > 0)) return false;
  return (rules.cages && total !== full) || orFault(() => checkRules(rules)) !== undefined;
}

export function inRegion(draft: Draft, cells: readonly number[], region: number): Draft {
  const { regions = [] } = sheetIn(draft).rules;
  return withRules(draft, { regions: regions.map((old, cell) => (cells.includes(cell) ? region : old)) });
}

/** Numbers the selected cells, or the one under the cursor as a map is typed. */
export function typeRegion(draft: Draft, number: number): Draft {
  const { selection } = draft;
  const numbered = inRegion(draft, selectedCells(selection), number - 1);
  return selection.cells.length > 1 ? atUncovered(withLastRegion(numbered)) : movedOn(numbered);
}

/** Makes the selected cells a region, under a number that no other cell has. */
export function endRegion(draft: Draft): Outcome {
  const free = freeRegion(sheetIn(inRegion(draft, draft.selection.cells, NO_REGION)).rules);
  return free === undefined
    ? 'Every region is drawn. Type the number of the one that these cells join.'
    : typeRegion(draft, free + 1);
}

function freeRegion({ size, regions = [] }: Rules): number | undefined {
  return [...new Array(size).keys()].find((region) => !regions.includes(region));
}

/** What the other regions leave need not be drawn. */
function withLastRegion(draft: Draft): Draft {
  const { rules } = sheetIn(draft);
  const [left, free] = [uncoveredIn(rules, 'regions'), freeRegion(rules)];
  const isLast = left.length === rules.size && outlineOf(rules).boxes.length === rules.size - 1;
  return isLast && free !== undefined ? inRegion(draft, left, free) : draft;
}
