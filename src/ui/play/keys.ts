import { linksOf } from '../../learn/game/links.ts';
import { COLOUR_KEYS } from '../board/colouring.ts';
import { FILTER_KEY } from '../board/filter.ts';
import { SELECTION_KEYS } from '../board/selection.ts';
import { UNDO_KEYS } from '../board/undo.ts';
import type { Binding } from '../frame/bindings.ts';
import { bind } from '../frame/plan.ts';
import { WALK_KEY } from '../stepper/keys.ts';
import { canWalk, lastStageOf, type PlayState } from './state.ts';

export const GAME_KEYS = [
  bind('digit', 'Write, or take away', 'write'),
  bind('switch', 'Pen or pencil', 'pen/pencil'),
  bind('hint', 'A hint, then more of it', 'hint'),
  ...UNDO_KEYS,
  bind('marks', 'Automatic marks on, off', 'auto marks'),
  FILTER_KEY,
  ...SELECTION_KEYS,
  bind('onward', 'To the next open cell'),
  bind('erase', 'Rub out'),
  bind('mark', 'A pencil mark at once'),
  bind('markAll', 'Pencil in every candidate'),
  bind('snyder', 'Snyder marks, or the pen'),
  bind('singles', 'Fill in the singles'),
  ...COLOUR_KEYS,
  bind('link', 'Draw a strong, a weak link'),
  bind('verify', 'Check your chain; or paste it'),
  bind('bookmark', 'Set a bookmark'),
  bind('toBookmark', 'Return to it'),
  bind('accept', 'Apply a hint, or mend'),
  bind('rewind', 'Back in a hint or mistake'),
  bind('why', 'Why a mistake is wrong'),
  { ...WALK_KEY, hint: undefined },
  bind('lesson', 'The lesson for a hint'),
  bind('play', 'Pause, hiding the board', 'pause'),
  bind('solve', 'Step through from here', 'stepper'),
  bind('edit', 'Edit the puzzle'),
  bind('copy', 'Copy the position'),
  bind('next', 'New game; this one is kept'),
  bind('close', 'Close or let go; else leave'),
];

export type GameAction = (typeof GAME_KEYS)[number]['action'];

/** The keys, with the footer's hints fitted to what is going on. */
export function bindingsFor(state: PlayState, canClose: boolean): readonly Binding<GameAction>[] {
  const { advice } = state;
  const hint = advice?.kind === 'hint' ? advice : undefined;
  const isWhole = hint && hint.stage === lastStageOf(hint.hint);
  const labels: Partial<Record<GameAction, string | false>> = {
    close: canClose && 'close',
    ...(hint && (isWhole ? { accept: 'apply it' } : hint.hint.own ? { accept: 'show' } : { hint: 'more' })),
    ...(hint && !hint.hint.own && { rewind: hint.stage > 1 && 'back', lesson: 'lesson' }),
    ...(advice?.kind === 'mistake' && { why: 'why', rewind: 'go back', accept: 'mend' }),
    ...(!advice && { link: !!state.looseEnd && 'link', verify: linksOf(state.game).length > 0 && 'check the chain' }),
    walk: canWalk(advice) && 'walk it',
  };
  const urgent = GAME_KEYS.flatMap(({ action, does }) => (labels[action] ? bind(action, does, labels[action]) : []));
  return [...urgent, ...GAME_KEYS.filter(({ action }) => !labels[action])];
}
