/**
 * Every state that moves have led to, in the order in which they were made. Nothing is thrown away: a move made after
 * an undo starts a branch, so that a bookmark or a review still finds what was undone.
 */
export interface History<State> {
  /** The first is the start, and state n is what move n made. */
  readonly states: readonly State[];
  /** The state that each was made from. The start's is itself. */
  readonly parents: readonly number[];
  /** The present state. */
  readonly played: number;
  /** The state that redoing leads to in the end. */
  readonly tip: number;
}

export function startHistory<State>(start: State): History<State> {
  return { states: [start], parents: [0], played: 0, tip: 0 };
}

export function present<State>({ states, played }: History<State>): State {
  return states[played];
}

export function withMove<State>({ states, parents, played }: History<State>, state: State): History<State> {
  return { states: [...states, state], parents: [...parents, played], played: states.length, tip: states.length };
}

/** The states from the start to this one. */
export function lineTo({ parents }: History<unknown>, state: number): number[] {
  const line = [state];
  for (let at = state; at > 0; at = parents[at]) line.push(parents[at]);
  return line.reverse();
}

/** Goes to any state. */
export function woundTo<State>(history: History<State>, played: number): History<State> {
  if (played === history.played || !(played in history.states)) return history;
  return { ...history, played, tip: lineTo(history, history.tip).includes(played) ? history.tip : played };
}

/** The state that an undo leads to, if there is one. */
export function stateBefore({ parents, played }: History<unknown>): number | undefined {
  return played > 0 ? parents[played] : undefined;
}

/** The same for a redo. */
export function stateAfter(history: History<unknown>): number | undefined {
  return lineTo(history, history.tip).find((state) => state > history.played);
}
