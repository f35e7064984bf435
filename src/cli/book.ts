import { readFileSync } from 'node:fs';
import { DEFAULT_PIPELINE } from '../catalogue.ts';
import { type BookOptions, type Entry, needsFont, pdfBook } from '../export/pdf.ts';
import type { Figure } from '../export/svg.ts';
import { printable } from '../formats/printable.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { rate } from '../rating/rate.ts';
import { headline } from '../rating/report.ts';
import { examine } from '../solver/examine.ts';
import { complain } from './output.ts';

export interface BookFlags extends Pick<BookOptions, 'paper' | 'solutions' | 'title'> {
  readonly perPage?: string;
  readonly font?: string;
}

/** A puzzle with what a book prints beside it. Throws a PuzzleError unless it has one solution. */
export function entryOf(figure: Figure): Entry {
  const rating = headline(rate(figure.grid, DEFAULT_PIPELINE));
  const uniqueness = examine(figure.grid);
  if (uniqueness.kind !== 'unique')
    throw new PuzzleError('limit', 'The search gave up before it could show that the puzzle has one solution.');
  return { ...figure, rating, solution: uniqueness.solution };
}

export async function bookOf(entries: readonly Entry[], flags: BookFlags): Promise<Uint8Array> {
  const { paper, solutions, font } = flags;
  const title = flags.title && printable(flags.title);
  const perPage = Number(flags.perPage ?? (entries.length <= 2 ? entries.length : 4)) as BookOptions['perPage'];
  if (font === undefined) {
    const lacking = [title, ...entries.map(({ label }) => label)].find((text) => text && needsFont(text));
    if (lacking)
      complain(`Some characters of "${lacking}" will print as "?". --font FILE.ttf names a font that has them.`);
    return pdfBook(entries, { paper, solutions, title, perPage });
  }
  try {
    return await pdfBook(entries, { paper, solutions, title, perPage, font: readFileSync(font) });
  } catch {
    throw new PuzzleError('bad-font', `${printable(font)} could not be read as a TrueType or OpenType font.`);
  }
}
