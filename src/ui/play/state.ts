import { afterTick, type Game, isSolved, progressOf, sheetNow } from '../../learn/game/game.ts';
import {
  applyHint,
  type Hint,
  type HintRequest,
  hasTaken,
  hintRequestOf,
  withHintNoted,
} from '../../learn/game/hint.ts';
import { type ChainNode, isOpenNode, linksOf } from '../../learn/game/links.ts';
import { type Mistake, mend, mistakeIn } from '../../learn/game/mistakes.ts';
import { wind } from '../../learn/game/moves.ts';
import { positionOn } from '../../learn/game/sheet.ts';
import { type Selection, selectionAt } from '../board/selection.ts';

/** What the digit keys do: enter a digit, pencil a mark, or write one of Snyder's. */
export type Tool = 'pen' | 'pencil' | 'snyder';

/** A hint tells the technique, then where to look, and from this stage on each of its steps in full. */
export const FIRST_STEP_STAGE = 3;

/** What the coach is saying. */
export type Advice =
  | { readonly kind: 'thinking'; readonly request: HintRequest }
  | { readonly kind: 'hint'; readonly hint: Hint; readonly stage: number }
  | { readonly kind: 'mistake'; readonly mistake: Mistake }
  | { readonly kind: 'stuck'; readonly title: string; readonly reason: string; readonly chain?: string };

export function lastStageOf({ steps }: Hint): number {
  return FIRST_STEP_STAGE + steps.length - 1;
}

/** Which of a hint's steps a stage tells. None while the player is still to find it. */
export function stepAt(stage: number): number | undefined {
  return stage < FIRST_STEP_STAGE ? undefined : stage - FIRST_STEP_STAGE;
}

/** Whether a chain or a net is on show. */
export function canWalk(advice: Advice | undefined): boolean {
  if (advice?.kind !== 'hint' || advice.stage < FIRST_STEP_STAGE) return false;
  return advice.hint.steps[advice.stage - FIRST_STEP_STAGE].step.words.lines.length > 0;
}

export interface PlayState {
  readonly game: Game;
  readonly tool: Tool;
  /** Its cursor is the game's. */
  readonly selection: Selection;
  /** The node from which the next link is drawn. */
  readonly looseEnd?: ChainNode;
  readonly tellsAtOnce?: boolean;
  readonly isPaused: boolean;
  readonly advice?: Advice;
}

export type PlayEvent =
  | { readonly type: 'change'; readonly change: (game: Game) => Game }
  | { readonly type: 'tick'; readonly milliseconds: number }
  | { readonly type: 'select'; readonly selection: Selection }
  | { readonly type: 'take'; readonly tool: Tool }
  | { readonly type: 'hold'; readonly node: ChainNode | undefined }
  | { readonly type: 'check'; readonly chain: string }
  | { readonly type: 'advise'; readonly advice: Advice | undefined }
  | { readonly type: 'ask' | 'accept' | 'rewind' | 'togglePause' };

function mistakeAdvice(game: Game): Advice | undefined {
  const mistake = mistakeIn(game);
  return mistake && { kind: 'mistake', mistake };
}

/** A position that comes with a mistake in it says so before anything else. */
export function startPlay(game: Game, wantsHint = false, tellsAtOnce = false): PlayState {
  const advice = game.history.states.length === 1 ? mistakeAdvice(game) : unaskedAdvice({ game, tellsAtOnce });
  const state: PlayState = {
    game,
    tool: 'pen',
    selection: selectionAt(game.cursor),
    isPaused: false,
    tellsAtOnce,
    advice,
  };
  return wantsHint ? asked(state) : state;
}

/** A grid that is full and not solved needs no asking. */
function unaskedAdvice({ game, tellsAtOnce }: Pick<PlayState, 'game' | 'tellsAtOnce'>): Advice | undefined {
  const { filled, blanks } = progressOf(game);
  return tellsAtOnce || filled === blanks ? mistakeAdvice(game) : undefined;
}

/** A hint stays up while the player pencils towards it. Any other change to the sheet ends what was being said. */
function withGame(state: PlayState, game: Game): PlayState {
  const { advice, game: before } = state;
  const isHinting = advice?.kind === 'hint' ? !advice.hint.own : advice?.kind === 'thinking' && !advice.request.chain;
  // A hint is told to suit the marks on show.
  if (game.hasAutomaticMarks !== before.hasAutomaticMarks && isHinting) {
    return asked({ ...state, game, advice: undefined });
  }
  if (game.history === before.history) return { ...state, game };
  const isNewMove = game.history.states !== before.history.states;
  const isPencilling = isNewMove && sheetNow(game).every(({ digit }, cell) => digit === sheetNow(before)[cell].digit);
  const stays = advice?.kind === 'hint' && isHinting && isPencilling && !hasTaken(game, advice.hint);
  const end = state.looseEnd && (isNewMove ? state.looseEnd : linksOf(game).at(-1)?.to);
  const next = { ...state, game, looseEnd: end && isOpenNode(game, end) ? end : undefined };
  return { ...next, advice: unaskedAdvice(next) ?? (stays ? advice : undefined) };
}

/** A mistake comes before any hint, and before any more of one. */
function asked(state: PlayState, chain?: string): PlayState {
  const { game, advice } = state;
  const mistake = mistakeAdvice(game);
  if (mistake) return { ...state, advice: mistake };
  if (chain !== undefined) {
    const request = { ...hintRequestOf(game), position: positionOn(game.puzzle, sheetNow(game)), chain };
    return { ...state, looseEnd: undefined, advice: { kind: 'thinking', request } };
  }
  if (advice?.kind === 'thinking' || isSolved(game)) return state;
  if (advice?.kind !== 'hint') return { ...state, advice: { kind: 'thinking', request: hintRequestOf(game) } };
  return { ...state, advice: { ...advice, stage: Math.min(advice.stage + 1, lastStageOf(advice.hint)) } };
}

function accepted(state: PlayState): PlayState {
  const { game, advice } = state;
  if (advice?.kind === 'mistake') return withGame(state, mend(game));
  const isReady = advice?.kind === 'hint' && advice.stage === lastStageOf(advice.hint) && !mistakeIn(game);
  return isReady ? { ...state, game: applyHint(game, advice.hint), advice: undefined } : asked(state);
}

/** A move that takes the cursor elsewhere drops the selection. */
export function reducePlay(state: PlayState, event: PlayEvent): PlayState {
  const next = afterEvent(state, event);
  return next.game.cursor === next.selection.cursor ? next : { ...next, selection: selectionAt(next.game.cursor) };
}

function afterEvent(state: PlayState, event: PlayEvent): PlayState {
  const { game, advice } = state;
  switch (event.type) {
    case 'change':
      return withGame(state, event.change(game));
    case 'tick':
      return { ...state, game: afterTick(game, event.milliseconds) };
    case 'select':
      return { ...state, selection: event.selection, game: { ...game, cursor: event.selection.cursor } };
    case 'take':
      return { ...state, tool: event.tool };
    case 'hold':
      return { ...state, looseEnd: event.node };
    case 'advise': {
      const noted = event.advice?.kind === 'hint' ? withHintNoted(game, event.advice.hint) : game;
      return { ...state, game: noted, advice: event.advice };
    }
    case 'ask':
      return asked(advice?.kind === 'hint' && advice.hint.own ? { ...state, advice: undefined } : state);
    case 'check':
      return asked(state, event.chain);
    case 'accept':
      return accepted(state);
    case 'rewind': {
      if (advice?.kind === 'hint') return { ...state, advice: { ...advice, stage: Math.max(1, advice.stage - 1) } };
      if (advice?.kind !== 'mistake' || advice.mistake.soundAt === undefined) return state;
      return withGame(state, { ...wind(game, advice.mistake.soundAt), cursor: advice.mistake.cell });
    }
    case 'togglePause':
      return { ...state, isPaused: !state.isPaused };
  }
}
