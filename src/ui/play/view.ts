import { type Candidate, candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { parseCell } from '../../grid/cell-names.ts';
import { digitBit, digitsOf } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import { type Layout, layoutOf } from '../../grid/layout.ts';
import { brokenCages } from '../../learn/game/cages.ts';
import { type Game, marksOf } from '../../learn/game/game.ts';
import { marksFor } from '../../learn/game/hint.ts';
import { gridOn } from '../../learn/game/sheet.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import type { Picture } from '../../step/picture.ts';
import { clashesIn } from '../board/clashes.ts';
import type { BoardView } from '../board/view.ts';
import type { Mark } from '../theme.ts';
import { type PlayState, stepAt } from './state.ts';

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
  return [...clashesIn(grid).cells, ...brokenCages(grid).flatMap(({ cells }) => cells)];
}

export function viewOf({ game, digit, advice }: PlayState): BoardView {
  const grid = gridOn(game.puzzle, game.history.sheet);
  const own = {
    grid,
    digit,
    cursor: game.cursor,
    pencilMarks: marksOf(game),
    drawings: { candidates: tagsOf(game) },
    clashes: clashesOn(grid),
  };
  if (advice?.kind === 'mistake') {
    return { ...own, clashes: [advice.mistake.cell, ...advice.mistake.others] };
  }
  if (advice?.kind !== 'hint' || advice.stage === 1) return own;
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
    digit,
    cursor: game.cursor,
    grid: { ...grid, candidates },
    pencilMarks,
    picture: step.picture,
    effects: { placements: step.placements, eliminations },
  };
}
