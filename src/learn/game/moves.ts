// What the player can write. A move acts on some cells, by default the one under the cursor, and leaves givens alone.
import { digitBit, digitsOf, hasDigit, isSingle } from '../../grid/digits.ts';
import { layoutOf } from '../../grid/layout.ts';
import { type Game, gridNow, type Moment, marksOf, sheetNow } from './game.ts';
import { present, withMove, woundTo } from './history.ts';
import {
  allowedOn,
  BLANK_SQUARE,
  type Changes,
  type Colour,
  changed,
  changesBetween,
  gridOn,
  type Sheet,
  type Square,
} from './sheet.ts';

type Cells = readonly number[];

/** Makes a move, at the time on the clock. One that changes nothing is no move. */
export function withChanges(game: Game, changes: Changes, more: Partial<Pick<Moment, 'links' | 'by'>> = {}): Game {
  const before = present(game.history);
  const after = { sheet: changed(before.sheet, changes), links: before.links, ...more };
  if (after.sheet === before.sheet && JSON.stringify(after.links) === JSON.stringify(before.links)) return game;
  return { ...game, history: withMove(game.history, { ...after, milliseconds: Math.round(game.milliseconds) }) };
}

function changesIn(game: Game, cells: Cells, change: (square: Square, cell: number) => Partial<Square>): Changes {
  const sheet = sheetNow(game);
  return cells.map((cell) => [cell, { ...sheet[cell], ...change(sheet[cell], cell) }]);
}

function rewritten(game: Game, cells: Cells, change: (square: Square, cell: number) => Partial<Square>): Game {
  return withChanges(game, changesIn(game, cells, change));
}

/** Those of the cells in which the digit can be a mark. */
export function markable(game: Game, digit: number, cells: Cells): number[] {
  const allowed = allowedOn(game.puzzle, sheetNow(game));
  return cells.filter((cell) => hasDigit(allowed[cell], digit));
}

export function withMark({ marks, struck }: Square, digit: number): Partial<Square> {
  return { marks: marks | digitBit(digit), struck: struck & ~digitBit(digit) };
}

/** Enters a digit, or rubs it out if it is there already. */
export function enter(game: Game, digit: number): Game {
  if (game.puzzle.givens[game.cursor]) return game;
  return rewritten(game, [game.cursor], (square) => ({ digit: square.digit === digit ? 0 : digit }));
}

/** Rubs out the entries, or else forgets the cells' pencil marks and colours, which rules nothing out. */
export function erase(game: Game, cells: Cells = [game.cursor]): Game {
  const hasEntry = cells.some((cell) => sheetNow(game)[cell].digit);
  return rewritten(game, cells, () => (hasEntry ? { digit: 0 } : { ...BLANK_SQUARE, colour: undefined }));
}

/** Writes a pencil mark, or rules the candidate out where its mark is on show. */
export function pencil(game: Game, digit: number, cells: Cells = [game.cursor]): Game {
  const [open, marks, bit] = [markable(game, digit, cells), marksOf(game), digitBit(digit)];
  const shown = open.filter((cell) => hasDigit(marks[cell], digit));
  // Where only some of the cells show it: automatic marks are there to be ruled out, and others to be written.
  const isWriting = game.hasAutomaticMarks ? shown.length === 0 : shown.length < open.length;
  if (isWriting) return rewritten(game, open, (square) => withMark(square, digit));
  return rewritten(game, shown, ({ marks, struck, colours: { [digit]: _, ...colours } }, cell) => ({
    marks: marks & ~bit,
    struck: wasSlip(game, cell, digit) ? struck : struck | bit,
    colours,
  }));
}

/** A mark that is taken away as soon as it is written was a slip of the hand, and says nothing of the digit. */
function wasSlip(
  { history: { states, parents, played }, hasAutomaticMarks }: Game,
  cell: number,
  digit: number,
): boolean {
  const [before, now] = [states[parents[played]].sheet[cell], states[played].sheet[cell]];
  return !hasAutomaticMarks && (before.marks ^ now.marks) === digitBit(digit) && before.struck === now.struck;
}

/** Writes a Snyder mark, or takes it away if all the cells have it. Neither rules anything out. */
export function snyder(game: Game, digit: number, cells: Cells = [game.cursor]): Game {
  const [open, bit] = [markable(game, digit, cells), digitBit(digit)];
  const isOn = open.every((cell) => sheetNow(game)[cell].snyder & ~sheetNow(game)[cell].struck & bit);
  return rewritten(game, open, ({ snyder, struck }) =>
    isOn ? { snyder: snyder & ~bit } : { snyder: snyder | bit, struck: struck & ~bit },
  );
}

/** Pencils in every candidate that has not been ruled out. */
export function pencilAll(game: Game, cells: Cells = [game.cursor]): Game {
  const { candidates } = gridNow(game);
  return rewritten(game, cells, ({ marks }, cell) => ({ marks: marks | candidates[cell] }));
}

/** Colours a candidate that is not ruled out, writing its mark if need be. The same colour again takes it off. */
export function paint(game: Game, digit: number, colour: Colour, cells: Cells = [game.cursor]): Game {
  const { candidates } = gridNow(game);
  const open = cells.filter((cell) => hasDigit(candidates[cell], digit));
  const isOn = open.every((cell) => sheetNow(game)[cell].colours[digit] === colour);
  return rewritten(game, open, (square) => {
    const { [digit]: _, ...others } = square.colours;
    return { ...withMark(square, digit), colours: isOn ? others : { ...others, [digit]: colour } };
  });
}

/** The same for whole cells, givens too. */
export function paintCells(game: Game, colour: Colour, cells: Cells = [game.cursor]): Game {
  const isOn = cells.every((cell) => sheetNow(game)[cell].colour === colour);
  return rewritten(game, cells, () => ({ colour: isOn ? undefined : colour }));
}

/** Takes away all colours and links. */
export function wipe(game: Game): Game {
  const changes = changesIn(game, [...game.solution.keys()], () => ({ colours: {}, colour: undefined }));
  return withChanges(game, changes, { links: [] });
}

/** A cell's last candidate, or a digit's last place in a house. Marks by hand may be incomplete, and are not read. */
function singleOn({ puzzle }: Game, sheet: Sheet): readonly [cell: number, digit: number] | undefined {
  const { candidates } = gridOn(puzzle, sheet);
  const naked = candidates.findIndex((digits) => digits > 0 && isSingle(digits));
  if (naked >= 0) return [naked, digitsOf(candidates[naked])[0]];
  for (const { cells } of layoutOf(puzzle.rules).houses) {
    let [once, twice] = [0, 0];
    for (const cell of cells) [once, twice] = [once | candidates[cell], twice | (once & candidates[cell])];
    const [digit] = digitsOf(once & ~twice);
    if (digit) return [cells.filter((cell) => hasDigit(candidates[cell], digit))[0], digit];
  }
  return undefined;
}

/** Enters singles until none is left, as one move. */
export function fillSingles(game: Game): Game {
  let sheet = sheetNow(game);
  for (let single = singleOn(game, sheet); single; single = singleOn(game, sheet)) {
    const [cell, digit] = single;
    sheet = changed(sheet, [[cell, { ...sheet[cell], digit }]]);
  }
  return withChanges(game, changesBetween(sheetNow(game), sheet), { by: 'singles' });
}

/** Goes to a state of the history, and takes the cursor to the change if there is just one. */
export function wind(game: Game, state: number): Game {
  const history = woundTo(game.history, state);
  if (history === game.history) return game;
  const changes = changesBetween(sheetNow(game), present(history).sheet);
  return { ...game, history, cursor: changes.length === 1 ? changes[0][0] : game.cursor };
}

/**
 * The game with the further entries of a later copy of its puzzle, as one move. None if the copy lacks an entry that
 * the game began with, and so is not the same solve.
 */
export function caughtUp(game: Game, copy: Sheet): Game | undefined {
  if (game.history.states[0].sheet.some(({ digit }, cell) => digit && digit !== copy[cell].digit)) return undefined;
  const changes = changesIn(game, [...copy.keys()], ({ digit }, cell) => ({ digit: copy[cell].digit || digit }));
  return withChanges(game, changes, { by: 'copy' });
}
