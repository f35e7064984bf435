import { sayCombination } from '../../../techniques/shared/sums/combinations.ts';
import { printable } from '../../formats/printable.ts';
import { type Grid, valuesOf } from '../../grid/grid.ts';
import { type Cage, layoutOf } from '../../grid/layout.ts';
import { combinationsLeft, totalOf } from '../../learn/game/cages.ts';
import { type Game, gridNow, progressOf, sayClock } from '../../learn/game/game.ts';
import { chainOf, linksOf, noteChain } from '../../learn/game/links.ts';
import { sayHolder } from '../../step/holder.ts';
import { noteNode } from '../../step/notation.ts';
import { capitalised, counted } from '../../step/wording.ts';
import { sayColours } from '../board/tools.ts';
import type { Filter } from '../board/view.ts';
import type { Note } from '../frame/note.tsx';
import { sayRules, sayVariant } from '../puzzle-text.ts';
import type { Theme } from '../theme.ts';
import type { PlayState } from './state.ts';

/** "12 of 51 filled in 4:07". */
export function sayProgress(game: Game): string {
  const { filled, blanks } = progressOf(game);
  return `${filled} of ${blanks} filled in ${sayClock(game.milliseconds)}`;
}

export function gameTitle(theme: Theme, { level, puzzle, label = '' }: Game): string {
  const rank = level && theme.strong(theme[level](capitalised(level)));
  return [rank, sayVariant(puzzle), label && theme.muted(printable(label))].filter(Boolean).join(' · ');
}

function sayCage(theme: Theme, grid: Grid, cage: Cage): string {
  if (cage.sum === undefined) return 'This cage has no sum: its digits only have to differ.';
  const total = totalOf(grid, cage);
  const left = combinationsLeft(grid, cage).map(sayCombination);
  const soFar = total > 0 && total !== cage.sum ? ` (${total} so far)` : '';
  const ways = left.length > 0 ? theme.strong(left.join('  ')) : theme.bad('no combination is left.');
  return `Cage ${theme.warning(String(cage.sum))}${soFar}: ${ways}`;
}

function sayWriting({ accent }: Theme, { game, tool }: PlayState): string {
  const [digits, tab] = [accent('1-9'), accent('Tab')];
  if (tool === 'pen') return `${accent('←↓↑→')} move, ${digits} enter a digit, and ${tab} takes the pencil.`;
  const marking = game.hasAutomaticMarks ? 'rule a candidate out, or put it back' : 'write a mark, or rule it out';
  const snyder = "mark one of a digit's two places in a house. The cell may still take others";
  return `${digits} ${tool === 'pencil' ? marking : snyder}. ${tab} takes the pen.`;
}

/** What the keys will do next, most pressing first. */
function sayDoing(theme: Theme, state: PlayState, filter?: Filter): string {
  const { accent } = theme;
  const { game, looseEnd, selection } = state;
  if (looseEnd) {
    const from = theme.strong(noteNode(layoutOf(game.puzzle.rules), looseEnd));
    return `From ${from}: move on, then ${accent('=')} draws a strong link or ${accent('-')} a weak one.`;
  }
  if (selection.cells.length > 0) {
    return `${accent('1-9')} mark all these cells, ${sayColours(theme)} colour them, and ${accent('Esc')} lets go.`;
  }
  // Someone with all the marks on show is past the first steps.
  const more = game.hasAutomaticMarks ? ` ${accent('F')} fills in the singles, and ${accent('=')} starts a chain.` : '';
  if (!filter) return sayWriting(theme, state) + more;
  const [shown, coloured] =
    filter === 'pairs' ? ['with two candidates', 'it'] : [`that can take a ${filter}`, `its ${filter}`];
  return `The cells ${shown} are shaded. ${accent('Space')} goes to the next, and ${sayColours(theme)} colour ${coloured}.`;
}

/** What there is to say of the cell under the cursor while the coach is silent. */
export function cursorNote(theme: Theme, state: PlayState, filter?: Filter): Note {
  const { game, selection } = state;
  const { puzzle, history, cursor } = game;
  const layout = layoutOf(puzzle.rules);
  const grid = gridNow(game);
  const digit = valuesOf(grid)[cursor];
  const holder = digit > 0 && sayHolder(grid, cursor, digit);
  const cage = layout.cageOf[cursor];
  const paragraphs = [
    holder && `${theme.bad(`This ${digit} clashes:`)} ${theme.lit(holder)}. ${theme.accent('u')} undoes a move.`,
    cage && sayCage(theme, grid, cage),
    sayDoing(theme, state, filter),
    ...(history.states.length === 1 ? sayRules(puzzle).map((rule) => theme.muted(rule)) : []),
  ];
  return {
    title: selection.cells.length > 0 ? counted(selection.cells.length, 'cell') : layout.nameOf[cursor],
    corner: theme.muted(game.hasAutomaticMarks ? 'automatic marks' : 'marks by hand'),
    paragraphs: paragraphs.filter((paragraph) => typeof paragraph === 'string'),
    formula: sayLinks(theme, game),
  };
}

function sayLinks(theme: Theme, game: Game): string | undefined {
  const chain = chainOf(linksOf(game));
  return chain?.length ? theme.muted(noteChain(layoutOf(game.puzzle.rules), chain)) : undefined;
}

/** For the help. */
export function aboutPlaying(theme: Theme): string[] {
  const { accent } = theme;
  return [
    'Write as few pencil marks as you like: only a wrong entry, or ruling out a true digit, is a mistake. ' +
      `A digit that clashes stands between two !s. A Snyder mark, ${accent("'7")}, notes one of the two places that a digit has in a house, and says nothing of the cell's other candidates.`,
    `${sayColours(theme)} colour the selected cells. Under a digit's filter they colour that candidate, and with the pencil in hand they ask which.`,
    `To draw a chain, press ${accent('=')} on its first candidate. Then move to each next one, and press ${accent('=')} for a strong link to it or ${accent('-')} for a weak one. Several selected cells make a group. ${accent('V')} checks the chain, and tells nothing else of the solution.`,
    'The game is saved after every move, and the home screen offers it again.',
    `The header shows the puzzle's level, from Easy to Extreme, what you write with, your time, and how much is filled. Under the text, ${accent('2(5)')} means that five 2s are still to place.`,
  ];
}
