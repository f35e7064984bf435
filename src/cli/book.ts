import { readFileSync } from 'node:fs';
import { DEFAULT_PIPELINE } from '../catalogue.ts';
import { type BookOptions, type Entry, pdfBook } from '../export/book.ts';
import { type Font, fontOf, lettering, type PaperOptions } from '../export/pdf-document.ts';
import type { Figure } from '../export/svg.ts';
import { pdfWorksheet, type Worksheet } from '../export/worksheet.ts';
import { printable, quoted } from '../formats/printable.ts';
import type { Grid } from '../grid/grid.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { rate } from '../rating/rate.ts';
import { headline } from '../rating/report.ts';
import { examine } from '../solver/examine.ts';
import { type Limits, running } from '../step/budget.ts';
import { ownFontFiles } from '../system/fonts.ts';
import { complain } from './output.ts';
import { type LimitFlags, limitsOf } from './pipeline-flags.ts';

export interface BookFlags extends LimitFlags, Pick<BookOptions, 'paper' | 'solutions' | 'rules' | 'title'> {
  readonly ratings: boolean;
  readonly perPage?: string;
  readonly font?: string;
}

/** The one solution, or why there is none to print. */
function solutionOf(grid: Grid, limits: Limits): readonly number[] | string {
  const found = orFault(() => examine(grid, limits));
  if (found instanceof PuzzleError) return 'has no solution';
  if (found.kind === 'unique') return found.solution;
  return found.kind === 'multiple' ? 'has more than one solution' : 'could not be shown to have one solution';
}

/** A puzzle with what a book prints beside it. `number` is its place in the book. */
export function entryOf(figure: Figure, number: number, flags: BookFlags): Entry {
  const limits = running(limitsOf(flags));
  const solution = solutionOf(figure.grid, limits);
  if (typeof solution === 'string') {
    complain(`Puzzle ${number} of the book ${solution}. It is printed with no rating and no solution.`);
    return figure;
  }
  // The nested levels of the SE scale can take many seconds.
  const options = { nested: false, limits, uniqueness: { kind: 'unique', solution } } as const;
  const rating = flags.ratings ? headline(rate(figure.grid, DEFAULT_PIPELINE, options)) : undefined;
  return { ...figure, rating, solution };
}

export function bookOf(entries: readonly Entry[], flags: BookFlags): Promise<Uint8Array> {
  const title = flags.title && printable(flags.title);
  const perPage = Number(flags.perPage ?? (entries.length <= 2 ? entries.length : 4)) as BookOptions['perPage'];
  const fonts = [...ownFontFiles().map(fontOf), ...(flags.font === undefined ? [] : [usersFont(flags.font)])];
  const lacking = [title, ...entries.map(({ label }) => label)].find((text) => text && !lettering(text, fonts).isWhole);
  if (lacking) {
    complain(`Some characters of ${quoted(lacking)} will print as "?". --font FILE.ttf names a font that has them.`);
  }
  return pdfBook(entries, { ...flags, title, perPage, fonts });
}

function usersFont(path: string): Font {
  try {
    return fontOf(readFileSync(path));
  } catch {
    throw new PuzzleError(
      'bad-font',
      `${printable(path)} could not be read as a font. It must be a .ttf or .otf file.`,
    );
  }
}

export function worksheetOf(
  sheet: Worksheet,
  { paper = 'a4' }: Partial<Pick<PaperOptions, 'paper'>> = {},
): Promise<Uint8Array> {
  return pdfWorksheet(sheet, { paper, fonts: ownFontFiles().map(fontOf) });
}
