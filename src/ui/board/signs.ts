import type { Mark } from '../../step/marking.ts';

export type Sign = readonly [open: string, close?: string];

/** What is written before and after a marked candidate where there is no colour. */
export const SIGNS: Readonly<Record<Mark, Sign>> = {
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

/** Sets a Snyder mark apart from a cell's list of candidates, with colour too. */
export const SNYDER: Sign = ["'"];

/** Stands in for the tint of a cell where there is no colour. */
export const SHADE = '░';

/** Marks a cell that cross-hatching rules out. */
export const CROSS = '×';

/** Stands on either side of a cell's only candidate, so that it is not taken for a digit filled in. */
export const LONE = '·';
