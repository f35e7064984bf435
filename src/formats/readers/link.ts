import lzString from 'lz-string';
import type { Grid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Passage } from '../detect.ts';
import { checkLimit } from '../limits.ts';
import { damaged, type Reading, type ReadOptions, readingOf } from '../reading.ts';
import { readJson } from './json.ts';
import { fromExchange, readSudokuPad } from './short-alphabet.ts';
import { fromPacked, fromSudokuWiki } from './sudokuwiki.ts';

/** A link that carries its puzzle, or the packed data out of one. Nothing is fetched. */
export function readLink(passage: Passage, options: ReadOptions): Iterable<Reading> {
  const link = passage.text
    .replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll('&amp;', '&');
  const packed = /(?:\?load=|fpuz(?:zles)?|^)(N4Ig[\w+/$ -]*)/.exec(link)?.[1];
  if (packed) return readJson({ ...passage, text: unpacked(packed) }, {});
  const short = /(?:^|\.(?:app|com)\/(?:sudoku\/)?|puzzleid=)scf([^?&#]*)/.exec(passage.text)?.[1];
  if (short) return [readSudokuPad(short, passage, options)];
  return [readingOf(passage, gridOfLink(link, options))];
}

function gridOfLink(link: string, options: ReadOptions): Grid {
  const parameter = (name: string): string | undefined => new RegExp(`[?&]${name}=([\\w.,*-]*)`, 'i').exec(link)?.[1];
  const board = parameter('bd');
  const page = link.split('?')[0].split('/').at(-1) ?? '';
  if (board) return fromSudokuWiki({ page, board, shape: parameter('shape'), map: parameter('jigmap') }, options);
  const exchange = parameter('s');
  if (exchange) return fromExchange(exchange, options);
  if (/^[SXJLM]\dB/.test(link)) return fromPacked(link, options);
  const prefix = /^(scl|ctc)/.exec(link.split(/\.(?:app|com)\/(?:sudoku\/)?/)[1] ?? '')?.[1];
  const cause = prefix
    ? `is in SudokuPad's own '${prefix}' format, which is not supported`
    : 'names a puzzle but does not hold it';
  const message = `The link ${cause}. Links are decoded, never fetched: use an f-puzzles link, or the puzzle itself.`;
  throw new PuzzleError('unreadable-link', message);
}

function unpacked(data: string): string {
  // The output can grow as the square of the input, and the library cannot be stopped half-way.
  checkLimit('packed', data.length);
  let text: string | null = null;
  try {
    text = lzString.decompressFromBase64(data.replaceAll(' ', '+'));
  } catch {
    // Reported below, like any other data that does not unpack.
  }
  if (!text) throw damaged('f-puzzles link', 'its data does not unpack, so it may have been cut short');
  checkLimit('unpacked', text.length);
  return text;
}
