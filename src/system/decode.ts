import { isAscii } from 'node:buffer';

const SAMPLE_BYTES = 65_536;
/** A few bytes alone are valid in almost any encoding, so a sample takes in some on either side. */
const CONTEXT_BYTES = 32;
const SHORTEST_LINE = 8;
const LINE_FEED = 10;
/** Below this confidence chardet is guessing: it takes a Western grid with · for its blanks for Japanese. */
const CONFIDENT = 80;
const DEFAULT_ENCODING = 'windows-1252';

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

export async function isEncoding(name: string): Promise<boolean> {
  return (await import('iconv-lite')).default.encodingExists(name);
}

async function decoderOf(encoding: string): Promise<Decoder> {
  return (await import('iconv-lite')).default.getDecoder(encoding as 'utf8');
}

async function detected(sample: Buffer): Promise<string | undefined> {
  const [best] = (await import('chardet')).analyse(sample);
  return best?.confidence >= CONFIDENT && (await isEncoding(best.name)) ? best.name : undefined;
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
    const hadLine = firstLine(held).length > 0;
    held = Buffer.concat([held, chunk]);
    const passed = asciiHead(held);
    yield held.toString('ascii', 0, passed);
    held = held.subarray(passed);
    // One line is enough to show Unicode, and a pipe may send no more for a long time.
    const line = firstLine(held);
    const name = !hadLine && line.length > 0 ? await detected(line) : undefined;
    if (!name && held.length < SAMPLE_BYTES) continue;
    decoder = await (name ? decoderOf(name) : decoderForSample(held));
    yield decoder.write(held);
  }
  if (decoder) yield decoder.end() ?? '';
  else if (firstUnusual(held) < 0) yield held.toString('ascii');
  else {
    decoder = await decoderForSample(held);
    yield decoder.write(held) + (decoder.end() ?? '');
  }
}

async function decoderForSample(bytes: Buffer): Promise<Decoder> {
  return decoderOf((await detected(bytes.subarray(0, SAMPLE_BYTES))) ?? DEFAULT_ENCODING);
}

function firstLine(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.subarray(0, SAMPLE_BYTES).indexOf(LINE_FEED, SHORTEST_LINE) + 1);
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
