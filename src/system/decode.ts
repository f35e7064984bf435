import { isAscii } from 'node:buffer';

const SAMPLE_BYTES = 65_536;
/** A few bytes alone are valid in almost any encoding, so a sample takes in some before them. */
const CONTEXT_BYTES = 32;
const LINE_FEED = 10;
/** Below this chardet is guessing: it takes a Western grid with · for its blanks for Japanese. */
const CONFIDENT = 80;
/** A grid has no words to tell a code page by, and the blanks that people type are in this one. */
const DEFAULT_ENCODING = 'windows-1252';

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

export async function isEncoding(name: string): Promise<boolean> {
  return (await import('iconv-lite')).default.encodingExists(name);
}

async function decoderOf(encoding = DEFAULT_ENCODING): Promise<Decoder> {
  return (await import('iconv-lite')).default.getDecoder(encoding as 'utf8');
}

/** Unicode comes first, since a code page accepts any bytes. Only Unicode shows in less than a whole sample. */
async function detected(sample: Buffer, isWhole: boolean): Promise<string | undefined> {
  const matches = (await import('chardet')).default.analyse(sample.subarray(0, SAMPLE_BYTES));
  const names = matches.filter(({ confidence }) => confidence >= CONFIDENT).map(({ name }) => name);
  const name = names.find((name) => name.startsWith('UTF')) ?? (isWhole ? names[0] : undefined);
  return name && (await isEncoding(name)) ? name : undefined;
}

/**
 * Bytes as text, in the encoding named or else in the one that chardet finds. A head of ASCII says nothing about the
 * rest, so it passes as it is, and chardet's sample starts where it ends.
 */
export async function* decoded(chunks: AsyncIterable<Buffer>, encoding?: string): AsyncGenerator<string> {
  let decoder = encoding === undefined ? undefined : await decoderOf(encoding);
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.write(chunk);
      continue;
    }
    held = Buffer.concat([held, chunk]);
    const passed = asciiHead(held);
    yield held.toString('ascii', 0, passed);
    held = held.subarray(passed);
    const isWhole = held.length >= SAMPLE_BYTES;
    // A pipe may send a line and then no more for a long time.
    const name = isWhole || held.includes(LINE_FEED) ? await detected(held, isWhole) : undefined;
    if (!name && !isWhole) continue;
    decoder = await decoderOf(name);
    yield decoder.write(held);
  }
  if (decoder) yield decoder.end() ?? '';
  else if (firstUnusual(held) < 0) yield held.toString('ascii');
  else {
    decoder = await decoderOf(await detected(held, true));
    yield decoder.write(held) + (decoder.end() ?? '');
  }
}

/** The first byte that is not ASCII text, or -1. The byte-order mark of UTF-32 may start with a zero. */
function firstUnusual(bytes: Buffer): number {
  return isAscii(bytes) && !bytes.includes(0) ? -1 : bytes.findIndex((byte) => byte === 0 || byte > 127);
}

/** How many bytes are ASCII that no sample will need. */
function asciiHead(bytes: Buffer): number {
  const unusual = firstUnusual(bytes);
  const head = bytes.subarray(0, unusual < 0 ? undefined : unusual);
  return Math.max(head.lastIndexOf(LINE_FEED) + 1, head.length - CONTEXT_BYTES);
}
