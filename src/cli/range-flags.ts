import { InvalidArgumentError } from 'commander';
import { levelsIn, type SeRange } from '../rating/ranges.ts';
import { LEVELS, type Level } from '../step/technique.ts';
import { sayList } from '../step/wording.ts';

export const LEVEL_HELP: string = `${sayList(LEVELS, 'or')}; or a range, such as medium-hard`;
export const SE_HELP = 'with a Sudoku Explainer rating in this range, such as 6.5-7.2';

export function levelRange(text: string): Level[] {
  const levels = levelsIn(text.toLowerCase().replace('–', '-'));
  if (levels.length > 0) return levels;
  throw new InvalidArgumentError(`It takes ${LEVEL_HELP}, with the easier end first.`);
}

export function seRange(text: string): SeRange {
  const [, least, most = least] = /^(\d+(?:\.\d)?)(?:[-–](\d+(?:\.\d)?))?$/.exec(text) ?? [];
  if (Number(least) <= Number(most)) return { least: Number(least), most: Number(most) };
  throw new InvalidArgumentError('It takes one rating or a range with the lower end first, such as 4.2 or 6.5-7.2.');
}
