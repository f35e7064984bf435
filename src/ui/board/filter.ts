import { useState } from 'react';
import { DIGIT_KEYS } from '../frame/bindings.ts';
import { bind } from '../frame/plan.ts';
import { useShell } from '../frame/shell.ts';
import type { Filter } from './view.ts';

export const FILTER_KEY = bind('filter', 'Filter by a digit, or pairs', 'filter');

export interface Filtering {
  readonly filter?: Filter;
  set(filter: Filter | undefined): void;
  /** The same filter again, or 0, takes it off. */
  toggle(filter: Filter): void;
  /** The action of `FILTER_KEY`. */
  choose(): void;
}

export function useFilter(size: number): Filtering {
  const { ask } = useShell();
  const [filter, set] = useState<Filter>();
  const toggle = (next: Filter): void => {
    if (next === 'pairs' || next <= size) set(next === filter ? undefined : next || undefined);
  };
  const answers = [
    ...DIGIT_KEYS.slice(0, size).map((key) => ({ key, label: '' })),
    { key: 'p', label: 'pairs: two candidates' },
    { key: '0', label: 'off' },
  ];
  const onAnswer = (key: string): void => toggle(key === 'p' ? 'pairs' : Number(key));
  return { filter, set, toggle, choose: () => ask({ label: 'Filter:', oneKey: true, answers, onAnswer }) };
}
