// What the screens that work on a board share: undoing, a filter, colours, and which candidate is meant.

import { useState } from 'react';
import { type Digits, hasDigit } from '../../grid/digits.ts';
import { type Grid, valuesOf } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { type History, stateAfter, stateBefore } from '../../learn/game/history.ts';
import { COLOURS, type Colour } from '../../learn/game/sheet.ts';
import { sayHolder } from '../../step/holder.ts';
import { type Actions, bind, DIGIT_KEYS, PLAN } from '../frame/keys.ts';
import { type Answer, menu } from '../frame/prompt.tsx';
import { type Shell, useShell } from '../frame/shell.ts';
import type { Theme } from '../theme.ts';
import { chip } from './legend.ts';
import type { BoardView, Filter } from './view.ts';

export const UNDO_KEYS = [bind('undo', 'Undo', 'undo'), bind('redo', 'Redo'), bind('restart', 'Undo everything')];

export function undoActions(
  history: History<unknown>,
  windTo: (state: number) => void,
): Actions<'undo' | 'redo' | 'restart'> {
  const to = (state: number | undefined): false | (() => void) => state !== undefined && (() => windTo(state));
  return { undo: to(stateBefore(history)), redo: to(stateAfter(history)), restart: history.played > 0 && to(0) };
}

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
  const answers = DIGIT_KEYS.slice(0, size).map((key): Answer => [key, '', () => toggle(Number(key))]);
  answers.push(['p', 'pairs: two candidates', () => toggle('pairs')], ['0', 'off', () => toggle(0)]);
  return { filter, set, toggle, choose: () => ask(menu('Filter:', answers)) };
}

export const COLOUR_KEYS = [
  bind('colour', 'Colour, or take it off', 'colour'),
  bind('wipe', 'Clear all that you have drawn'),
];

/** Why a digit is no candidate of a cell, if it is none. */
export function whyNoCandidate(grid: Grid, cell: number, digit: number): string | undefined {
  const { size, nameOf } = layoutOf(grid.rules);
  if (digit > size) return `The digits here run from 1 to ${size}.`;
  if (valuesOf(grid)[cell]) return `${nameOf[cell]} is ${grid.givens[cell] ? 'a given' : 'filled'}.`;
  if (hasDigit(grid.candidates[cell], digit)) return undefined;
  return `${nameOf[cell]} cannot be ${digit}: ${sayHolder(grid, cell, digit) ?? 'it is not among its candidates'}.`;
}

/** It offers these digits, and takes any, so that a wrong one can be told why. */
export function whichCandidate(digits: Digits, onDigit: (digit: number) => void): Answer[] {
  return DIGIT_KEYS.map((key) => [key, hasDigit(digits, Number(key)) ? '' : undefined, () => onDigit(Number(key))]);
}

/**
 * A colour's key colours the filtered digit in these cells. With no such filter it colours the cells themselves or,
 * where the person is working on candidates, asks which one.
 */
export function colourAction(
  { ask, notify }: Shell,
  { grid, filter }: BoardView,
  cells: readonly number[],
  asksDigit: boolean,
  paint: (colour: Colour, digit?: number) => void,
): (key: string) => void {
  const digits = cells.reduce((all, cell) => all | grid.candidates[cell], 0);
  return (key) => {
    const colour = COLOURS[PLAN.colour.join('').indexOf(key)];
    const paintDigit = (digit: number): void =>
      hasDigit(digits, digit) ? paint(colour, digit) : notify(whyNoCandidate(grid, cells[0], digit) ?? '');
    const whole: Answer = [key, 'the whole cell', () => paint(colour)];
    if (typeof filter === 'number') paintDigit(filter);
    else if (!asksDigit || !digits) paint(colour);
    else ask(menu('Colour which candidate?', [...whichCandidate(digits, paintDigit), whole]));
  };
}

export function sayColours(theme: Theme): string {
  return COLOURS.map((colour, at) => chip(theme, `set-${colour}`, PLAN.colour[at])).join('');
}
