import { type Dispatch, useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from 'react';
import { onExit } from 'signal-exit';
import { type Game, isSolved } from '../../learn/game/game.ts';
import { mend } from '../../learn/game/mistakes.ts';
import { gridOn, positionOn } from '../../learn/game/sheet.ts';
import { startHistory } from '../../learn/game/sheet-history.ts';
import type { Suspect } from '../../solver/suspects.ts';
import { type Job, useJob } from '../engine/use-job.ts';
import { useIsActive, useShell } from '../frame/shell.ts';
import { type Keeper, takeWarnings } from './saves.ts';
import { type Advice, type PlayEvent, type PlayState, reducePlay, startPlay } from './state.ts';

const TICK_MS = 1000;
/** Between moves, the clock is saved this often. A game that was open for less and never touched is not kept. */
const SAVE_EVERY_MS = 5000;
const NO_STEP = 'None of the techniques in use finds a step here.';

/** The state of a game, fed by the clock and the coach. */
export function usePlay(start: Game, wantsHint: boolean): [PlayState, Dispatch<PlayEvent>] {
  const { engine } = useShell();
  const [state, dispatch] = useReducer(reducePlay, start, (game) => startPlay(game, wantsHint));
  const { game, advice, isPaused } = state;

  const isRunning = useIsActive() && !isPaused && !isSolved(game);
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    let last = performance.now();
    const tick = (): void => {
      const now = performance.now();
      dispatch({ type: 'tick', milliseconds: now - last });
      last = now;
    };
    const timer = setInterval(tick, TICK_MS);
    return () => {
      clearInterval(timer);
      tick();
    };
  }, [isRunning]);

  const request = advice?.kind === 'thinking' ? advice.request : undefined;
  useLayoutEffect(() => {
    const advise = (advice: Advice): void => dispatch({ type: 'advise', advice });
    return (
      request &&
      engine.run(
        'hint',
        { request, only: start.techniques },
        {
          onResult: (hint) => advise(hint ? { kind: 'hint', hint, stage: 1 } : { kind: 'stuck', reason: NO_STEP }),
          onFailure: ({ message }) => advise({ kind: 'stuck', reason: message }),
        },
      )
    );
  }, [engine, request, start]);
  return [state, dispatch];
}

/** A given that may have been miscopied, where that would make all of several wrong entries right. */
export function useSuspect({ game: { puzzle, history }, advice }: PlayState): Suspect | undefined {
  const isWanted = advice?.kind === 'mistake' && advice.mistake.others.length > 0;
  const copy = useMemo(() => (isWanted ? gridOn(puzzle, history.sheet) : undefined), [isWanted, puzzle, history]);
  return useJob('slip', copy).result?.suspects[0];
}

/** The rating of the position that the player started from. Its level goes into the game. */
export function useStartRating(start: Game, dispatch: Dispatch<PlayEvent>): Job<'rate'> {
  const input = useMemo(() => {
    const { sheet } = mend({ ...start, history: startHistory(start.history.start) }).history;
    return {
      grid: positionOn(start.puzzle, sheet),
      scales: ['hodoku', 'time'] as const,
      nested: false,
      position: true,
    };
  }, [start]);
  const rating = useJob('rate', input);
  const level = rating.result?.hodoku?.level;
  useEffect(() => {
    if (level) dispatch({ type: 'change', change: (game) => ({ ...game, level }) });
  }, [level, dispatch]);
  return rating;
}

interface Saving {
  readonly hasFailed: boolean;
  /** What went wrong, until it is dismissed. */
  readonly warnings: readonly string[];
  dismiss(): void;
  /** For a screen that is about to list the games. */
  saveNow(): void;
}

function keep(keeper: Keeper, game: Game): boolean {
  const isBegun = game.history.moves.length + game.hints.length > 0 || game.milliseconds >= SAVE_EVERY_MS;
  if (isSolved(game)) keeper.discard();
  else if (isBegun) return keeper.save(game);
  return true;
}

/** Saves after every move, before the next key is read, and once more however the game is left. */
export function useSaving(keeper: Keeper, game: Game): Saving {
  const [hasFailed, setFailed] = useState(false);
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const latest = useRef(game);
  const { history, hints, hasAutomaticMarks, stepperVisits } = game;
  const period = Math.floor(game.milliseconds / SAVE_EVERY_MS);
  useLayoutEffect(() => {
    latest.current = game;
  });
  useLayoutEffect(() => {
    setFailed(!keep(keeper, latest.current));
    const fresh = takeWarnings();
    if (fresh.length > 0) setWarnings(fresh);
  }, [keeper, history, hints, hasAutomaticMarks, stepperVisits, period]);
  useLayoutEffect(() => {
    const leave = (): void => void keep(keeper, latest.current);
    const forget = onExit(leave);
    return () => {
      forget();
      leave();
    };
  }, [keeper]);
  return { hasFailed, warnings, dismiss: () => setWarnings([]), saveNow: () => keep(keeper, game) };
}
