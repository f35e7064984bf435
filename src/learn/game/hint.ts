// A hint as plain data, and what it does to a game. The coach works it out.
import { type Candidate, cellOf, digitOf, type Effects } from '../../grid/candidate.ts';
import { type Digits, digitBit, hasDigit } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { type Game, marksOf } from './game.ts';
import { withChanges } from './moves.ts';
import { gridOn, positionOn, type Square } from './sheet.ts';

/** What a hint is worked out from. The solution is no part of it. */
export interface HintRequest {
  /** With every candidate that the board does not show to be ruled out, written or not. */
  readonly position: Grid;
  /** The pencil marks on show. */
  readonly marks: readonly Digits[];
}

export interface ToldStep {
  readonly step: ExplainedStep;
  /** The position that the step is taken in. */
  readonly position: Grid;
  /** The candidates that a person would pencil in to see it. None for a single. */
  readonly pattern: readonly Candidate[];
}

export interface Hint {
  /** One step, or, where its removal would not show in the marks, all the steps up to the digit that it yields. */
  readonly steps: readonly ToldStep[];
  /** Candidates that earlier steps remove, and that the player's own marks already leave out. */
  readonly granted: readonly Candidate[];
  /** What the first step's technique is, in a line. */
  readonly gist: string;
  /** How far the next digit is and what it unlocks, with nothing given away. */
  readonly outlook: string;
}

/** For a game with no mistake in it. A cell with no marks on show says nothing of what it has lost. */
export function hintRequestOf(game: Game): HintRequest {
  const marks = marksOf(game);
  const shown = game.history.sheet.map((square, cell) => (marks[cell] ? square : { ...square, struck: 0 }));
  return { position: positionOn(game.puzzle, shown), marks };
}

/** The marks to draw a step on: the player's own, those of its pattern, and those that it removes. */
export function marksFor(game: Game, { step, position, pattern }: ToldStep): Digits[] {
  const marks = [...marksOf(game)];
  for (const item of [...pattern, ...step.eliminations]) marks[cellOf(item)] |= digitBit(digitOf(item));
  return marks.map((digits, cell) => digits & position.candidates[cell]);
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

/** Takes a hint as one move, pencilling in each pattern's own cells as a person would. */
export function applyHint(game: Game, { steps, granted }: Hint): Game {
  const squares = new Map<number, Square>();
  const change = (items: readonly Candidate[], how: (square: Square, digit: number) => Partial<Square>): void => {
    for (const item of items) {
      const square = squares.get(cellOf(item)) ?? game.history.sheet[cellOf(item)];
      squares.set(cellOf(item), { ...square, ...how(square, digitOf(item)) });
    }
  };
  const strike = ({ marks, struck }: Square, digit: number): Partial<Square> => ({
    marks: marks & ~digitBit(digit),
    struck: struck | digitBit(digit),
  });
  change(granted, strike);
  for (const { step, pattern } of steps) {
    change(pattern, ({ marks, struck }, digit) => ({
      marks: marks | digitBit(digit),
      struck: struck & ~digitBit(digit),
    }));
    change(step.eliminations, strike);
    change(step.placements, (_, digit) => ({ digit }));
  }
  const { placements, eliminations } = steps[steps.length - 1].step;
  return { ...withChanges(game, [...squares]), cursor: cellOf(placements[0] ?? eliminations[0]) };
}

/** The techniques that hints were needed for, those needed most often first. */
export function techniquesHinted({ hints }: Game): { technique: string; name: string; count: number }[] {
  const firsts = hints.filter((help, at) => hints.findIndex(({ technique }) => technique === help.technique) === at);
  const countFor = (id: string): number => hints.filter(({ technique }) => technique === id).length;
  return firsts
    .map(({ technique, name }) => ({ technique, name, count: countFor(technique) }))
    .sort((a, b) => b.count - a.count);
}
