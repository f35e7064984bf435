import { readFileSync } from 'node:fs';
import { DEFAULT_PIPELINE } from '../catalogue.ts';
import { canLetter, type Letters } from '../export/lettering.ts';
import { type BookOptions, type Entry, pdfBook } from '../export/pdf.ts';
import type { Figure } from '../export/svg.ts';
import { printable, quoted } from '../formats/printable.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { rate } from '../rating/rate.ts';
import { headline } from '../rating/report.ts';
import { examine } from '../solver/examine.ts';
import { systemFont } from '../system/system-font.ts';
import { complain } from './output.ts';

export interface BookFlags extends Pick<BookOptions, 'paper' | 'solutions' | 'title'> {
  readonly perPage?: string;
  readonly font?: string;
}

/** A puzzle with what a book prints beside it. Throws a PuzzleError unless it has one solution. */
export function entryOf(figure: Figure): Entry {
  const rating = headline(rate(figure.grid, DEFAULT_PIPELINE, { nested: false }));
  const uniqueness = examine(figure.grid);
  if (uniqueness.kind !== 'unique')
    throw new PuzzleError('limit', 'The search gave up before it could show that the puzzle has one solution.');
  return { ...figure, rating, solution: uniqueness.solution };
}

export async function bookOf(entries: readonly Entry[], flags: BookFlags): Promise<Uint8Array> {
  const { paper, solutions, font } = flags;
  const title = flags.title && printable(flags.title);
  const perPage = Number(flags.perPage ?? (entries.length <= 2 ? entries.length : 4)) as BookOptions['perPage'];
  const options = { paper, solutions, title, perPage };
  if (font === undefined)
    return pdfBook(entries, { ...options, ...fontFor([title, ...entries.map(({ label }) => label)]) });
  try {
    return await pdfBook(entries, { ...options, font: readFileSync(font) });
  } catch {
    throw new PuzzleError(
      'bad-font',
      `${printable(font)} could not be read as a font. It must be a .ttf or .otf file.`,
    );
  }
}

/** The built-in font where it will do, since it needs nothing of the system. */
function fontFor(texts: readonly (string | undefined)[]): Pick<BookOptions, 'font' | 'letters'> {
  const beyond = (letters: Letters): string | undefined => texts.find((text) => text && !canLetter(text, letters));
  const path = beyond('western') && systemFont();
  const letters = path ? 'european' : 'western';
  const lacking = beyond(letters);
  if (lacking)
    complain(`Some characters of ${quoted(lacking)} will print as "?". --font FILE.ttf names a font that has them.`);
  return { letters, font: path ? readFileSync(path) : undefined };
}
