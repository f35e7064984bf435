import type { Dispatch } from 'react';
import { readText } from '../../formats/read.ts';
import { writePuzzle } from '../../formats/write.ts';
import { looksLikeChain } from '../../forum/read-eureka.ts';
import { cellOf } from '../../grid/candidate.ts';
import { PATH_SUMMARIES, type Path } from '../../solver/paths/names.ts';
import type { BoardClick } from '../board/board.tsx';
import type { Filtering } from '../board/tools.ts';
import { type Actions, bind } from '../frame/keys.ts';
import type { Shell } from '../frame/shell.ts';
import { clamp } from '../frame/text.ts';
import { openPaste } from '../home/opening.ts';
import { nextOf } from '../settings/choices.ts';
import { copyPosition, saveText } from '../sharing.ts';
import type { Key } from '../terminal/input.ts';
import { CHAIN_QUESTION } from './chain.tsx';
import { canMend } from './pages.ts';
import { hardPage, hasLog, PAUSES, pageOf, type StepperEvent, type StepperState, stepsTaken } from './state.ts';
import { SHARE_KEYS, stepActions, WALK_KEY } from './step.ts';

export const FIND_KEY = bind('find', 'Search the log', 'find');

/** Beside the pager's. */
export const STEPPER_KEYS = [
  WALK_KEY,
  bind('undo', 'Undo a step that you chose', 'undo'),
  bind('next', 'Next hard step', 'next hard'),
  bind('previous', 'Previous hard step'),
  bind('jump', 'To a step by number'),
  bind('openSteps', 'All the steps open here', 'all steps'),
  bind('why', 'Why a cell or candidate', 'why'),
  bind('path', 'Another path from here', 'path'),
  bind('lesson', 'The lesson for this step', 'lesson'),
  bind('report', 'Difficulty report', 'report'),
  bind('whatIf', 'What if a cell were…?', 'what if'),
  ...SHARE_KEYS,
  bind('verify', 'Check a chain, or paste it'),
  bind('accept', 'Go on after a mistake', 'go on from full candidates'),
  bind('onward', 'Autoplay, or pause', 'autoplay'),
  bind('pace', 'Autoplay faster, slower'),
  bind('play', 'Play on from here yourself', 'play'),
  bind('edit', 'Edit the puzzle', 'edit'),
  bind('switch', 'The log on a full page'),
  FIND_KEY,
  bind('copy', 'Copy the position'),
  bind('save', 'Save the position'),
];

type StepperAction = (typeof STEPPER_KEYS)[number]['action'] | 'forward' | 'last';

type Send = Dispatch<StepperEvent>;

/** The slowest to find comes last. */
const PATHS_IN_TURN: readonly Path[] = ['easiest', 'standard', 'shortest'];

function movingActions({ notify, ask }: Shell, state: StepperState, send: Send): Actions<StepperAction> {
  const { log, solving } = state;
  const go = (page: number): void => send({ type: 'go', page });
  const jump = (text: string): void => {
    const page = /^\s*\d+\s*$/.test(text) ? Number(text) : -1;
    if (page >= 0 && (solving || page <= log.steps.length)) go(page);
    else if (text.trim()) notify(`There is no step ${text}: the steps run from 1 to ${log.steps.length}.`);
  };
  const routine = log.grids[0].rules.cages?.length ? 'routine steps' : 'singles';
  return {
    forward: () => send({ type: 'forward' }),
    next: () =>
      solving || hardPage(state, 1) ? send({ type: 'nextHard' }) : notify(`Only ${routine} are left from here on.`),
    previous: () =>
      hardPage(state, -1) ? send({ type: 'previousHard' }) : notify(`There are only ${routine} before this step.`),
    last: () => go(Number.POSITIVE_INFINITY),
    jump: () => ask({ label: 'Go to step:', onAnswer: jump }),
    onward: () => send({ type: 'togglePlay' }),
    pace: (key) => {
      const pace = clamp(state.pace + (key === '<' ? -1 : 1), 0, PAUSES.length - 1);
      send({ type: 'pace', pace });
      notify(`Autoplay speed ${pace + 1} of ${PAUSES.length}.`, 'good');
    },
  };
}

export function checkChain({ open }: Shell, state: StepperState, send: Send, text: string): void {
  const grid = state.log.grids[stepsTaken(state)];
  open({ screen: 'chain', grid, text, onTake: (steps) => send({ type: 'take', steps }) });
}

function exploringActions(shell: Shell, state: StepperState, send: Send, label?: string): Actions<StepperAction> {
  const { open, notify } = shell;
  const { steps, grids } = state.log;
  const taken = stepsTaken(state);
  const [grid, step] = [grids[taken], steps[pageOf(state) - 1]];
  const cell = cellOf(steps[taken]?.placements[0] ?? steps[taken]?.eliminations[0] ?? 0);
  const isOpen = grid.candidates.some(Boolean);
  return {
    ...stepActions(shell, grid, step),
    path: () => {
      const path = nextOf(PATHS_IN_TURN, state.log.path);
      // At the end there is nothing left for it to take.
      if (!isOpen) send({ type: 'go', page: 0 });
      send({ type: 'solveAnew', path });
      notify(`Now ${path}: ${PATH_SUMMARIES[path]}.`, 'good');
    },
    openSteps: () => open({ screen: 'openSteps', grid, onTake: (step) => send({ type: 'take', steps: [step] }) }),
    verify:
      isOpen &&
      (() =>
        shell.ask({ label: CHAIN_QUESTION, onAnswer: (text) => text.trim() && checkChain(shell, state, send, text) })),
    undo: state.earlier.length > 0 && (() => send({ type: 'undo' })),
    why: () => open({ screen: 'why', grid, start: grids[0], cell }),
    whatIf: isOpen && (() => open({ screen: 'suppose', grid })),
    lesson: step && (() => open({ screen: 'lesson', id: step.technique, example: { grid, step } })),
    play: () => open({ screen: 'play', grid, label }),
  };
}

/** What the stepper's keys do, apart from those that turn to another of its pages. */
export function stepperActions(shell: Shell, state: StepperState, send: Send, label?: string): Actions<StepperAction> {
  const { engine, replace, notify } = shell;
  const { log } = state;
  const grid = log.grids[stepsTaken(state)];
  const mend = (): void =>
    void engine.run('mend', log.grids[0], {
      onResult: (mended) => replace({ screen: 'step', grid: mended, label }),
      onFailure: ({ message }) => notify(message, 'bad'),
    });
  return {
    ...(hasLog(state) && { ...movingActions(shell, state, send), ...exploringActions(shell, state, send, label) }),
    accept: canMend(log) && mend,
    edit: () => shell.open({ screen: 'editor', grid: log.grids[0], label }),
    copy: () => copyPosition(shell, grid),
    // JSON is the one format that keeps all of a position for every variant.
    save: () => saveText(shell, 'position.json', () => writePuzzle(grid, 'json')),
  };
}

/** A chain is checked against the position on show. A puzzle is opened, with any chain that comes with it. */
export function pasteIntoStepper(shell: Shell, state: StepperState, send: Send, key: Key): void {
  const { pasted = '' } = key;
  const isChain = looksLikeChain(pasted) && !readText(pasted, shell.readOptions).some(({ grid }) => grid);
  if (isChain) checkChain(shell, state, send, pasted);
  else openPaste(shell, key);
}

/** A click asks why, of an open cell or a candidate. On a filled cell, or with the right button, it highlights the digit. */
export function clickOnBoard({ open }: Shell, state: StepperState, { toggle }: Filtering, click: BoardClick): void {
  const { cell, digit, button } = click;
  const { grids } = state.log;
  const grid = grids[stepsTaken(state)];
  const value = grid.givens[cell] || grid.entries[cell];
  if (value || button !== 'left') toggle(value || (digit ?? 0));
  else open({ screen: 'because', grid, start: grids[0], cell, digit });
}
