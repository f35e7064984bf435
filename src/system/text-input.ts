import { pipeline, type Transform } from 'node:stream';
import { checkLimit } from '../formats/limits.ts';
import { LineSplitter } from '../formats/lines.ts';
import { damaged } from '../formats/reading.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { type Content, openFile } from './file-input.ts';

const START_LENGTH = 4096;

export async function isEncoding(name: string): Promise<boolean> {
  return (await import('iconv-lite')).default.encodingExists(name);
}

/** In the encoding named, or else as Unicode. Other bytes then become U+FFFD, which the readers point out. */
export async function* decoded(chunks: AsyncIterable<Buffer>, encoding?: string): AsyncGenerator<string> {
  // Sniffing past a byte-order mark would hold back the first line of a pipe.
  const decoder = encoding
    ? ((await import('iconv-lite')).default.decodeStream(encoding as 'utf8') as Transform)
    : new (await import('encoding-sniffer')).DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 3 });
  // A fault reaches the reader through the stream itself.
  yield* pipeline(chunks, decoder, () => {});
}

/**
 * The lines of a file, as many at a time as have arrived. A line past the limit comes cut short, but still past it.
 * Throws a PuzzleError if the file is binary.
 */
export async function* linesOf(content: Content, encoding?: string): AsyncGenerator<string[]> {
  const splitter = new LineSplitter();
  for await (const piece of withoutBinary(decoded(textBytes(content), encoding), content.name))
    yield splitter.push(piece);
  yield splitter.end();
}

/** Passes text on, unless its start is full of control characters. */
async function* withoutBinary(pieces: AsyncIterable<string>, name: string): AsyncGenerator<string> {
  let start: string | undefined = '';
  for await (const piece of pieces) {
    if (start === undefined) {
      yield piece;
      continue;
    }
    start += piece;
    // A first line of plain text need not wait: a pipe may send no more for a long time.
    const isText = /^[\t\r\P{Cc}]*\n/u.test(start.slice(0, START_LENGTH));
    if (!isText && start.length < START_LENGTH) continue;
    yield isText ? start : checkText(start, name);
    start = undefined;
  }
  if (start) yield checkText(start, name);
}

/** A stray control character in a label does not make a file binary. */
function checkText(text: string, name: string): string {
  const start = text.slice(0, START_LENGTH);
  const shown = start.replaceAll('\0', '');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text does not hold.
  const controls = shown.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  const isBinary = shown.length < start.length / 8 || controls > shown.length / 20;
  if (isBinary && !/[\d.]{81}/.test(shown)) throw binaryFile(name);
  return text;
}

/** Each line of a file, or of standard input for `-`, with its number from 1. Throws a PuzzleError. */
export async function* readLines(path: string, encoding?: string): AsyncGenerator<{ line: number; text: string }> {
  let line = 0;
  for await (const batch of linesOf(await openFile(path).read(), encoding))
    for (const text of batch) yield { line: ++line, text };
}

const ZIP = /^PK\p{Cc}/u;
const ARCHIVE = 'a workbook, document or archive. Save the puzzles as CSV or plain text';
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^\xd0\xcf\p{Cc}/u, ARCHIVE],
  [/^%PDF/, 'a PDF. Copy the puzzle out as text'],
  [/^\p{Cc}\x8b/u, 'compressed. Unpack it first'],
];
const HODOKU_ENTRY = 'SudokuData';
/** Deflate packs about a thousand to one at most, so a piece this long cannot unpack to much. */
const PIECE_BYTES = 4096;

function binaryFile(name: string, kind?: string): PuzzleError {
  const advice = kind ? `: it is ${kind}` : '. If it is text in a rare encoding, name that with --encoding';
  return new PuzzleError('binary-file', `${name} is a binary file, not text${advice}.`);
}

/** The bytes of a file's text: its own, or those inside a HoDoKu save. Throws a PuzzleError for other known kinds. */
function textBytes({ name, signature, chunks }: Content): AsyncIterable<Buffer> {
  const kind = SIGNATURES.find(([pattern]) => pattern.test(signature))?.[1];
  if (kind) throw binaryFile(name, kind);
  return ZIP.test(signature) ? unzipped(chunks, name) : chunks;
}

async function* unzipped(chunks: AsyncIterable<Buffer>, name: string): AsyncGenerator<Buffer> {
  const { Unzip, UnzipInflate } = await import('fflate');
  const pieces: Uint8Array[] = [];
  let [packed, unpacked, isFound, isWhole] = [0, 0, false, false];
  const archive = new Unzip((entry) => {
    if (entry.name !== HODOKU_ENTRY || isFound) return;
    isFound = true;
    entry.ondata = (error, piece, isLast) => {
      if (error) throw error;
      pieces.push(piece);
      unpacked += piece.length;
      isWhole = isLast;
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length && !isWhole; at += PIECE_BYTES) {
      try {
        archive.push(chunk.subarray(at, at + PIECE_BYTES));
      } catch {
        throw isFound ? damaged('HoDoKu file', 'it does not unpack') : binaryFile(name, ARCHIVE);
      }
      checkLimit('archive', unpacked);
    }
    packed += chunk.length;
    if (isWhole) break;
    checkLimit('archive', packed);
  }
  if (!isWhole) throw isFound ? damaged('HoDoKu file', 'it is cut short') : binaryFile(name, ARCHIVE);
  yield Buffer.concat(pieces);
}
