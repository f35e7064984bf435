import type { Question } from './frame/prompt.tsx';
import type { Notice } from './frame/shell.ts';
import type { Route } from './routes.ts';

/** The stack of screens, and what the footer says in place of its hints. */
export interface Navigation {
  /** The last is on top. An id is never used twice, so a new screen starts with new state. */
  readonly stack: readonly { readonly id: number; readonly route: Route }[];
  readonly opened: number;
  readonly notice?: Notice;
  readonly question?: Question;
}

export type NavigationEvent =
  | { readonly type: 'open' | 'replace'; readonly route: Route }
  | { readonly type: 'back' }
  | { readonly type: 'notice'; readonly notice: Notice | undefined }
  | { readonly type: 'ask'; readonly question: Question | undefined };

export function startAt(route: Route): Navigation {
  return navigate({ stack: [], opened: 0 }, { type: 'open', route });
}

/** A lesson named on the command line is part of the course all the same. */
function hasCourseBehind({ stack }: Navigation): boolean {
  return ['lesson', 'drills'].includes(stack[0].route.screen);
}

export function canGoBack(state: Navigation): boolean {
  return state.stack.length > 1 || hasCourseBehind(state);
}

export function navigate(state: Navigation, event: NavigationEvent): Navigation {
  const { stack, opened } = state;
  switch (event.type) {
    case 'open':
    case 'replace': {
      const below = event.type === 'open' ? stack : stack.slice(0, -1);
      const { route } = event;
      const next = { ...state, stack: [...below, { id: opened, route }], opened: opened + 1 };
      const text = route.warning;
      return text
        ? navigate(next, { type: 'open', route: { screen: 'message', title: 'Before you go on', text } })
        : next;
    }
    case 'back':
      if (stack.length > 1) return { ...state, stack: stack.slice(0, -1) };
      if (hasCourseBehind(state)) return navigate(state, { type: 'replace', route: { screen: 'course' } });
      // Home opens over a puzzle from the command line, which a stray Esc must not throw away.
      return stack[0].route.screen === 'home' ? state : navigate(state, { type: 'open', route: { screen: 'home' } });
    case 'notice':
      return { ...state, notice: event.notice };
    case 'ask':
      return { ...state, question: event.question };
  }
}
