import { type Candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { layoutOf } from '../../grid/layout.ts';
import { noteHouses } from '../../step/notation.ts';
import { type Mark, paint, type Theme } from '../theme.ts';
import type { BoardView } from './view.ts';

/** What is written before and after a marked candidate, so that no meaning rests on its colour. */
export const SIGNS: Readonly<Record<Mark, readonly [open: string, close?: string]>> = {
  pattern: ['[', ']'],
  cover: ['{', '}'],
  pivot: ['*'],
  fin: ['^'],
  'set-a': ['(', ')'],
  'set-b': ['<', '>'],
  'set-c': ['|', '|'],
  'set-d': ['«', '»'],
  on: ['+'],
  off: ['~'],
  placed: ['='],
  removed: ['-'],
};

/** Stands in for the tint of a cell where there is no colour. */
export const SHADE = '░';

export interface Marking {
  readonly candidates: ReadonlyMap<Candidate, Mark>;
  readonly cells: ReadonlyMap<number, Mark>;
  /** By the house's index. */
  readonly houses: ReadonlyMap<number, Mark>;
}

/** The one mark that shows on each candidate, cell and house. */
export function markingOf({ grid, picture, effects, tags, clashes }: BoardView): Marking {
  const layout = layoutOf(grid.rules);
  const marking = { candidates: new Map(tags), cells: new Map<number, Mark>(), houses: new Map<number, Mark>() };
  const mark = (kind: keyof Marking, items: readonly number[] | undefined, as: Mark): void => {
    for (const item of items ?? []) marking[kind].set(item, as);
  };
  for (const { role, houses, cells, candidates } of picture?.parts ?? []) {
    mark('houses', houses, role);
    for (const house of houses ?? []) mark('cells', layout.houses[house].cells, role);
    mark('cells', cells, role);
    mark('candidates', candidates, role);
  }
  mark('candidates', effects?.eliminations, 'removed');
  mark('candidates', effects?.placements, 'placed');
  mark('cells', effects?.placements.map(cellOf), 'placed');
  mark('cells', clashes, 'removed');
  return marking;
}

/** A sample of a mark, as a legend shows it. */
export function chip(theme: Theme, mark: Mark, text: string): string {
  const [open, close = ''] = SIGNS[mark];
  return paint(`${open}${text}${close}`, theme.chips[mark]);
}

/** An item for each thing that the step draws. Shaded houses are named, since a tint alone may not be seen. */
export function legendOf(view: BoardView, theme: Theme): string[] {
  const { houses: all } = layoutOf(view.grid.rules);
  const shown = markingOf(view).candidates;
  const item = (mark: Mark, label: string, candidates: readonly Candidate[] = [], isShaded = false): string[] => {
    const digits = new Set(candidates.filter((each) => shown.get(each) === mark).map(digitOf));
    const sample = digits.size === 1 ? [...digits].join() : 'n';
    if (digits.size > 0) return [`${chip(theme, mark, sample)} ${theme.muted(label)}`];
    return isShaded ? [`${theme.tints ? paint('  ', theme.tints[mark]) : SHADE} ${theme.muted(label)}`] : [];
  };
  const parts = (view.picture?.parts ?? []).flatMap(({ role, label, candidates, cells = [], houses = [] }) => {
    const names = /\d/.test(label) ? '' : noteHouses(houses.map((house) => all[house]));
    return item(role, `${label} ${names}`.trim(), candidates, cells.length + houses.length > 0);
  });
  const placed = item('placed', 'placed', view.effects?.placements);
  return [...new Set([...parts, ...placed, ...item('removed', 'removed', view.effects?.eliminations)])];
}

/** How to read a board, for the help. */
export function aboutTheBoard(theme: Theme): string[] {
  const { given, entry, candidate } = theme.styles;
  return [
    `${paint('7', given)} is a given, ${paint('7', entry)} an entry, and ${paint('·7', candidate)} a cell's last candidate. ` +
      `A step places ${chip(theme, 'placed', '7')} and removes ${chip(theme, 'removed', '7')}; its legend names its other signs. ` +
      `Where candidates stand side by side, a sign marks all the digits after it, and ${paint('1…5', candidate)} is short for 12345.`,
  ];
}
