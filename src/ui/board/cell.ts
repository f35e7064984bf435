import { candidate } from '../../grid/candidate.ts';
import { digitsOf, hasDigit, MAX_SIZE } from '../../grid/digits.ts';
import type { Mark, Style, Theme } from '../theme.ts';
import { BLANK, centred, type Glyph, glyphs } from './canvas.ts';
import { type BoardForm, placesAcross } from './form.ts';
import { type Marking, SIGNS } from './marks.ts';
import type { BoardView } from './view.ts';

/** A digit as it is to be shown. */
interface Figure {
  readonly digit: number;
  readonly style: Style;
  readonly sign?: (typeof SIGNS)[Mark];
  readonly isLit?: boolean;
}

export interface CellContent {
  readonly isFilled: boolean;
  readonly figures: readonly Figure[];
}

const CLASH = ['!'] as const;
/** Tells a cell's last candidate from a digit that is filled in. */
const LONE = ['·'] as const;
/** Tells a highlighted digit that is filled in from a candidate in the middle of its cell. */
const BROAD = [' ', ' '] as const;
const ELLIPSIS = '…';

export function contentOf(view: BoardView, marking: Marking, theme: Theme, cell: number): CellContent {
  const { grid, pencilMarks = grid.candidates } = view;
  const markOf = (digit: number): Mark | undefined => marking.candidates.get(candidate(cell, digit));
  const figure = (digit: number, style: Style): Figure => {
    const mark = markOf(digit);
    if (mark) return { digit, style: theme.chips[mark], sign: SIGNS[mark] };
    return digit === view.digit ? { digit, style: theme.styles.highlight, isLit: true } : { digit, style };
  };
  const value = grid.givens[cell] || grid.entries[cell];
  if (value && view.clashes?.includes(cell)) {
    return { isFilled: true, figures: [{ digit: value, style: theme.chips.removed, sign: CLASH }] };
  }
  if (value && value === view.digit && !markOf(value)) {
    return { isFilled: true, figures: [{ digit: value, style: theme.styles.highlight, sign: BROAD }] };
  }
  if (value) return { isFilled: true, figures: [figure(value, theme.styles[grid.givens[cell] ? 'given' : 'entry'])] };

  const isShown = (digit: number): boolean =>
    markOf(digit)
      ? hasDigit(pencilMarks[cell] | grid.candidates[cell], digit) || !!view.tags?.has(candidate(cell, digit))
      : hasDigit(pencilMarks[cell], digit) && (!view.hideMarks || digit === view.digit);
  const figures = digitsOf((1 << MAX_SIZE) - 1)
    .filter(isShown)
    .map((digit) => figure(digit, theme.styles.candidate));
  return { isFilled: false, figures: figures.length === 1 ? [{ sign: LONE, ...figures[0] }] : figures };
}

/** The lines of a cell, each exactly `width` wide. */
export function drawCell(content: CellContent, form: BoardForm, width: number, size: number): Glyph[][] {
  const lines = Array.from({ length: form.cellHeight }, () => centred([], width));
  const middle = (form.cellHeight - 1) >> 1;
  if (content.isFilled) {
    writeFigure(lines[middle], (width - 1) >> 1, content.figures[0]);
  } else if (form.fixed) {
    const across = placesAcross(size);
    for (const figure of content.figures) {
      writeFigure(lines[Math.floor((figure.digit - 1) / across)], 2 * ((figure.digit - 1) % across) + 1, figure);
    }
  } else {
    for (const [y, line] of flow(content, width, form.cellHeight).entries()) lines[y] = centred(line, width);
  }
  return lines;
}

/** Neighbours share the gap between them: brackets of one kind join up, and otherwise the later sign wins. */
function writeFigure(line: Glyph[], x: number, { digit, style, sign }: Figure): void {
  const [open, close] = sign ?? [];
  if (open) line[x - 1] = { char: close && line[x - 1].char === close ? BLANK.char : open, style };
  line[x] = { char: String(digit), style };
  if (close) line[x + 1] = { char: close, style };
}

/** Which runs of digits are shortened, as 12345 is to 1…5. */
type Shortening = 'none' | 'plain' | 'all';

export const SHORTENINGS: readonly Shortening[] = ['none', 'plain', 'all'];

/** The width that shows a cell on one line. */
export function widthNeeded({ figures }: CellContent, shortening: Shortening): number {
  return sideBySide(figures, shortening).flat().length;
}

/** As forums write a cell: the unmarked candidates, and then each sign with all the digits that it marks. */
function sideBySide(figures: readonly Figure[], shortening: Shortening): [unsigned: Glyph[], signed: Glyph[]] {
  const unsigned = figures.filter(({ sign }) => !sign);
  const signs = [...new Set(figures.map(({ sign }) => sign))].filter((sign) => sign !== undefined);
  const signed = signs
    .sort((a, b) => Number(a === SIGNS.removed) - Number(b === SIGNS.removed))
    .flatMap((sign) => {
      const own = figures.filter((figure) => figure.sign === sign);
      const [{ style }] = own;
      return [...glyphs(sign[0], style), ...spelt(own, shortening === 'all'), ...glyphs(sign[1] ?? '', style)];
    });
  return [spelt(unsigned, shortening !== 'none' || unsigned.length === MAX_SIZE), signed];
}

function spelt(figures: readonly Figure[], isShortened: boolean): Glyph[] {
  const follows = (at: number): boolean => figures[at]?.digit === figures[at - 1]?.digit + 1;
  const isInside = (at: number): boolean => isShortened && follows(at) && follows(at + 1) && !figures[at].isLit;
  return figures.flatMap(({ digit, style }, at) => {
    if (isInside(at) && isInside(at - 1)) return [];
    return { char: isInside(at) && isInside(at + 1) ? ELLIPSIS : String(digit), style };
  });
}

function flow(content: CellContent, width: number, height: number): Glyph[][] {
  const room = width * height;
  const shortening = SHORTENINGS.find((each) => widthNeeded(content, each) <= room);
  let [unsigned, signed] = sideBySide(content.figures, shortening ?? 'all');
  if (!shortening) {
    // What the step marks matters most, so the other candidates give way. A closing ellipsis says that some are missing.
    const kept = [...unsigned.slice(0, Math.max(0, room - signed.length - 1)), ...signed].slice(1 - room);
    [unsigned, signed] = [[], [...kept, { ...kept[0], char: ELLIPSIS }]];
  }
  const all = [...unsigned, ...signed];
  if (height === 1 || all.length < width) return [all];
  const keepsGroups = signed.length > 0 && unsigned.length > 0 && Math.max(unsigned.length, signed.length) <= width;
  const cut = keepsGroups ? unsigned.length : Math.ceil(all.length / 2);
  return [all.slice(0, cut), all.slice(cut)];
}
