import { PATH_SUMMARIES, type Path } from '../../solver/paths/names.ts';
import type { Theme } from '../theme.ts';

export function cellPrimer({ accent }: Theme): string {
  return (
    `${accent('r4c3')} is the cell in row 4, column 3. ${accent('r4c3=5')} places a 5 there, and ` +
    `${accent('r4c3<>5')} says that it is not 5.`
  );
}

export function headerPrimer({ accent }: Theme): string {
  return (
    `In the header, ${accent('Hard 1,154')} is the puzzle's level and its points, and ${accent('SE 4.2')} rates its ` +
    'hardest step. There is more under the keys.'
  );
}

/** For the help: how to read the notation under a step's words. */
export function aboutNotation({ accent }: Theme): string[] {
  return [
    `The line under a step's words is its notation: the pattern, then ${accent('=>')}, then what follows. Rows, columns ` +
      `and boxes (${accent('b1')} to ${accent('b9')}) count from the top left, and ${accent('r4c13')} is r4c1 and r4c3. ` +
      `In a chain ${accent('(5)r4c3')} is a candidate, ` +
      `${accent('=')} joins two of which at least one is true, and ${accent('-')} two of which at most one is.`,
  ];
}

export function aboutTheHeader({ accent }: Theme, path: Path): string[] {
  return [
    'The levels are Easy, Medium, Hard, Unfair and Extreme, and the points are those of all the steps, as the program ' +
      `HoDoKu counts them. ${accent('SE')} is the scale of Sudoku Explainer, from 1.0 to 11.9, and a ${accent('+')} ` +
      'means at least that. The time is about what a practised person takes. ' +
      `The ${accent(path)} path takes ${PATH_SUMMARIES[path]}.`,
  ];
}

export function aboutOpenSteps({ accent }: Theme): string[] {
  return [
    `A step's ${accent('size')} is the number of facts that it rests on, such as "row 4 has a 5 somewhere". ` +
      `It ${accent('unlocks')} the digits that it and the singles after it fill. ${accent('stte')} means that singles ` +
      `then finish the puzzle, and ${accent('btte')} that basic steps do.`,
  ];
}
