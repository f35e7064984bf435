import type { Digits } from '../../grid/digits.ts';
import { type Grid, hasOwnMarks, restarted } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { examine } from '../../solver/examine.ts';
import type { Limits } from '../../step/budget.ts';
import type { Link } from '../../step/picture.ts';
import type { Level } from '../../step/technique.ts';
import { type History, present, startHistory } from './history.ts';
import { gridOn, isFullyMarked, type Sheet, sheetOf, valuesOn } from './sheet.ts';

/** The game as it began, or as a move left it. */
export interface Moment {
  readonly sheet: Sheet;
  /** The player's own, in the order in which they were drawn. */
  readonly links: readonly Link[];
  /** The clock at the move. Games of version 1 did not keep it. */
  readonly milliseconds?: number;
  /** What wrote it, unless the player did by hand. A `chain` is their own, and a `copy` a later one from paper. */
  readonly by?: 'hint' | 'chain' | 'singles' | 'mend' | 'copy';
}

/** A hint that was given. */
export interface Help {
  /** The technique's id. */
  readonly technique: string;
  readonly name: string;
  /** The step's notation, so that asking for the same one twice counts once. */
  readonly step: string;
  /** How many moves had been made, undone ones too: it came just before move `move + 1`. Not in games of version 1. */
  readonly move?: number;
}

/** A puzzle being solved by hand, as plain data. */
export interface Game {
  /** As it was set, with no entries. */
  readonly puzzle: Grid;
  readonly solution: readonly number[];
  readonly label?: string;
  /** Known once the puzzle has been rated. */
  readonly level?: Level;
  /** For a game from the course: the ids of the techniques that its hints keep to. */
  readonly techniques?: readonly string[];
  /** For the puzzle that ends a chapter: its id in the course. */
  readonly chapter?: string;
  readonly history: History<Moment>;
  /** A state of the history that the player has marked, to return to. */
  readonly bookmark?: number;
  /** Every candidate shows until it is ruled out. Otherwise only those written by hand do. */
  readonly hasAutomaticMarks: boolean;
  readonly cursor: number;
  /** The time spent playing. */
  readonly milliseconds: number;
  readonly hints: readonly Help[];
  readonly stepperVisits: number;
}

/** A Grid does not say whether full pencil marks were written out, so any in mid-solve is taken to have them. */
function comesWithCandidates(position: Grid): boolean {
  return hasOwnMarks(position) ? isFullyMarked(position) : position.entries.some(Boolean);
}

/** A game from any position. Throws a PuzzleError unless the puzzle has one solution, by which mistakes are told. */
export function startGame(position: Grid, label?: string, limits?: Limits): Game {
  const puzzle = restarted(position);
  const uniqueness = examine(puzzle, limits);
  if (uniqueness.kind === 'multiple') {
    const message = 'The puzzle has more than one solution, so it cannot be played.';
    throw new PuzzleError('multiple-solutions', message, { solutions: 2 });
  }
  if (uniqueness.kind !== 'unique') {
    throw new PuzzleError(
      'limit',
      'The search reached its limit before it could tell if the puzzle has one solution, and mistakes are told by that solution.',
    );
  }
  const sheet = sheetOf(position);
  return {
    puzzle,
    solution: uniqueness.solution,
    label,
    history: startHistory({ sheet, links: [] }),
    hasAutomaticMarks: puzzle.clues !== undefined || comesWithCandidates(position),
    cursor: Math.max(0, valuesOn(puzzle, sheet).indexOf(0)),
    milliseconds: 0,
    hints: [],
    stepperVisits: 0,
  };
}

export function sheetNow({ history }: Pick<Game, 'history'>): Sheet {
  return present(history).sheet;
}

/** The game as it stands, in the shape of a Grid whose digits may clash. */
export function gridNow(game: Game): Grid {
  return gridOn(game.puzzle, sheetNow(game));
}

/** The pencil marks on show. A mark gives way to a digit in a peer, and is back if that digit is rubbed out. */
export function marksOf(game: Game): readonly Digits[] {
  const [{ candidates }, sheet] = [gridNow(game), sheetNow(game)];
  return game.hasAutomaticMarks ? candidates : candidates.map((digits, cell) => digits & sheet[cell].marks);
}

export function isSolved({ puzzle, history, solution }: Game): boolean {
  return valuesOn(puzzle, sheetNow({ history })).every((digit, cell) => digit === solution[cell]);
}

/** How many of the cells without a given are filled, and how many there are. */
export function progressOf({ puzzle, history }: Game): { readonly filled: number; readonly blanks: number } {
  return {
    filled: sheetNow({ history }).filter(({ digit }) => digit).length,
    blanks: puzzle.givens.filter((given) => !given).length,
  };
}

/** `4:07`, `1:02:30`. */
export function sayClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** A longer silence means that the program was suspended or the machine asleep, which is no time spent playing. */
const LONGEST_TICK = 3000;

export function afterTick(game: Game, milliseconds: number): Game {
  return { ...game, milliseconds: game.milliseconds + Math.min(milliseconds, LONGEST_TICK) };
}
