import { createContext, useContext, useLayoutEffect } from 'react';
import type { ReadOptions } from '../../formats/read.ts';
import type { Engine } from '../engine/engine.ts';
import type { Route } from '../routes.ts';
import type { Choices } from '../settings/choices.ts';
import type { Key } from '../terminal/input.ts';
import type { Theme } from '../theme.ts';
import type { MouseTargets } from './mouse.tsx';
import type { Question } from './prompt.tsx';
import type { Size } from './text.ts';

/** What every screen can use. */
export interface Shell {
  readonly theme: Theme;
  readonly engine: Engine;
  readonly readOptions: ReadOptions;
  readonly choices: Choices;
  /** The room between the header and the footer. */
  readonly body: Size;
  readonly mouseTargets: MouseTargets;
  /** What to ask before quitting, for each screen with unsaved work. */
  readonly quitQuestions: string[];
  /** Opens a screen over this one, which keeps its state. */
  open(route: Route): void;
  /** Opens a screen in place of this one. */
  replace(route: Route): void;
  /** Returns to the screen below, or opens the home screen where there is none. */
  back(): void;
  quit(): void;
  /** Shows a message in the footer until the next key. */
  notify(text: string, tone?: Notice['tone']): void;
  ask(question: Question): void;
  copy(text: string): void;
  /** Acts as if this were the next key. */
  press(name: string): void;
}

export interface Notice {
  readonly text: string;
  readonly tone: 'good' | 'warning' | 'bad';
}

/** What the app tells the screen on top. The screens below it get nothing. */
export interface Focus {
  readonly terminal: Size;
  /** Either of these takes the place of the key hints. */
  readonly question?: Question;
  readonly notice?: Notice;
  /** There is a screen under this one. */
  readonly canGoBack: boolean;
  readonly onKey: { current: ((key: Key) => void) | undefined };
}

export const ShellContext = createContext<Shell | undefined>(undefined);
export const FocusContext = createContext<Focus | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('A screen must be inside the App.');
  return shell;
}

/** Whether this screen is the one on top. Timers stop while it is not. */
export function useIsActive(): boolean {
  return useContext(FocusContext) !== undefined;
}

/** For a screen with work that is not saved: the question is asked before quitting, from it or any screen above it. */
export function useQuitQuestion(question: string | undefined): void {
  const { quitQuestions } = useShell();
  useLayoutEffect(() => {
    if (question === undefined) return undefined;
    quitQuestions.push(question);
    return () => void quitQuestions.splice(quitQuestions.indexOf(question), 1);
  }, [question, quitQuestions]);
}

/** Gives way to another screen as soon as there is a way to make it, and none lies over this one. */
export function useGivingWay(routeOf: (() => Route) | false | undefined): void {
  const { replace } = useShell();
  const isDue = useIsActive() && Boolean(routeOf);
  useLayoutEffect(() => void (isDue && routeOf && replace(routeOf())), [isDue]);
}
