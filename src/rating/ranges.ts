import { LEVELS, type Level } from '../step/technique.ts';

/** Sudoku Explainer ratings, ends included. */
export interface SeRange {
  readonly least: number;
  readonly most: number;
}

/** The levels of `hard` or `medium-unfair`, easiest first. None if the text is neither. */
export function levelsIn(text: string): Level[] {
  const [least, most = least, ...extra] = text.split('-').map((name) => LEVELS.indexOf(name as Level));
  return least < 0 || extra.length > 0 ? [] : LEVELS.slice(least, most + 1);
}
