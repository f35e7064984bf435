import { type Dispatch, useCallback, useLayoutEffect, useMemo, useReducer, useRef, useState } from 'react';
import { onExit } from 'signal-exit';
import { type Game, isSolved, sheetNow } from '../../learn/game/game.ts';
import { mend } from '../../learn/game/mistakes.ts';
import { wind } from '../../learn/game/moves.ts';
import { gridOn, positionOn } from '../../learn/game/sheet.ts';
import type { Suspect } from '../../solver/suspects.ts';
import { type Job, useJob } from '../engine/use-job.ts';
import { useIsActive, useShell } from '../frame/shell.ts';
import { progressStore } from '../learn/standing.tsx';
import { sayChainFault } from '../stepper/chain.tsx';
import { type Keeper, takeWarnings } from './saves.ts';
import { type Advice, FIRST_STEP_STAGE, type PlayEvent, type PlayState, reducePlay, startPlay } from './state.ts';

const TICK_MS = 1000;
const SCALES = ['hodoku', 'time'] as const;
/** Between moves, the clock is saved this often. A game that was open for less and never touched is not kept. */
const SAVE_EVERY_MS = 5000;

function adviceFrom({ result: hint, failure }: Job<'hint'>, chain: string | undefined): Advice {
  const stuck = (title: string, reason: string): Advice => ({ kind: 'stuck', title, reason, chain });
  if (hint) return { kind: 'hint', hint, stage: hint.own ? FIRST_STEP_STAGE - 1 : 1 };
  if (!chain) return stuck('No hint', failure?.message ?? 'None of the techniques in use finds a step here.');
  if (failure) return stuck(sayChainFault(failure), failure.message);
  return stuck('Your chain holds', 'Every link holds, but so far the chain removes nothing.');
}

/** The state of a game, fed by the clock and the coach. */
export function usePlay(start: Game, wantsHint: boolean): [PlayState, Dispatch<PlayEvent>] {
  const { choices } = useShell();
  const tellsAtOnce = choices.config.settings.mistakes === 'at-once';
  const [state, send] = useReducer(
    (before: PlayState, event: PlayEvent) => reducePlay({ ...before, tellsAtOnce }, event),
    start,
    (game) => startPlay(game, wantsHint, tellsAtOnce),
  );
  const { game, advice, isPaused } = state;

  const lastTick = useRef<number>(undefined);
  const tick = useCallback((): void => {
    if (lastTick.current === undefined) return;
    const now = performance.now();
    send({ type: 'tick', milliseconds: now - lastTick.current });
    lastTick.current = now;
  }, []);
  // The clock is brought up to date first, since a move keeps its time.
  const dispatch = useCallback(
    (event: PlayEvent): void => {
      tick();
      send(event);
    },
    [tick],
  );
  const isRunning = useIsActive() && !isPaused && !isSolved(game);
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    lastTick.current = performance.now();
    const timer = setInterval(tick, TICK_MS);
    return () => {
      clearInterval(timer);
      tick();
      lastTick.current = undefined;
    };
  }, [isRunning, tick]);

  const request = advice?.kind === 'thinking' ? advice.request : undefined;
  useJob('hint', request && { request, only: start.techniques, solution: start.solution }, (job) =>
    send({ type: 'advise', advice: adviceFrom(job, request?.chain) }),
  );
  return [state, dispatch];
}

/** A given that may have been miscopied, where that would make all of several wrong entries right. */
export function useSuspect({ game: { puzzle, history }, advice }: PlayState): Suspect | undefined {
  const isWanted = advice?.kind === 'mistake' && advice.mistake.others.length > 0;
  const copy = useMemo(
    () => (isWanted ? gridOn(puzzle, sheetNow({ history })) : undefined),
    [isWanted, puzzle, history],
  );
  return useJob('slip', copy).result?.suspects[0];
}

/** The rating of the position that the player started from. Its level goes into the game. */
export function useStartRating(start: Game, dispatch: Dispatch<PlayEvent>): Job<'rate'> {
  const grid = useMemo(() => positionOn(start.puzzle, sheetNow(mend(wind(start, 0)))), [start]);
  return useJob('rate', { grid, scales: SCALES, nested: false, position: true }, ({ result }) => {
    const level = result?.hodoku?.level;
    if (level) dispatch({ type: 'change', change: (game) => ({ ...game, level }) });
  });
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
  const isBegun = game.history.states.length > 1 || game.hints.length > 0 || game.milliseconds >= SAVE_EVERY_MS;
  const isKept = !isBegun || keeper.save(game);
  // A hint falls due even if the game is never finished.
  if (game.hints.length > 0) progressStore().recordGame(game, [], new Date());
  return isKept;
}

/** Saves after every move, before the next key is read, and once more however the game is left. */
export function useSaving(keeper: Keeper, game: Game): Saving {
  const [hasFailed, setFailed] = useState(false);
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const latest = useRef(game);
  const { history, bookmark, hints, hasAutomaticMarks, stepperVisits } = game;
  const period = Math.floor(game.milliseconds / SAVE_EVERY_MS);
  useLayoutEffect(() => {
    latest.current = game;
  });
  useLayoutEffect(() => {
    setFailed(!keep(keeper, latest.current));
    const fresh = takeWarnings();
    if (fresh.length > 0) setWarnings(fresh);
  }, [keeper, history, bookmark, hints, hasAutomaticMarks, stepperVisits, period]);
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
