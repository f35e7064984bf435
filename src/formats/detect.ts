import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Mention } from './doubts.ts';
import { csvRecord, type Extent, jsonValue, soloSave, untilCount, wrappedLine, xmlDocument } from './extents.ts';
import { type Place, type Reading, type ReadOptions, readingOf } from './reading.ts';

export type ReaderName =
  'json' | 'xml' | 'link' | 'coach' | 'library' | 'solo' | 'soloSave' | 'perfectSudoku' | 'sumoCue';

/** A stretch of the input in a format that has a reader of its own. */
export interface Passage extends Place {
  readonly reader: ReaderName;
  readonly text: string;
}

/** A reading, with what its passage holds that may be a rule. */
export type Read = Reading & { readonly mentions?: readonly Mention[] };

/** A reader may throw a PuzzleError for the passage as a whole. */
export type Reader = (passage: Passage, options: ReadOptions) => Iterable<Read>;
export type Readers = Partial<Record<ReaderName, Reader>>;

interface Format {
  readonly reader: ReaderName;
  /** Matches the part of a line that is in this format. What stands around that part is its label. */
  readonly pattern: RegExp;
  readonly extent?: (first: string) => Extent;
}

/** These may be far longer than a line of text, and are read as they stand. */
const DOCUMENTS: readonly Format[] = [
  // A short flat list is one row of a grid.
  {
    reader: 'json',
    pattern: /^\s*(\{\s*(["'}]|[a-z]\w*\s*:|$)|\[\s*([[{\]]|$)|\[\s*(["\d]|null)(?=[^\]]{78}))/i,
    extent: jsonValue,
  },
  { reader: 'xml', pattern: /^\s*<(\?xml|!--|!doctype|opensudoku|java |html|svg)/i, extent: xmlDocument },
  { reader: 'soloSave', pattern: /^\s*SAVEFILE:\d+:/, extent: soloSave },
];

const STRINGS: readonly Format[] = [
  { reader: 'library', pattern: /^:(\d{4}[\w-]*:\w*:|[\w-]*:\w*:[^:#]{20})[^#]*/ },
  { reader: 'library', pattern: /^(?=[\d.]*\+[\d.]|[\d.]*:\d{3} \d{3})[\d.+]{60,}(:[\d :]*|(?=\s|$))/ },
  {
    reader: 'perfectSudoku',
    pattern: /\b\dx\d:[a-z]?:k:([\d\s]*:)*(\d{1,5}(?!\d))?/i,
    extent: untilCount(/:/g, 84, /^\s*(\d{0,5}\s*:[\d:\s]*|\d{1,5}\s*)$/),
  },
  { reader: 'sumoCue', pattern: /SumoCueV\d\S*/i, extent: untilCount(/[=+]/g, 81, /^\s*[\dJ]*[=+][\dJ=+\s]*$/) },
  { reader: 'solo', pattern: /(?<=^|solo\.html#)\d{1,2}(x\d{1,2}|j)[a-z\d]{0,10}(:[a-z\d_,]+(?=\s|$)|#\w+$)/ },
  { reader: 'coach', pattern: /(?<!\S)\S*?SCv\d+_\w\w_\S*/ },
  // A space in packed data was a plus sign.
  { reader: 'link', pattern: /(?<!\S)\S*?(\?load=|\bfpuz(zles)?|^)N4Ig[\w+/=%$ -]*/ },
  {
    reader: 'link',
    pattern: /(?<!\S)\S*?([?&](bd|s)=[\w.*%-]{16}|(f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com)\/\S)\S*/i,
  },
  { reader: 'link', pattern: /^[SXJLM]\dB[\da-z]{30,}|^scf[\dA-Za-x]{14}\S*/ },
];

/** Cells and then a label, whose commas, quotation marks and links are its own. */
const LABELLED_LINE = /^\s*[\d.]{16,} +[^\s,;]/;
/** A field that is a puzzle, whatever the other fields hold. */
const PUZZLE_FIELD = /(^|[,;\t])"?[\d.]{81}"?([,;\t]|$)/;

/** The start of a passage, or of a line of text that may go on in the next: a quoted `record`, or `wrapped` cells. */
export interface Detected {
  readonly reader: ReaderName | 'record' | 'wrapped';
  readonly text: string;
  readonly label?: string;
  readonly extent?: Extent;
}

export function detectDocument(line: string): Detected | undefined {
  const format = DOCUMENTS.find(({ pattern }) => pattern.test(line));
  return format && { reader: format.reader, text: line, extent: format.extent?.(line) };
}

/** Names the reader for a line that is neither cells nor prose. */
export function detectString(whole: string, isInTable: boolean): Detected | undefined {
  const line = whole.trim();
  if (/^[\d.]{20,80}$/.test(whole)) return { reader: 'wrapped', text: line, extent: wrappedLine(line) };
  if (!isInTable && LABELLED_LINE.test(line)) return undefined;
  for (const { reader, pattern, extent } of PUZZLE_FIELD.test(line) ? [] : STRINGS) {
    const text = pattern.exec(line)?.[0];
    if (text === undefined) continue;
    // A solution beside it is no label.
    const label = line
      .replace(text, ' ')
      .replace(/\b[1-9]{81}\b/, '')
      .replace(/^[\s#,;]+/, '');
    return { reader, text, label, extent: extent?.(text) };
  }
  const extent = /(^|[,;\t])"/.test(line) && (isInTable || PUZZLE_FIELD.test(line)) ? csvRecord(line) : undefined;
  return extent?.isOpen() ? { reader: 'record', text: whole, extent } : undefined;
}

export function* readPassage(readers: Readers, passage: Passage, options: ReadOptions): Generator<Read> {
  try {
    const reader = readers[passage.reader];
    if (!reader)
      throw new PuzzleError('unsupported-format', 'This is an XML file. In a browser, only parseAll reads those.');
    yield* reader(passage, options);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    yield readingOf(passage, error);
  }
}
