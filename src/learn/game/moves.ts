// What the player can write. Each move acts on the cell under the cursor, and leaves a given alone.
import { digitBit, hasDigit } from '../../grid/digits.ts';
import { type Game, marksOf } from './game.ts';
import { allowedOn, BLANK_SQUARE, type Colour, gridOn, type Sheet, type Square } from './sheet.ts';
import { type Changes, withMove, woundTo } from './sheet-history.ts';

export function withChanges(game: Game, changes: Changes): Game {
  const history = withMove(game.history, changes);
  return history === game.history ? game : { ...game, history };
}

function rewritten(game: Game, change: (square: Square) => Partial<Square>): Game {
  const { cursor, puzzle, history } = game;
  const square = history.sheet[cursor];
  return puzzle.givens[cursor] ? game : withChanges(game, [[cursor, { ...square, ...change(square) }]]);
}

function canMark({ puzzle, history, cursor }: Game, digit: number): boolean {
  return hasDigit(allowedOn(puzzle, history.sheet)[cursor], digit);
}

/** Enters a digit, or rubs it out if it is there already. */
export function enter(game: Game, digit: number): Game {
  return rewritten(game, (square) => ({ digit: square.digit === digit ? 0 : digit }));
}

/** Rubs out the entry, or else forgets the cell's pencil marks, which rules nothing out. */
export function erase(game: Game): Game {
  return rewritten(game, ({ digit }) => (digit ? { digit: 0 } : BLANK_SQUARE));
}

/** Writes a pencil mark, or rules the candidate out if its mark is on show. */
export function pencil(game: Game, digit: number): Game {
  if (!canMark(game, digit)) return game;
  const bit = digitBit(digit);
  const isShown = hasDigit(marksOf(game)[game.cursor], digit);
  return rewritten(game, ({ marks, struck, colours }) => {
    if (!isShown) return { marks: marks | bit, struck: struck & ~bit };
    const { [digit]: _, ...others } = colours;
    return { marks: marks & ~bit, struck: wasSlip(game, digit) ? struck : struck | bit, colours: others };
  });
}

/** A mark that is taken away as soon as it is written was a slip of the hand, and says nothing of the digit. */
function wasSlip({ history, cursor, hasAutomaticMarks }: Game, digit: number): boolean {
  const [before, now] = [woundTo(history, history.played - 1).sheet[cursor], history.sheet[cursor]];
  return !hasAutomaticMarks && (before.marks ^ now.marks) === digitBit(digit) && before.struck === now.struck;
}

/** Pencils in every candidate of the cell that has not been ruled out. */
export function pencilAll(game: Game): Game {
  const digits = gridOn(game.puzzle, game.history.sheet).candidates[game.cursor];
  return rewritten(game, ({ marks }) => ({ marks: marks | digits }));
}

/** Colours a candidate, writing its mark if need be. The same colour again takes the colour off. */
export function paint(game: Game, digit: number, colour: Colour): Game {
  if (!canMark(game, digit)) return game;
  const bit = digitBit(digit);
  return rewritten(game, ({ marks, struck, colours: { [digit]: former, ...others } }) => ({
    marks: marks | bit,
    struck: struck & ~bit,
    colours: former === colour ? others : { ...others, [digit]: colour },
  }));
}

export function clearColours(game: Game): Game {
  return withChanges(
    game,
    game.history.sheet.map((square, cell) => [cell, { ...square, colours: {} }]),
  );
}

/** Undoes or redoes moves until this many are played, and takes the cursor to the change if it lies elsewhere. */
export function wind(game: Game, played: number): Game {
  const history = woundTo(game.history, played);
  if (history === game.history) return game;
  const changed = [...history.sheet.keys()].filter((cell) => history.sheet[cell] !== game.history.sheet[cell]);
  return { ...game, history, cursor: changed.length === 1 ? changed[0] : game.cursor };
}

/**
 * The game with the further entries of a later copy of its puzzle, as one move. None if the copy lacks an entry that
 * the game began with, and so is not the same solve.
 */
export function caughtUp(game: Game, copy: Sheet): Game | undefined {
  const { start, sheet } = game.history;
  if (start.some(({ digit }, cell) => digit && digit !== copy[cell].digit)) return undefined;
  return withChanges(
    game,
    sheet.map((square, cell) => [cell, { ...square, digit: copy[cell].digit || square.digit }]),
  );
}
