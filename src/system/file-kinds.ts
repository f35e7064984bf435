import { checkLimit } from '../formats/limits.ts';
import { damaged } from '../formats/reading.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Content } from './file-input.ts';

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

export function binaryFile(name: string, kind?: string): PuzzleError {
  const advice = kind ? `: it is ${kind}` : '. If it is text in a rare encoding, name that with --encoding';
  return new PuzzleError('binary-file', `${name} is a binary file, not text${advice}.`);
}

/** The bytes of a file's text: its own, or those inside a HoDoKu save. Throws a PuzzleError for other known kinds. */
export function textBytes({ name, signature, chunks }: Content): AsyncIterable<Buffer> {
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
