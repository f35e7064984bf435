// The pages of a game's review: its key moments, every turn, and the score.
import { printable } from '../../formats/printable.ts';
import { cellOf } from '../../grid/candidate.ts';
import { type Game, gridNow, sayClock } from '../../learn/game/game.ts';
import { type KeyMoment, lessonOf, momentsOf, slownessIn } from '../../learn/review/moments.ts';
import type { Named, Turn } from '../../learn/review/review.ts';
import { sayMoment, sayOpen, sayScore, sayTurn, sayWhy } from '../../learn/review/words.ts';
import { isSingleStep } from '../../step/technique.ts';
import type { BoardView } from '../board/view.ts';
import type { Note } from '../frame/note.tsx';
import type { Theme } from '../theme.ts';
import { LOOKS } from './chart.tsx';

export interface Page {
  /** For the header. */
  readonly place: string;
  readonly view: BoardView;
  readonly note: Note;
  /** The index of its turn, and the lesson that goes with that. The score has neither. */
  readonly at?: number;
  readonly lesson?: Named;
  /** It is worth stopping at. */
  readonly isNotable: boolean;
}

/** The position with the player's move on it, and nothing that would give its reason away. */
function moveView({ grid, item, others, isPlaced, isWrong }: Turn): BoardView {
  const items = [item, ...others];
  if (!isWrong) return { grid, effects: { placements: isPlaced ? items : [], eliminations: isPlaced ? [] : items } };
  const label = isPlaced ? 'your digit' : 'you ruled it out';
  return { grid, picture: { parts: [{ role: 'fin', label, cells: [cellOf(item)], candidates: items }] } };
}

/** The hardest step of the reason is drawn, unless it rests on digits that were not yet on the board. */
function reasonView(turn: Turn): BoardView {
  const { grid, reason, verdict, item, isPlaced, isWrong } = turn;
  const isAhead = reason?.grid.entries.some((digit, cell) => digit !== grid.entries[cell]);
  if (!reason || isAhead || verdict === 'guess' || (isWrong && reason.names.length > 1)) return moveView(turn);
  const { picture, placements, eliminations } = reason.hardest;
  const effects = { placements: isPlaced && !isWrong ? [item] : placements, eliminations };
  return { grid: reason.grid, picture, effects, cursor: isWrong ? cellOf(item) : undefined };
}

export function pagesOf(theme: Theme, game: Game, turns: readonly Turn[]): Page[] {
  const isSlow = slownessIn(turns);
  const lit = (texts: readonly (string | false | undefined)[]): string[] =>
    texts.flatMap((text) => (text ? theme.lit(printable(text)) : []));
  // Singles are shown as they were played.
  const hidesMarks = ({ open, isPlaced }: Turn): boolean =>
    !game.hasAutomaticMarks && isPlaced && (!open || isSingleStep(open.hardest));
  const momentPage = (moment: KeyMoment, index: number, all: readonly KeyMoment[]): Page => {
    const { at, kind, lesson } = moment;
    const turn = turns[at];
    const [heading, text] = sayMoment(moment, turn);
    const view = kind === 'mistake' ? reasonView(turn) : kind === 'guess' ? moveView(turn) : { grid: turn.grid };
    const offer = `${theme.accent('Enter')} tries this position again. ${theme.accent('L')} teaches ${printable(lesson.name)}.`;
    return {
      ...{ at, lesson, isNotable: true },
      place: `key moment ${index + 1} of ${all.length}`,
      view: { ...view, hideMarks: hidesMarks(turn) },
      note: {
        title: theme[LOOKS[turn.verdict].tone](printable(heading)),
        corner: theme.muted(`move ${at + 1}`),
        paragraphs: [...lit([text]), offer],
      },
    };
  };
  const turnPage = (turn: Turn, at: number): Page => {
    const { verdict, reason, milliseconds, isUndone } = turn;
    const { tone, label } = LOOKS[verdict];
    const view = reasonView(turn);
    const isDrawn = reason && reason.names.length > 1 && view.picture === reason.hardest.picture;
    const isNotable = isSlow(turn) || (verdict !== 'reasoned' && verdict !== 'filled');
    const time =
      milliseconds === undefined ? '' : (isSlow(turn) ? theme.warning : theme.muted)(`  ${sayClock(milliseconds)}`);
    return {
      ...{ at, lesson: lessonOf(turn), isNotable },
      place: `move ${at + 1} of ${turns.length}`,
      view: { ...view, hideMarks: hidesMarks(turn) },
      note: {
        title: `${sayTurn(turn).replace(/^r/, 'R')}${isUndone ? ', undone' : ''}`,
        corner: `${theme[tone](label)}${time}`,
        paragraphs: lit([sayWhy(turn), isDrawn && reason.hardest.explanation, isNotable && sayOpen(turn)]),
      },
    };
  };
  const [headline, ...rest] = sayScore(game, turns).map(printable);
  const score = { title: 'Your score', paragraphs: [theme.strong(headline), ...rest] };
  return [
    ...momentsOf(turns).map(momentPage),
    ...turns.map(turnPage),
    { place: 'the score', view: { grid: gridNow(game) }, note: score, isNotable: true },
  ];
}
