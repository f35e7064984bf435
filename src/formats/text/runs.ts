import { BLANKS } from '../cells.ts';

export const LONG_WORDS: RegExp = /[^\s,;|#:"'“”‘’=/&()[\]{}]{16,}/g;
const NOT_CELLS = new RegExp(`[^1-9${BLANKS}]`, 'g');
/** Longer than any number or name that is likely to stand beside a puzzle. */
export const LONG_RUN = 50;

export function longWords(text: string): string[] {
  return text.match(LONG_WORDS) ?? [];
}

/** The words that are mostly cells. A short one counts only where no long one is, and if it cannot be a mere number. */
export function cellRuns(text: string): string[] {
  const strays = (word: string): number => word.match(NOT_CELLS)?.length ?? 0;
  const words = longWords(text).filter((word) => /\d|^\.+$/.test(word) || /^[_*x]{81}$/i.test(word));
  const long = words.filter((word) => word.length >= LONG_RUN && strays(word) <= word.length / 4);
  if (long.length > 0) return long;
  const isPuzzle = (word: string): boolean =>
    text.trimStart().startsWith(word) || Number.isInteger(Math.sqrt(word.length));
  return words.filter((word) => strays(word) <= 1 && isPuzzle(word));
}

export function hasCellRun(text: string): boolean {
  return cellRuns(text).length > 0;
}

/** The label that the pieces of text beside a puzzle make. */
export function labelOf(pieces: readonly string[]): string {
  return pieces.map(withoutJoints).filter(Boolean).join(' ');
}

/** Without the marks that join a label to its puzzle. */
function withoutJoints(text: string): string {
  const isJoint = (character: string): boolean => /[\s#:|,;"'“”‘’/[\]]/.test(character);
  // A spreadsheet keeps leading zeros in ="00…", and source code opens a string or an array.
  const characters = [...text.replace(/^\s*([-–—]\s|="$)|\s[-–—]\s?$| ?[=:] ?[[({"']{1,4}$/g, '')];
  const first = characters.findIndex((character) => !isJoint(character));
  if (first < 0) return '';
  const last = characters.findLastIndex((character) => !/[\s#:|,;]/.test(character));
  const opening = /["'“‘[]/.test(characters[first - 1] ?? '') ? 1 : 0;
  return characters.slice(first - opening, last + 1).join('');
}
