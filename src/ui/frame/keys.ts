import { createContext, useContext, useLayoutEffect } from 'react';
import type { Actions, Binding } from './bindings.ts';

export interface KeyTable {
  readonly bindings: readonly Binding[];
  readonly actions: Actions<string>;
}

/** The tables of the components inside a Screen. */
export const KeyTablesContext = createContext<Set<KeyTable> | undefined>(undefined);

/** Gives a component inside a Screen keys of its own. The help lists them, and the Screen's own keys come first. */
export function useKeys<Action extends string>(bindings: readonly Binding<Action>[], actions: Actions<Action>): void {
  const tables = useContext(KeyTablesContext);
  useLayoutEffect(() => {
    const table = { bindings, actions };
    tables?.add(table);
    return () => void tables?.delete(table);
  });
}
