import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';

/** A pipe takes a write of up to this many bytes whole or not at all. */
const ATOMIC_WRITE = 4096;
const LINE_FEED = 10;

export const toTerminal: boolean = isatty(1);

/** Writes results. It waits for a slow reader, ends the run quietly when the reader has gone, and splits no line that it can help. */
export function write(data: string | Uint8Array): void {
  if (toTerminal) {
    process.stdout.write(data);
    return;
  }
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let at = 0; at < bytes.length; ) {
    // Whole lines a write, so that Ctrl-C leaves whole lines without a handler that a long solve would hold up.
    const lastFeed = bytes.lastIndexOf(LINE_FEED, at + ATOMIC_WRITE - 1);
    const end = lastFeed >= at ? lastFeed + 1 : bytes.indexOf(LINE_FEED, at) + 1 || bytes.length;
    at += writeSome(bytes.subarray(at, end));
  }
}

function writeSome(bytes: Uint8Array): number {
  try {
    return writeSync(1, bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EAGAIN') {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      return 0;
    }
    // The reader has gone. On Windows a closed pipe may give EOF.
    if (code === 'EPIPE' || code === 'ECONNRESET' || code === 'EOF') process.exit();
    complain(`The output could not be written: ${code === 'ENOSPC' ? 'the disk is full' : message}.`);
    process.exit(1);
  }
}

export function print(line: string): void {
  write(`${line}\n`);
}

/** Writes a message that is no result. */
export function note(text: string): void {
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => process.exit());
  process.stderr.write(`${text}\n`);
}

export function complain(message: string): void {
  note(`stepdoku: ${message}`);
}
