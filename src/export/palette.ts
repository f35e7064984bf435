import type { Mark } from '../step/marking.ts';

export const INK = {
  given: '#15181d',
  entry: '#1d5bbf',
  candidate: '#5b6470',
  rule: '#aab1bb',
  cage: '#454c57',
  paper: '#ffffff',
};
export const DIAGONAL_TINT = '#e9ebef';
export const HATCH_COLOUR = '#7b2fbf';
export const ORDER_COLOUR = '#2f3742';
export const LINK_COLOURS = { strong: '#b4237a', weak: '#2456b8' };

/** The disc behind a candidate, and the wash over a cell or house. The hues are those of the terminal. */
export const ROLE_COLOURS: Readonly<Record<Mark, { readonly chip: string; readonly wash: string }>> = {
  pattern: { chip: '#8db7ff', wash: '#dfeaff' },
  cover: { chip: '#d3b0f7', wash: '#f2e8fc' },
  pivot: { chip: '#ffd75f', wash: '#fdf3c9' },
  fin: { chip: '#ffaf5f', wash: '#fee6cd' },
  'set-a': { chip: '#5fd7d7', wash: '#d4f4f4' },
  'set-b': { chip: '#ffafd7', wash: '#fde3f0' },
  'set-c': { chip: '#d0d46e', wash: '#f0f3cb' },
  'set-d': { chip: '#afafff', wash: '#e4e4fd' },
  on: { chip: '#9be09b', wash: '#e3f6e0' },
  off: { chip: '#e6c79c', wash: '#f5ebdc' },
  placed: { chip: '#1a7f37', wash: '#daf5de' },
  removed: { chip: '#d1242f', wash: '#fde0e0' },
};
