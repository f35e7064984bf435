import { MIN_SIZE, NO_REGION, type Rules } from '../../grid/rules.ts';
import { SELECTION_KEYS, type Selection, selectedCells, selectionActions } from '../board/selection.ts';
import { UNDO_KEYS, undoActions } from '../board/tools.ts';
import { type Actions, bind, DIGIT_KEYS, PLAN } from '../frame/keys.ts';
import { type Answer, menu, type Question } from '../frame/prompt.tsx';
import {
  atNextRow,
  backspace,
  confirmed,
  type Draft,
  inPass,
  isOutline,
  movedOn,
  type Outcome,
  passesOf,
  pointed,
  rubOut,
  sheetIn,
  slid,
  toggleMark,
  typeDigit,
  withSheet,
  wound,
  written,
} from './draft.ts';
import { endCage, endRegion, inRegion, rubOutCages, typeRegion, typeSum, uncoveredIn } from './outlining.ts';
import { isPrinted, squaresOf } from './sheet.ts';

export const EDITOR_KEYS = [
  // Shown only while a cage or region is open, for the mouse.
  { ...bind('accept', undefined, 'done'), action: 'end' } as const,
  bind('hint', 'Check it, and give a hint', 'hint'),
  bind('solve', 'Step through the answer', 'solve'),
  bind('switch', 'What the digit keys write', 'pass'),
  bind('shape', 'Killer, jigsaw, size…', 'kind'),
  UNDO_KEYS[0],
  bind('save', 'Save to a file', 'save'),
  bind('setting', 'Set a puzzle of your own', 'set'),
  bind('digit', 'A digit, a sum or a region'),
  bind('onward', 'Leave a blank, and move on'),
  bind('accept', 'End a row, cage or region; check'),
  ...SELECTION_KEYS,
  bind('mark', 'A pencil mark'),
  bind('erase', 'Rub out a digit, cage or region'),
  bind('insert', 'Put in a missed blank'),
  bind('closeUp', 'Take out a cell too many'),
  bind('convert', 'Make it yours, or printed'),
  bind('next', 'The next marked cell'),
  bind('previous', 'The one before'),
  ...UNDO_KEYS.slice(1),
  bind('play', 'Play it'),
  bind('copy', 'Copy it'),
  bind('close', 'Drop the selection, or go back', 'back'),
];

type EditorAction = (typeof EDITOR_KEYS)[number]['action'];

/** A digit key, or a blank as 0, in the pass that is on. */
function typeKey(draft: Draft, digit: number): Outcome {
  const { pass, isAtEnd } = draft;
  const { size } = sheetIn(draft).rules;
  if (pass === 'cages') return typeSum(draft, String(digit));
  if (digit > size) return `This grid takes 1 to ${size}. z changes its size.`;
  if (pass === 'marks') return digit ? toggleMark(draft, digit) : movedOn(draft);
  if (isAtEnd) return 'That was the last cell. The arrow keys go back.';
  if (pass === 'regions') return digit ? typeRegion(draft, digit) : movedOn(draft);
  return typeDigit(draft, digit);
}

/** Types cells as far as they are taken. Anything but a digit is a blank. */
export function typeText(draft: Draft, text: string): Draft {
  let typed = draft;
  for (const character of text) {
    const next = typeKey(typed, Number(character) || 0);
    if (typeof next === 'string') break;
    typed = next;
  }
  return typed;
}

/** What Enter ends. Nothing if there is no cage, region, row or doubt in hand. */
export function ended(draft: Draft): Outcome | undefined {
  const { pass, selection, sum, typedFrom } = draft;
  const sheet = sheetIn(draft);
  const squares = squaresOf(sheet);
  if (pass === 'cages' && (sum || selection.cells.length > 0)) return endCage(draft);
  if (pass === 'regions' && selection.cells.length > 0) return endRegion(draft);
  if (squares[selection.cursor].isDoubtful) return confirmed(draft);
  // A sum may have ended by itself just now.
  if (pass === 'cages') return typedFrom === undefined ? undefined : pointed(draft, selection.cursor);
  if (pass === 'regions') return atNextRow(draft, (cell) => !uncoveredIn(sheet.rules, pass).includes(cell));
  if (pass === 'printed') return atNextRow(draft, (cell) => isPrinted(squares[cell]));
  return atNextRow(draft, (cell) => Boolean(pass === 'yours' ? squares[cell].isOwn : squares[cell].marks));
}

/** A new cage keeps its sum while its cells are gathered, by the keys or the mouse. */
export function withSelection(draft: Draft, selection: Selection): Draft {
  const isOpen = draft.sum && draft.selection.cells.length > 0;
  const cells = selection.cells.length > 0 ? selection.cells : [selection.cursor];
  const moved = pointed(draft, selection.cursor);
  return isOpen
    ? { ...moved, sum: draft.sum, selection: { ...selection, cells, isSweeping: true } }
    : { ...moved, selection };
}

function clear(draft: Draft, cells: readonly number[]): Draft {
  if (draft.pass === 'cages') return rubOutCages(draft);
  return draft.pass === 'regions' ? inRegion(draft, cells, NO_REGION) : rubOut(draft, cells);
}

export function draftActions(draft: Draft, apply: (outcome: Outcome) => void): Actions<EditorAction> {
  const { history, pass, selection, sum } = draft;
  const sheet = sheetIn(draft);
  const passes = passesOf(sheet);
  const cells = selectedCells(selection);
  const mark = (digit: number): void => apply(digit > sheet.rules.size ? draft : toggleMark(draft, digit));
  return {
    ...selectionActions(selection, sheet.rules.size, (next) => apply(withSelection(draft, next))),
    ...undoActions(history, (state) => apply(wound(draft, state))),
    ...(sum && { undo: () => apply(pointed(draft, cells[0])) }),
    switch: (key) =>
      apply(inPass(draft, passes.at((passes.indexOf(pass) + (key === 'tab' ? 1 : -1)) % passes.length) ?? pass)),
    digit: (key) => apply(typeKey(draft, Number(key))),
    onward: () => apply(pass === 'cages' ? (sum ? endCage(draft) : movedOn(draft)) : typeKey(draft, 0)),
    mark: !isOutline(pass) && ((key) => mark(PLAN.mark.join('').indexOf(key) + 1)),
    erase: (key) => {
      if (sum) apply({ ...draft, sum: key === 'backspace' ? sum.slice(0, -1) : '' });
      else apply(key === 'backspace' ? backspace(draft, clear) : clear(draft, cells));
    },
    insert: pass === 'printed' && (() => apply(slid(draft, 1))),
    closeUp: pass === 'printed' && (() => apply(slid(draft, -1))),
    convert: () =>
      apply(written(draft, cells, (square) => (square.digit ? { ...square, isOwn: !square.isOwn } : square))),
  };
}

/** Rules are added to those that there are, so that they combine. Cages and regions are of one size. */
export function kindMenu(draft: Draft, apply: (draft: Draft) => void, ask: (question: Question) => void): Question {
  const sheet = sheetIn(draft);
  const { size, boxes, diagonals, cages, regions } = sheet.rules;
  const under = (rules: Rules, pass = draft.pass): void =>
    apply(pointed(withSheet(draft, { ...sheet, rules }), 0, pass));
  const noRegions = (side: number): number[] => new Array(side ** 2).fill(NO_REGION);
  const resize = (side: number): void => {
    const fresh = { size: side, boxes, diagonals, cages: cages && [], regions: regions && noRegions(side) };
    under(side === size ? sheet.rules : fresh);
  };
  const sizes = DIGIT_KEYS.slice(MIN_SIZE - 1).map((key): Answer => [key, `${key}x${key}`, () => resize(Number(key))]);
  return menu('Kind:', [
    ['k', 'killer', () => under({ ...sheet.rules, cages: cages ?? [] }, 'cages')],
    ['j', 'jigsaw', () => under({ ...sheet.rules, boxes: true, regions: regions ?? noRegions(size) }, 'regions')],
    ['d', 'diagonal', () => under({ ...sheet.rules, diagonals: diagonals ? undefined : 'both' })],
    ['l', 'Latin', () => under({ ...sheet.rules, boxes: !boxes, regions: undefined })],
    ['c', 'classic', () => under({ size, boxes: true })],
    ['s', 'size', () => ask(menu('Size:', sizes))],
  ]);
}
