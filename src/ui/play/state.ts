import { afterTick, type Game, isSolved, progressOf } from '../../learn/game/game.ts';
import {
  applyHint,
  type Hint,
  type HintRequest,
  hasTaken,
  hintRequestOf,
  withHintNoted,
} from '../../learn/game/hint.ts';
import { type Mistake, mend, mistakeIn } from '../../learn/game/mistakes.ts';
import { wind } from '../../learn/game/moves.ts';
import { COLOURS, type Colour } from '../../learn/game/sheet.ts';

/** What the digit keys do: enter a digit, pencil a mark, or colour a candidate. */
export type Tool = 'pen' | 'pencil' | Colour;

/** A hint tells the technique, then where to look, and from this stage on each of its steps in full. */
export const FIRST_STEP_STAGE = 3;

/** What the coach is saying. */
export type Advice =
  | { readonly kind: 'thinking'; readonly request: HintRequest }
  | { readonly kind: 'hint'; readonly hint: Hint; readonly stage: number }
  | { readonly kind: 'mistake'; readonly mistake: Mistake }
  | { readonly kind: 'stuck'; readonly reason: string };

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
  /** The digit that is highlighted. */
  readonly digit?: number;
  readonly isPaused: boolean;
  readonly advice?: Advice;
}

export type PlayEvent =
  | { readonly type: 'change'; readonly change: (game: Game) => Game }
  | { readonly type: 'tick'; readonly milliseconds: number }
  | { readonly type: 'highlight'; readonly digit: number }
  | { readonly type: 'advise'; readonly advice: Advice | undefined }
  | { readonly type: 'ask' | 'accept' | 'rewind' | 'switchTool' | 'nextColour' | 'togglePause' };

function mistakeAdvice(game: Game): Advice | undefined {
  const mistake = mistakeIn(game);
  return mistake && { kind: 'mistake', mistake };
}

/** A position that comes with a mistake in it says so before anything else. */
export function startPlay(game: Game, wantsHint = false): PlayState {
  const advice = game.history.moves.length === 0 ? mistakeAdvice(game) : adviceIfFull(game);
  const state: PlayState = { game, tool: 'pen', isPaused: false, advice };
  return wantsHint ? asked(state) : state;
}

/** A grid that is full and not solved needs no asking. */
function adviceIfFull(game: Game): Advice | undefined {
  const { filled, blanks } = progressOf(game);
  return filled === blanks ? mistakeAdvice(game) : undefined;
}

/** A hint stays up while the player pencils towards it. Any other change to the sheet ends what was being said. */
function withGame(state: PlayState, game: Game): PlayState {
  const { advice, game: before } = state;
  // A hint is told to suit the marks on show.
  if (game.hasAutomaticMarks !== before.hasAutomaticMarks && advice && advice.kind !== 'mistake') {
    return asked({ ...state, game, advice: undefined });
  }
  if (game.history === before.history) return { ...state, game };
  const isPencilling =
    game.history.played > before.history.played &&
    game.history.sheet.every(({ digit }, cell) => digit === before.history.sheet[cell].digit);
  const stays = advice?.kind === 'hint' && isPencilling && !hasTaken(game, advice.hint);
  return { ...state, game, advice: stays ? advice : adviceIfFull(game) };
}

/** A mistake comes before any hint, and before any more of one. */
function asked(state: PlayState): PlayState {
  const { game, advice } = state;
  const mistake = mistakeAdvice(game);
  if (mistake) return { ...state, advice: mistake };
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

export function reducePlay(state: PlayState, event: PlayEvent): PlayState {
  const { game, tool, advice } = state;
  switch (event.type) {
    case 'change':
      return withGame(state, event.change(game));
    case 'tick':
      return { ...state, game: afterTick(game, event.milliseconds) };
    case 'highlight':
      return { ...state, digit: event.digit === state.digit ? undefined : event.digit || undefined };
    case 'advise': {
      const noted = event.advice?.kind === 'hint' ? withHintNoted(game, event.advice.hint) : game;
      return { ...state, game: noted, advice: event.advice };
    }
    case 'ask':
      return asked(state);
    case 'accept':
      return accepted(state);
    case 'rewind': {
      if (advice?.kind === 'hint') return { ...state, advice: { ...advice, stage: Math.max(1, advice.stage - 1) } };
      if (advice?.kind !== 'mistake' || advice.mistake.soundAt === undefined) return state;
      return withGame(state, { ...wind(game, advice.mistake.soundAt), cursor: advice.mistake.cell });
    }
    case 'switchTool':
      return { ...state, tool: tool === 'pen' ? 'pencil' : 'pen' };
    case 'nextColour':
      return { ...state, tool: COLOURS[(COLOURS.indexOf(tool as Colour) + 1) % COLOURS.length] };
    case 'togglePause':
      return { ...state, isPaused: !state.isPaused };
  }
}
