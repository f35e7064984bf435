import { PuzzleError } from '../grid/puzzle-error.ts';

/** Enough for any byte-order mark, and to tell UTF-16 without one. */
const BYTES_TO_TELL = 4;
const BYTES_LOOKED_AT = 4096;

const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^PK\p{Cc}|^\xd0\xcf/u, 'a workbook, document or archive. Save the puzzles as CSV or plain text'],
  [/^%PDF-/, 'a PDF. Copy the puzzle out as text'],
  [/^\x89PNG|^\xff\xd8\xff|^GIF8/, 'a picture. Type the puzzle as text'],
  [/^\p{Cc}\x8b/u, 'compressed. Unpack it first'],
];

type Decode = (bytes?: Uint8Array) => string;

/** Bytes as text, in whatever encoding they are. Throws a PuzzleError if they are not text. */
export async function* decoded(chunks: AsyncIterable<Buffer>, name: string): AsyncGenerator<string> {
  let decode: Decode | undefined;
  let head = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decode) {
      yield decode(chunk);
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < BYTES_TO_TELL) continue;
    decode = decoderFor(head, name);
    yield decode(head);
  }
  if (!decode) {
    decode = decoderFor(head, name);
    yield decode(head);
  }
  yield decode();
}

function decoderFor(head: Buffer, name: string): Decode {
  const sample = head.subarray(0, BYTES_LOOKED_AT);
  const start = sample.toString('latin1');
  const kind = KINDS.find(([pattern]) => pattern.test(start))?.[1];
  const encoding = wideEncoding(sample);
  const decoder = (): Decode => (encoding ? wide(encoding) : narrow());
  const text = decoder()(sample);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text does not hold.
  const controls = text.match(/[\0-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  // A stray control character in a label does not make a file binary.
  if (kind || (controls > text.length / 20 && !/[\d.]{81}/.test(text))) {
    throw new PuzzleError('binary-file', `${name} is a binary file, not text${kind ? `: it is ${kind}` : ''}.`);
  }
  return decoder();
}

/** By the byte-order mark, or else by where the zero bytes of plain characters fall. */
function wideEncoding(bytes: Buffer): string | undefined {
  const mark = bytes.subarray(0, 4).toString('hex');
  if (mark === 'fffe0000') return 'utf-32le';
  if (mark === '0000feff') return 'utf-32be';
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  const [even, odd] = [0, 1].map((side) => bytes.filter((byte, index) => byte === 0 && index % 2 === side).length);
  if (odd > bytes.length / 4 && even < odd / 8) return 'utf-16le';
  return even > bytes.length / 4 && odd < even / 8 ? 'utf-16be' : undefined;
}

function wide(encoding: string): Decode {
  if (encoding.startsWith('utf-32')) return utf32(encoding.endsWith('le'));
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
}

function utf32(isLittleEndian: boolean): Decode {
  let rest = Buffer.alloc(0);
  return (bytes = Buffer.alloc(0)) => {
    let text = '';
    for (rest = Buffer.concat([rest, bytes]); rest.length >= 4; rest = rest.subarray(4)) {
      const point = isLittleEndian ? rest.readUInt32LE() : rest.readUInt32BE();
      text += point > 0x10ffff ? '\ufffd' : String.fromCodePoint(point);
    }
    return text;
  };
}

/** UTF-8, until bytes come that are not: then the code page in which Windows saves text. */
function narrow(): Decode {
  let decoder = new TextDecoder('utf-8', { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      decoder = new TextDecoder('windows-1252');
      return decoder.decode(bytes, { stream: true });
    }
  };
}
