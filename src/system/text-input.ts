import { pipeline, type Transform } from 'node:stream';
import { LineSplitter } from '../formats/lines.ts';
import { type Content, openFile } from './file-input.ts';
import { binaryFile, textBytes } from './file-kinds.ts';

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
