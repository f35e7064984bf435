// The editor's state, and what the keys do to its digits.
import { partnersOf, type Symmetry } from '../../generator/draft.ts';
import { cellName } from '../../grid/cell-names.ts';
import { digitBit } from '../../grid/digits.ts';
import { cellsLabelled } from '../../grid/shapes.ts';
import { type History, present, startHistory, withMove, woundTo } from '../../learn/game/history.ts';
import { type Selection, selectedCells, selectionAt } from '../board/selection.ts';
import { nextAfter } from '../frame/keys.ts';
import { isPrinted, rewritten, type Sheet, type Square, squaresOf } from './sheet.ts';

/** What the digit keys write. */
export type Pass = 'cages' | 'regions' | 'printed' | 'yours' | 'marks';

export function isOutline(pass: Pass): pass is 'cages' | 'regions' {
  return pass === 'cages' || pass === 'regions';
}

/** A sheet, and where the change that made it began. */
interface Edit {
  readonly sheet: Sheet;
  readonly cursor: number;
  readonly pass: Pass;
}

export interface Draft {
  readonly history: History<Edit>;
  readonly pass: Pass;
  readonly selection: Selection;
  /** Only while a puzzle is being set, and not copied. */
  readonly symmetry?: Symmetry;
  /** The digits so far of the sum of a cage that is being drawn. */
  readonly sum?: string;
  /** Where the typing began that has carried the cursor along since. */
  readonly typedFrom?: number;
  /** The cursor had no next cell to move on to. More typing would only write over the last. */
  readonly isAtEnd?: boolean;
}

/** The draft after a key, or why the key did nothing. */
export type Outcome = Draft | string;

export function startDraft(sheet: Sheet, symmetry?: Symmetry): Draft {
  const start = { sheet, cursor: 0, pass: 'printed' } as const;
  return opened({ history: startHistory(start), pass: start.pass, selection: selectionAt(0), symmetry });
}

/** Ready to work on a sheet that has just come in. */
export function opened(draft: Draft): Draft {
  const sheet = sheetIn(draft);
  const [doubt] = doubtsIn(sheet);
  return doubt === undefined ? pointed(draft, 0, passesOf(sheet)[0]) : atDoubt(draft, doubt);
}

export function sheetIn({ history }: Draft): Sheet {
  return present(history).sheet;
}

export function passesOf({ rules }: Sheet): Pass[] {
  const outlines = (['cages', 'regions'] as const).filter((pass) => rules[pass]);
  return [...outlines, 'printed', 'yours', 'marks'];
}

export function doubtsIn(sheet: Sheet): number[] {
  return squaresOf(sheet).flatMap(({ isDoubtful }, cell) => (isDoubtful ? cell : []));
}

/** Puts the cursor on a cell, and ends whatever was being typed. */
export function pointed(draft: Draft, cell: number, pass = draft.pass): Draft {
  const { history, symmetry } = draft;
  const isOffered = passesOf(sheetIn(draft)).includes(pass);
  return { history, symmetry, pass: isOffered ? pass : 'printed', selection: selectionAt(cell) };
}

/** The same, ready to type over the digit there. */
export function atDigit(draft: Draft, cell: number): Draft {
  return pointed(draft, cell, squaresOf(sheetIn(draft))[cell].isOwn ? 'yours' : 'printed');
}

/** In a killer, a doubt about a blank cell is one about its cage. */
export function atDoubt(draft: Draft, cell: number): Draft {
  const sheet = sheetIn(draft);
  return sheet.rules.cages && !squaresOf(sheet)[cell].digit ? pointed(draft, cell, 'cages') : atDigit(draft, cell);
}

export function withSheet(draft: Draft, sheet: Sheet): Draft {
  if (sheet === sheetIn(draft)) return draft;
  const edit = { sheet, cursor: selectedCells(draft.selection)[0], pass: draft.pass };
  return { ...draft, history: withMove(draft.history, edit) };
}

/** Changes the squares of some cells. */
export function written(
  draft: Draft,
  cells: readonly number[],
  change: (square: Square, cell: number) => Square,
): Draft {
  const sheet = rewritten(sheetIn(draft), (square, cell) => (cells.includes(cell) ? change(square, cell) : square));
  return withSheet(draft, sheet);
}

/** Undoes or redoes, and goes to the place of that change. */
export function wound(draft: Draft, state: number): Draft {
  const history = woundTo(draft.history, state);
  const { cursor, pass } = history.states[Math.max(state, draft.history.played)];
  return pointed({ ...draft, history }, Math.min(cursor, present(history).sheet.rules.size ** 2 - 1), pass);
}

/** Someone who has just typed one pass goes over the grid again, from the top. */
export function inPass(draft: Draft, pass: Pass): Draft {
  return pointed(draft, draft.typedFrom === undefined ? draft.selection.cursor : 0, pass);
}

export function movedOn(draft: Draft): Draft {
  const { cursor } = draft.selection;
  const isAtEnd = cursor === sheetIn(draft).rules.size ** 2 - 1;
  return { ...pointed(draft, isAtEnd ? cursor : cursor + 1), typedFrom: draft.typedFrom ?? cursor, isAtEnd };
}

/** People end each row with Enter, and leave out its last blanks. Nothing if this Enter is no such one. */
export function atNextRow(draft: Draft, isFilled: (cell: number) => boolean): Draft | undefined {
  const { typedFrom, selection, isAtEnd } = draft;
  const { size } = sheetIn(draft).rules;
  const next = Math.ceil(selection.cursor / size) * size;
  const rest = Array.from({ length: size ** 2 - selection.cursor }, (_, at) => selection.cursor + at);
  const isRow = typedFrom !== undefined && (draft.pass !== 'yours' || typedFrom % size === 0);
  return isRow && !isAtEnd && next < size ** 2 && !rest.some(isFilled) ? pointed(draft, next) : undefined;
}

function withDigit({ marks, clue }: Square, digit: number, isOwn: boolean): Square {
  return { digit, isOwn: isOwn && digit > 0, marks, clue: isOwn || !digit ? clue : clue && digitBit(digit) };
}

/** Writes a digit, or with 0 a blank. Each key is one cell, so a row is typed as it looks on paper. */
export function typeDigit(draft: Draft, digit: number): Outcome {
  const { pass, selection, symmetry } = draft;
  const { cursor } = selection;
  const sheet = sheetIn(draft);
  const square = squaresOf(sheet)[cursor];
  if (pass === 'yours' && isPrinted(square) && !square.isDoubtful) {
    if (digit === 0 || digit === square.digit) return movedOn(draft);
    return `${cellName(cursor, sheet.rules.size)} has a printed ${square.digit}. Type that, or Space, to pass it.`;
  }
  if (symmetry && digit === 0) return movedOn(draft);
  const isSame = digit === square.digit && (!digit || Boolean(square.isOwn) === (pass === 'yours'));
  // A blank among the printed digits is where one's own digit stands.
  const isPassed = (isSame || (digit === 0 && pass === 'printed' && square.isOwn)) && !square.isDoubtful;
  const typed = isPassed ? draft : written(draft, [cursor], (old) => withDigit(old, digit, pass === 'yours'));
  if (square.isDoubtful) return atNextDoubt(typed);
  if (!symmetry) return movedOn(typed);
  const partner = partnersOf(sheet.rules.size, symmetry)[cursor];
  return pointed(typed, pass === 'printed' && unpartnered(typed).includes(partner) ? partner : cursor);
}

/** The cell under the cursor is right as it was read. */
export function confirmed(draft: Draft): Draft {
  return atNextDoubt(written(draft, [draft.selection.cursor], (square) => ({ ...square, isDoubtful: false })));
}

function atNextDoubt(draft: Draft): Draft {
  const next = nextAfter(doubtsIn(sheetIn(draft)), draft.selection.cursor);
  return next === undefined ? draft : atDoubt(draft, next);
}

/** The cells that need a given for the symmetry to hold. */
export function unpartnered(draft: Draft): number[] {
  const sheet = sheetIn(draft);
  const printed = squaresOf(sheet).map((square) => Number(isPrinted(square)));
  const partners = partnersOf(sheet.rules.size, draft.symmetry ?? 'none');
  return cellsLabelled(printed, 0).filter((cell) => printed[partners[cell]]);
}

/** Gives a pencil mark to the selected cells, or takes it from them if all have it. A Sukaku's clues follow. */
export function toggleMark(draft: Draft, digit: number): Outcome {
  const squares = squaresOf(sheetIn(draft));
  const cells = selectedCells(draft.selection).filter((cell) => !squares[cell].digit);
  if (cells.length === 0) return 'A cell with a digit has no pencil marks.';
  const bit = digitBit(digit);
  const takes = cells.every((cell) => (squares[cell].marks ?? 0) & bit);
  const toggled = (digits: number): number => (takes ? digits & ~bit : digits | bit);
  return written(draft, cells, ({ marks = 0, clue }) => ({
    digit: 0,
    marks: toggled(marks),
    clue: clue && toggled(clue),
  }));
}

/** Clears the digits of these cells, or their marks where they have none. A setter's givens go in pairs. */
export function rubOut(draft: Draft, cells: readonly number[]): Draft {
  const sheet = sheetIn(draft);
  const squares = squaresOf(sheet);
  const partners = partnersOf(sheet.rules.size, draft.symmetry ?? 'none');
  const paired = cells.flatMap((cell) =>
    isPrinted(squares[cell]) && isPrinted(squares[partners[cell]]) ? partners[cell] : [],
  );
  return written(draft, [...cells, ...paired], (square) => {
    if (isPrinted(square)) return { digit: 0 };
    if (square.digit) return withDigit(square, 0, true);
    return square.marks || square.isDoubtful ? { digit: 0, clue: square.clue } : square;
  });
}

/** Takes back the cell that was typed last, and otherwise clears the selection. */
export function backspace(draft: Draft, clear: (draft: Draft, cells: readonly number[]) => Draft): Draft {
  const { selection, typedFrom, isAtEnd, pass } = draft;
  if (typedFrom === undefined || pass === 'cages') return clear(draft, selectedCells(selection));
  const cell = isAtEnd ? selection.cursor : Math.max(0, selection.cursor - 1);
  const back = { ...pointed(draft, cell), typedFrom: Math.min(typedFrom, cell) };
  return pass !== 'printed' && pass !== 'regions' && isPrinted(squaresOf(sheetIn(draft))[cell])
    ? back
    : clear(back, [cell]);
}

/** Slides the digits from the cursor on: by 1 to put in a blank that was missed, by -1 to take out a cell too many. */
export function slid(draft: Draft, by: 1 | -1): Draft {
  const { cursor } = draft.selection;
  const squares = squaresOf(sheetIn(draft));
  const moved = (cell: number): Square => (cell - by < cursor ? undefined : squares[cell - by]) ?? { digit: 0 };
  const changed = written(draft, [...squares.keys()].slice(cursor), (_, cell) => moved(cell));
  return pointed(changed, cursor);
}
