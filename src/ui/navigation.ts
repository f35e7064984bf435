import type { Route } from './routes.ts';

/** The stack of screens. */
interface Navigation {
  /** The last is on top. An id is never used twice, so a new screen starts with new state. */
  readonly stack: readonly { readonly id: number; readonly route: Route }[];
  readonly opened: number;
}

type NavigationEvent = { readonly type: 'open' | 'replace'; readonly route: Route } | { readonly type: 'back' };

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
  const opening = (route: Route, from = state): Navigation => navigate(from, { type: 'open', route });
  if (event.type !== 'back') {
    const { route } = event;
    const below = event.type === 'open' ? stack : stack.slice(0, -1);
    const next = { stack: [...below, { id: opened, route }], opened: opened + 1 };
    return route.warning ? opening({ screen: 'message', title: 'Before you go on', text: route.warning }, next) : next;
  }
  if (stack.length > 1) return { opened, stack: stack.slice(0, -1) };
  if (hasCourseBehind(state)) return opening({ screen: 'course' }, { opened, stack: [] });
  // Home opens over a puzzle from the command line, which a stray Esc must not throw away.
  return stack[0].route.screen === 'home' ? state : opening({ screen: 'home' });
}
