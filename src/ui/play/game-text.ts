import { sayCombination } from '../../../techniques/shared/sums/combinations.ts';
import { printable } from '../../formats/printable.ts';
import { hasDigit } from '../../grid/digits.ts';
import { type Grid, valuesOf } from '../../grid/grid.ts';
import { type Cage, layoutOf } from '../../grid/layout.ts';
import { combinationsLeft, totalOf } from '../../learn/game/cages.ts';
import { type Game, progressOf } from '../../learn/game/game.ts';
import { COLOURS, gridOn } from '../../learn/game/sheet.ts';
import { capitalised } from '../../step/wording.ts';
import { chip } from '../board/marks.ts';
import type { Note } from '../frame/note.tsx';
import { sayRules, sayVariant } from '../puzzle-text.ts';
import { aboutNotation } from '../stepper/about.ts';
import { withCellsLit } from '../stepper/step-text.ts';
import type { Theme } from '../theme.ts';
import type { PlayState, Tool } from './state.ts';

/** `4:07`, `1:02:30`. */
export function sayClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** "12 of 51 filled in 4:07". */
export function sayProgress(game: Game): string {
  const { filled, blanks } = progressOf(game);
  return `${filled} of ${blanks} filled in ${sayClock(game.milliseconds)}`;
}

export function gameTitle(theme: Theme, { level, puzzle, label = '' }: Game): string {
  const rank = level && theme.strong(theme[level](capitalised(level)));
  return [rank, sayVariant(puzzle), label && theme.muted(printable(label))].filter(Boolean).join(' · ');
}

/** Where a cell's peers already hold a digit: "row 1, at r1c5". */
function sayHolder(grid: Grid, cell: number, digit: number): string | undefined {
  const { groupsOf, nameOf } = layoutOf(grid.rules);
  const values = valuesOf(grid);
  for (const { cells, name } of groupsOf[cell]) {
    const holder = cells.find((other) => other !== cell && values[other] === digit);
    if (holder !== undefined) return `${name}, at ${nameOf[holder]}`;
  }
  return undefined;
}

/** Why a digit cannot be written under the cursor, if it cannot. */
export function objectionTo({ puzzle, history, cursor }: Game, tool: Tool, digit: number): string | undefined {
  const { size, nameOf } = layoutOf(puzzle.rules);
  if (digit > size) return `The digits here run from 1 to ${size}.`;
  if (puzzle.givens[cursor]) return `${nameOf[cursor]} is a given.`;
  if (tool === 'pen') return undefined;
  if (history.sheet[cursor].digit) return `${nameOf[cursor]} is filled. x rubs it out.`;
  const holder = sayHolder(gridOn(puzzle, history.sheet), cursor, digit);
  if (holder) return `${digit} is already in ${holder}.`;
  return hasDigit(puzzle.candidates[cursor], digit)
    ? undefined
    : `${digit} is not among the clues of ${nameOf[cursor]}.`;
}

function sayCage(theme: Theme, grid: Grid, cage: Cage): string {
  if (cage.sum === undefined) return 'This cage has no sum: its digits only have to differ.';
  const total = totalOf(grid, cage);
  const left = combinationsLeft(grid, cage).map(sayCombination);
  const soFar = total > 0 && total !== cage.sum ? ` (${total} so far)` : '';
  const ways = left.length > 0 ? theme.strong(left.join('  ')) : theme.bad('no combination is left.');
  return `Cage ${theme.warning(String(cage.sum))}${soFar}: ${ways}`;
}

function sayWriting(theme: Theme, tool: Tool, { hasAutomaticMarks }: Game): string {
  const [digits, space] = [theme.accent('1-9'), theme.accent('Space')];
  if (tool === 'pen') return `${theme.accent('←↓↑→')} move, ${digits} enter a digit, and ${space} takes the pencil.`;
  const marking = hasAutomaticMarks ? 'rule a candidate out, or put it back' : 'write a mark, or rule it out';
  const next = `${theme.accent('c')} takes the next colour, and `;
  return `${digits} ${tool === 'pencil' ? `${marking}. ` : `colour a candidate. ${next}`}${space} takes the pen.`;
}

/** What there is to say of the cell under the cursor while the coach is silent. */
export function cursorNote(theme: Theme, { game, tool }: PlayState): Note {
  const { puzzle, history, cursor } = game;
  const { nameOf, cageOf } = layoutOf(puzzle.rules);
  const grid = gridOn(puzzle, history.sheet);
  const digit = valuesOf(grid)[cursor];
  const holder = digit > 0 && sayHolder(grid, cursor, digit);
  const cage = cageOf[cursor];
  const paragraphs = [
    holder && `${theme.bad('Clash:')} ${digit} is also in ${withCellsLit(theme, holder)}.`,
    cage && sayCage(theme, grid, cage),
    sayWriting(theme, tool, game),
    ...(history.moves.length === 0 ? sayRules(puzzle).map((rule) => theme.muted(rule)) : []),
  ];
  return {
    title: nameOf[cursor],
    corner: theme.muted(game.hasAutomaticMarks ? 'automatic marks' : 'marks by hand'),
    paragraphs: paragraphs.filter((paragraph) => typeof paragraph === 'string'),
  };
}

/** For the help. */
export function aboutPlaying(theme: Theme): string[] {
  const colours = COLOURS.map((colour) => chip(theme, `set-${colour}`, '7')).join(' ');
  return [
    'Write as few pencil marks as you like: only a wrong entry, or ruling out a true digit, is a mistake. ' +
      `A digit that clashes has a ! before it, and coloured candidates read ${colours}.`,
    'The game is saved after every move, and the home screen offers it again.',
    `The header shows the puzzle's level, from Easy to Extreme, whether you hold the pen or the pencil, your time, and how much is filled. Under the text, ${theme.accent('2(5)')} means that five 2s are still to place.`,
    ...aboutNotation(theme),
  ];
}
