import { Board } from '../../grid/board.ts';
import { type Candidate, cellOf, digitOf, type Effects } from '../../grid/candidate.ts';
import { countOf, type Digits, digitBit, hasDigit } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import { fitting, nextStep } from '../../solver/pipeline.ts';
import { Budget, type Limits } from '../../step/budget.ts';
import { type ExplainedStep, explain } from '../../step/explained.ts';
import type { Technique } from '../../step/technique.ts';
import { type Game, marksOf } from './game.ts';
import { withChanges } from './moves.ts';
import { gridOn, positionOn, type Square } from './sheet.ts';

/** What a hint is worked out from. The solution is no part of it. */
export interface HintRequest {
  /** With every candidate that the player has not ruled out, written or not. */
  readonly position: Grid;
  /** The pencil marks on show. */
  readonly marks: readonly Digits[];
}

export interface Hint {
  readonly step: ExplainedStep;
  /** The position that the step is taken in. */
  readonly position: Grid;
  /** Candidates that earlier steps remove, and that the player's own marks already leave out. */
  readonly granted: readonly Candidate[];
}

/** For a game with no mistake in it. */
export function hintRequestOf(game: Game): HintRequest {
  return { position: positionOn(game.puzzle, game.history.sheet), marks: marksOf(game) };
}

/**
 * The simplest step that tells the player something new. Marks written by hand may be incomplete, so nothing is ever
 * concluded from them: they serve only to pass over a proved step whose result they already show.
 */
export function nextHint(
  { position, marks }: HintRequest,
  techniques: readonly Technique[],
  limits?: Limits,
): Hint | undefined {
  const isLeftOut = (item: Candidate): boolean =>
    countOf(marks[cellOf(item)]) > 1 && !hasDigit(marks[cellOf(item)], digitOf(item));
  const budget = new Budget(limits);
  const granted: Candidate[] = [];
  let board = Board.of(position);
  const pipeline = fitting(techniques, board.layout, true);
  for (let step = nextStep(board, pipeline, budget); step; step = nextStep(board, pipeline, budget)) {
    const { placements, eliminations } = step.finding;
    if (placements.length > 0 || !eliminations.every(isLeftOut)) {
      return { step: explain(step), position: board.toGrid(), granted };
    }
    granted.push(...eliminations);
    board = board.after(step.finding);
  }
  return undefined;
}

/** Notes that a hint was needed. */
export function withHintNoted(game: Game, { technique, name, notation }: ExplainedStep): Game {
  const isNoted = game.hints.some((help) => help.technique === technique && help.step === notation);
  return isNoted ? game : { ...game, hints: [...game.hints, { technique, name, step: notation }] };
}

/** Whether the player has done all that a step does. */
export function hasTaken({ puzzle, history }: Game, { placements, eliminations }: Effects): boolean {
  const { entries, candidates } = gridOn(puzzle, history.sheet);
  return (
    placements.every((item) => entries[cellOf(item)] === digitOf(item)) &&
    eliminations.every((item) => !hasDigit(candidates[cellOf(item)], digitOf(item)))
  );
}

/** Takes a hint's step as one move. A cell that loses a candidate has the rest pencilled in, so that the loss shows. */
export function applyHint(game: Game, { step, position, granted }: Hint): Game {
  const squares = new Map<number, Square>();
  const change = (item: Candidate, how: (square: Square) => Partial<Square>): void => {
    const square = squares.get(cellOf(item)) ?? game.history.sheet[cellOf(item)];
    squares.set(cellOf(item), { ...square, ...how(square) });
  };
  for (const item of step.eliminations) change(item, () => ({ marks: position.candidates[cellOf(item)] }));
  for (const item of [...granted, ...step.eliminations]) {
    change(item, ({ marks, struck }) => {
      const ruledOut = struck | digitBit(digitOf(item));
      return { marks: marks & ~ruledOut, struck: ruledOut };
    });
  }
  for (const item of step.placements) change(item, () => ({ digit: digitOf(item) }));
  return { ...withChanges(game, [...squares]), cursor: cellOf(step.placements[0] ?? step.eliminations[0]) };
}

/** The techniques that hints were needed for, those needed most often first. */
export function techniquesHinted({ hints }: Game): { technique: string; name: string; count: number }[] {
  const firsts = hints.filter((help, at) => hints.findIndex(({ technique }) => technique === help.technique) === at);
  const countFor = (id: string): number => hints.filter(({ technique }) => technique === id).length;
  return firsts
    .map(({ technique, name }) => ({ technique, name, count: countFor(technique) }))
    .sort((a, b) => b.count - a.count);
}
