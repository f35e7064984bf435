// A cell's candidates side by side on one line.
import { digitOf } from '../../grid/candidate.ts';
import type { Theme } from '../theme.ts';
import { type Glyph, glyphs } from './canvas.ts';
import type { CellContent, Figure } from './content.ts';
import { LONE, SIGNS, type Sign } from './signs.ts';

/** Each is shorter than the last, and none leaves a candidate out. The last two differ only where there are signs or letters. */
const SPELLINGS = ['full', 'runs', 'unclosed', 'unsigned'] as const;
export type Spelling = (typeof SPELLINGS)[number];

const ELLIPSIS = '…';

export function spell({ figures, sets, stops }: CellContent, spelling: Spelling, theme: Theme): Glyph[] {
  // Letters carry no candidate here, so that a link ends at the digit.
  const letters = [...sets, ...stops.map((stop) => ({ ...stop, candidate: undefined }))];
  // They label the cell, as in ac:17. Behind the digits they would read as two more candidates.
  const colon = letters.length > 0 && (spelling === 'full' || spelling === 'runs') ? glyphs(':', letters[0].style) : [];
  const signOf = ({ sign }: Figure): Sign | undefined => (spelling === 'unsigned' ? undefined : sign);
  const digitsWith = (sign?: Sign): Figure[] => figures.filter((figure) => signOf(figure) === sign);
  const run = (own: readonly Figure[]): Glyph[] => (spelling === 'full' ? own.flatMap(glyphsOf) : shortened(own));
  // As forums write a cell: the unmarked candidates, and then each sign with all the digits that it marks.
  const signed = [...new Set(figures.flatMap(({ sign }) => (sign && spelling !== 'unsigned' ? [sign] : [])))]
    .sort((a, b) => Number(a === SIGNS.removed) - Number(b === SIGNS.removed))
    .flatMap((sign) => {
      const own = digitsWith(sign);
      const [open, close = ''] = spelling === 'unclosed' ? [sign[0]] : sign;
      return [...glyphs(open, own[0].style, own[0].candidate), ...run(own), ...glyphs(close, own[0].style)];
    });
  const digits = [...run(digitsWith(undefined)), ...signed];
  const dot = digits.length === 1 ? glyphs(LONE, theme.styles.candidate) : [];
  return [...(letters.length > 0 ? [...letters, ...colon] : dot), ...digits, ...dot];
}

function glyphsOf({ char, style, candidate }: Figure): Glyph[] {
  return glyphs(char, style, candidate);
}

/** 12345 as 1…5. A run holds only digits that look alike. */
function shortened(figures: readonly Figure[]): Glyph[] {
  const follows = (at: number): boolean =>
    at > 0 &&
    figures[at]?.style === figures[at - 1]?.style &&
    at < figures.length &&
    digitOf(figures[at].candidate) === digitOf(figures[at - 1].candidate) + 1;
  const isInside = (at: number): boolean => follows(at) && follows(at + 1);
  return figures.flatMap((figure, at) => {
    if (isInside(at) && isInside(at - 1)) return [];
    return isInside(at) && isInside(at + 1) ? glyphs(ELLIPSIS, figure.style) : glyphsOf(figure);
  });
}

/** The first of these spellings that fits. */
export function spellWithin(
  cell: CellContent,
  width: number,
  theme: Theme,
  spellings: readonly Spelling[] = SPELLINGS,
): Glyph[] | undefined {
  for (const spelling of spellings) {
    const line = spell(cell, spelling, theme);
    if (line.length <= width) return line;
  }
  return undefined;
}

/** The spellings that keep every sign. */
export const SIGNED: readonly Spelling[] = ['full', 'runs', 'unclosed'];

/**
 * The widths of the columns of a board with no line to spare under a cell. They are equal until a cell needs more,
 * which it takes from the columns with most to spare. If none has any, the board comes out wider than its form.
 */
export function columnWidths(columns: readonly (readonly CellContent[])[], width: number, theme: Theme): number[] {
  const needsIn = (spelling: Spelling): number[] =>
    columns.map((cells) => Math.max(3, ...cells.map((cell) => spell(cell, spelling, theme).length)));
  const roomy = needsIn('runs');
  const needs = roomy.reduce((sum, need) => sum + need) <= width * columns.length ? roomy : needsIn('unclosed');
  const widths = needs.map((need) => Math.max(width, need));
  for (let owed = widths.reduce((sum, each) => sum + each - width, 0); owed > 0; owed--) {
    const spare = widths.map((each, column) => each - needs[column]);
    if (Math.max(...spare) > 0) widths[spare.indexOf(Math.max(...spare))]--;
  }
  return widths;
}
