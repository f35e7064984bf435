import { type Candidate, candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { parseCell } from '../../grid/cell-names.ts';
import { digitBit, digitsOf } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import { type Layout, layoutOf } from '../../grid/layout.ts';
import { brokenCages } from '../../learn/game/cages.ts';
import { gridNow, marksOf, sheetNow } from '../../learn/game/game.ts';
import { marksFor } from '../../learn/game/hint.ts';
import { chainOf, linksOf } from '../../learn/game/links.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import type { Mark } from '../../step/marking.ts';
import type { Picture } from '../../step/picture.ts';
import { viewOfSelection } from '../board/selection.ts';
import { type BoardView, clashesIn, type Drawings, type Filter } from '../board/view.ts';
import { FIRST_STEP_STAGE, type PlayState, stepAt } from './state.ts';

/** A longer proof would shade half the board. */
const MOST_SHADED = 4;

function drawingsOf({ game, looseEnd = [] }: PlayState): Drawings {
  const [sheet, marks, grid, links] = [sheetNow(game), marksOf(game), gridNow(game), linksOf(game)];
  const candidates = new Map<Candidate, Mark>();
  const cells = new Map<number, Mark>();
  for (const item of links.flatMap(({ from, to }) => [...from, ...to])) candidates.set(item, 'pattern');
  for (const [cell, { colours, colour }] of sheet.entries()) {
    if (colour) cells.set(cell, `set-${colour}`);
    for (const digit of digitsOf(marks[cell])) {
      if (colours[digit]) candidates.set(candidate(cell, digit), `set-${colours[digit]}`);
    }
  }
  for (const item of looseEnd) candidates.set(item, 'pivot');
  const snyder = sheet.map(({ snyder }, cell) => snyder & grid.candidates[cell]);
  const chain = chainOf(links);
  return { candidates, cells, snyder, links: chain?.length === links.length ? chain : links };
}

/** The cells and houses that a short proof rests on, with nothing marked in them. */
function whereToLook({ size, houses: all }: Layout, { proof = [] }: ExplainedStep): Picture | undefined {
  if (proof.length > MOST_SHADED) return undefined;
  const cells = proof.flatMap((truth) => ('cell' in truth ? (parseCell(truth.cell, size) ?? []) : []));
  const houses = proof.flatMap((truth) => ('house' in truth ? all.findIndex(({ id }) => id === truth.house) : []));
  return { parts: [{ role: 'pattern', label: 'look here', cells, houses: [...new Set(houses)] }] };
}

function clashesOn(grid: Grid): number[] {
  return [...clashesIn(grid).cells, ...brokenCages(grid).flatMap(({ cells }) => cells)];
}

/** The board as the player has it. */
export function ownView(state: PlayState, filter?: Filter): BoardView {
  const grid = gridNow(state.game);
  return {
    ...viewOfSelection(state.selection),
    grid,
    filter,
    showsFellows: true,
    pencilMarks: marksOf(state.game),
    drawings: drawingsOf(state),
    clashes: clashesOn(grid),
  };
}

/** The same with what the coach is saying laid over it. */
export function viewOf(state: PlayState, own: BoardView = ownView(state)): BoardView {
  const [{ game, advice }, { grid }] = [state, own];
  if (advice?.kind === 'mistake') {
    return { ...own, clashes: [advice.mistake.cell, ...advice.mistake.others] };
  }
  if (advice?.kind !== 'hint' || advice.stage === 1 || (advice.hint.own && advice.stage < FIRST_STEP_STAGE)) return own;
  const index = stepAt(advice.stage);
  const { step, position, pattern, cleared } = advice.hint.steps[index ?? 0];
  if (index === undefined) return { ...own, picture: whereToLook(layoutOf(grid.rules), step) };
  const eliminations = [...cleared, ...step.eliminations];
  const pencilMarks = marksFor(game, advice.hint, index);
  // A picture may mark candidates that the player has not written, which an easy placement does without.
  const drawable = pattern.length > 0 ? position.candidates : pencilMarks;
  const candidates = drawable.map((digits, cell) => digits & grid.candidates[cell]);
  for (const item of [...step.placements, ...eliminations]) candidates[cellOf(item)] |= digitBit(digitOf(item));
  return {
    cursor: game.cursor,
    filter: own.filter,
    // The player's colours and links would be taken for the step's.
    drawings: { snyder: own.drawings?.snyder },
    grid: { ...grid, candidates },
    pencilMarks,
    picture: step.picture,
    effects: { placements: step.placements, eliminations },
  };
}
