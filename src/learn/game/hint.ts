// A hint as plain data, and what it does to a game. The coach works it out.
import { type Candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { type Digits, digitBit, hasDigit } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { type Game, gridNow, marksOf, sheetNow } from './game.ts';
import { withChanges, withMark } from './moves.ts';
import { positionOn, type Square } from './sheet.ts';

/** What a hint is worked out from. The solution is no part of it. */
export interface HintRequest {
  /** With every candidate that the board does not show to be ruled out, written or not. */
  readonly position: Grid;
  /** The pencil marks on show. */
  readonly marks: readonly Digits[];
  /** A chain of the player's own, to be checked in place of a hint. */
  readonly chain?: string;
}

export interface ToldStep {
  readonly step: ExplainedStep;
  /** What its technique is, in a line. */
  readonly gist: string;
  /** The position that the step is taken in. */
  readonly position: Grid;
  /** The candidates that a person would pencil in to see it. None for an easy placement. */
  readonly pattern: readonly Candidate[];
  /** Removals that made way for it, and that the marks on show do not tell. */
  readonly cleared: readonly Candidate[];
}

export interface Hint {
  /** One step, or, where its removal would not show in the marks, all the steps up to the digit that it yields. */
  readonly steps: readonly ToldStep[];
  /** Candidates that earlier steps remove, and that the player's own marks already leave out. */
  readonly granted: readonly Candidate[];
  /** How far the next digit is and what it unlocks, with nothing given away. */
  readonly outlook: string;
  /** The chain that it is, if the player drew or pasted it. That is no help. */
  readonly own?: string;
}

/** For a game with no mistake in it. A cell with no marks on show says nothing of what it has lost. */
export function hintRequestOf(game: Game): HintRequest {
  const marks = marksOf(game);
  const shown = sheetNow(game).map((square, cell) => (marks[cell] ? square : { ...square, struck: 0 }));
  return { position: positionOn(game.puzzle, shown), marks };
}

/** The marks to draw a hint's step on: the player's own, and what the hint has pencilled in so far. */
export function marksFor(game: Game, { steps }: Hint, index: number): Digits[] {
  const marks = [...marksOf(game)];
  const pencilled = steps.slice(0, index + 1).flatMap(({ pattern }) => pattern);
  for (const item of pencilled) marks[cellOf(item)] |= digitBit(digitOf(item));
  return marks.map((digits, cell) => digits & steps[index].position.candidates[cell]);
}

/** Notes that a hint was needed. A digit that it only leads up to is not counted beside it. */
export function withHintNoted(game: Game, { steps, own }: Hint): Game {
  if (own) return game;
  const move = game.history.states.length - 1;
  const fresh = (steps.length > 1 ? steps.slice(0, -1) : steps)
    .map(({ step: { technique, name, notation } }) => ({ technique, name, step: notation, move }))
    .filter(({ technique, step }) => !game.hints.some((help) => help.technique === technique && help.step === step));
  return fresh.length > 0 ? { ...game, hints: [...game.hints, ...fresh] } : game;
}

/** Whether the player has done all that a hint comes to. */
export function hasTaken(game: Game, { steps }: Hint): boolean {
  const { placements, eliminations } = steps[steps.length - 1].step;
  const { entries, candidates } = gridNow(game);
  return (
    placements.every((item) => entries[cellOf(item)] === digitOf(item)) &&
    eliminations.every((item) => !hasDigit(candidates[cellOf(item)], digitOf(item)))
  );
}

/** Takes a hint as one move, pencilling in each pattern's own cells as a person would. */
export function applyHint(game: Game, { steps, granted, own }: Hint): Game {
  const squares = new Map<number, Square>();
  const change = (items: readonly Candidate[], how: (square: Square, digit: number) => Partial<Square>): void => {
    for (const item of items) {
      const square = squares.get(cellOf(item)) ?? sheetNow(game)[cellOf(item)];
      squares.set(cellOf(item), { ...square, ...how(square, digitOf(item)) });
    }
  };
  const strike = ({ marks, struck }: Square, digit: number): Partial<Square> => ({
    marks: marks & ~digitBit(digit),
    struck: struck | digitBit(digit),
  });
  change(granted, strike);
  for (const { step, pattern } of steps) {
    change(pattern, withMark);
    change(step.eliminations, strike);
    change(step.placements, (_, digit) => ({ digit }));
  }
  const { placements, eliminations } = steps[steps.length - 1].step;
  const taken = withChanges(game, [...squares], own ? { by: 'chain', links: [] } : { by: 'hint' });
  return { ...taken, cursor: cellOf(placements[0] ?? eliminations[0]) };
}

/** The techniques that hints were needed for, those needed most often first. */
export function techniquesHinted({ hints }: Game): { technique: string; name: string; count: number }[] {
  const firsts = hints.filter((help, at) => hints.findIndex(({ technique }) => technique === help.technique) === at);
  const countFor = (id: string): number => hints.filter(({ technique }) => technique === id).length;
  return firsts
    .map(({ technique, name }) => ({ technique, name, count: countFor(technique) }))
    .sort((a, b) => b.count - a.count);
}
