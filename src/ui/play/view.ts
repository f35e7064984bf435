import { type Candidate, candidate } from '../../grid/candidate.ts';
import { parseCell } from '../../grid/cell-names.ts';
import { digitsOf } from '../../grid/digits.ts';
import { type Grid, valuesOf } from '../../grid/grid.ts';
import { type Layout, layoutOf } from '../../grid/layout.ts';
import { brokenCages } from '../../learn/game/cages.ts';
import { type Game, marksOf } from '../../learn/game/game.ts';
import { gridOn } from '../../learn/game/sheet.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import type { Picture } from '../../step/picture.ts';
import { isSingleStep } from '../../step/technique.ts';
import type { BoardView } from '../board/view.ts';
import { clashesIn } from '../home/draft.ts';
import type { Mark } from '../theme.ts';
import { LAST_STAGE, type PlayState } from './state.ts';

/** A longer proof would shade half the board. */
const MOST_SHADED = 4;

/** The colours of the marks on show. */
function tagsOf(game: Game): Map<Candidate, Mark> {
  const tags = new Map<Candidate, Mark>();
  for (const [cell, digits] of marksOf(game).entries()) {
    for (const digit of digitsOf(digits)) {
      const colour = game.history.sheet[cell].colours[digit];
      if (colour) tags.set(candidate(cell, digit), `set-${colour}`);
    }
  }
  return tags;
}

/** The cells and houses that a short proof rests on, with nothing marked in them. */
function whereToLook({ size, houses: all }: Layout, { proof = [] }: ExplainedStep): Picture | undefined {
  if (proof.length > MOST_SHADED) return undefined;
  const cells = proof.flatMap((truth) => ('cell' in truth ? (parseCell(truth.cell, size) ?? []) : []));
  const houses = proof.flatMap((truth) => ('house' in truth ? all.findIndex(({ id }) => id === truth.house) : []));
  return { parts: [{ role: 'pattern', label: 'look here', cells, houses: [...new Set(houses)] }] };
}

function clashesOn(grid: Grid): number[] {
  return [...clashesIn(grid.rules, valuesOf(grid)), ...brokenCages(grid).flatMap(({ cells }) => cells)];
}

export function viewOf({ game, digit, advice }: PlayState): BoardView {
  const grid = gridOn(game.puzzle, game.history.sheet);
  const plain = { grid, digit, cursor: game.cursor, pencilMarks: marksOf(game) };
  const own = { ...plain, tags: tagsOf(game), clashes: clashesOn(grid) };
  if (advice?.kind === 'mistake') return { ...own, clashes: [advice.mistake.cell, ...own.clashes] };
  if (advice?.kind !== 'hint' || advice.stage === 1) return own;
  const { step, position } = advice.hint;
  if (advice.stage < LAST_STAGE) return { ...own, picture: whereToLook(layoutOf(grid.rules), step) };
  const candidates = position.candidates.map((digits, cell) => digits & grid.candidates[cell]);
  // The explanation of a harder step speaks of candidates that the player may not have written.
  const pencilMarks = isSingleStep(step) ? plain.pencilMarks : candidates;
  return { ...plain, grid: { ...grid, candidates }, pencilMarks, picture: step.picture, effects: step };
}
