import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, it } from 'vitest';
import { LineSplitter } from '../../src/formats/lines.ts';
import { type Reading, readText } from '../../src/formats/read.ts';
import { openSource } from '../../src/system/source.ts';
import { readLines } from '../../src/system/text-input.ts';
import { A, B, rowsOf } from '../formats/samples.ts';

const folder = mkdtempSync(join(tmpdir(), 'stepdoku-source-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function fileOf(data: string | Uint8Array): string {
  const path = join(folder, `${files++}.txt`);
  writeFileSync(path, data);
  return path;
}

async function batchesOf(argument: string, encoding?: string): Promise<Reading[][]> {
  const batches: Reading[][] = [];
  for await (const batch of (await openSource(argument, { encoding })).batches) batches.push(batch);
  return batches;
}

describe('openSource', () => {
  const TEXT = `${A} # café\r\n${B}\r\n`;
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
    ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
  ])('reads %s', async (_, bytes) => expect((await batchesOf(fileOf(bytes))).flat()).toEqual(readText(TEXT)));

  it.each(['utf8', 'windows-1252'])('reads a grid with blanks and bars in %s', async (encoding) => {
    const rows = rowsOf(A).join('\r\n');
    for (const grid of [
      rows.replaceAll('.', '·'),
      rows.replaceAll('.', '–'),
      rows.replace(/(...)(...)(...)/g, '$1¦$2¦$3'),
    ]) {
      for (const head of ['', `${B}\n`.repeat(900)]) {
        const readings = (await batchesOf(fileOf(iconv.encode(head + grid, encoding)), encoding)).flat();
        expect(readings.at(-1).grid).toEqual(readText(A)[0].grid);
      }
    }
  });

  it.each([
    ['gbk', '数独第一题'],
    ['shift_jis', '今日の問題'],
    ['cp1251', 'Задача'],
  ])('reads a short label in %s once that is named', async (encoding, label) => {
    const path = fileOf(iconv.encode(`name,puzzle\n${label},${A}\n`, encoding));
    expect(await batchesOf(path)).toMatchObject([[{ grid: readText(A)[0].grid }]]);
    for await (const batch of (await openSource(path, { encoding })).batches) expect(batch).toMatchObject([{ label }]);
  });

  it('reads the puzzle after a line past the limit', async () => {
    const readings = (await batchesOf(fileOf(`${A}\n${'1'.repeat(33e6)}\n${B}\n`))).flat();
    expect(readings.map(({ line, error }) => error?.code ?? line)).toEqual([1, 'too-large', 3]);
  });

  it('gives what readText gives, in batches of a few hundred', async () => {
    const mixed = [A, B.slice(1), `"${A}",Jo`, JSON.stringify({ givens: B }), `:0000:x:${A}:::`, ...rowsOf(B), ''];
    const text = Array(130).fill(mixed.join('\r\n')).join('\r\n');
    const batches = await batchesOf(fileOf(text));
    const outline = (readings: Reading[]) =>
      readings.map(({ line, grid, error }) => `${line} ${grid?.givens ?? error.code}`);
    expect(outline(batches.flat())).toEqual(outline(readText(text)));
    expect(batches.flat()).toHaveLength(130 * 6);
    expect(Math.max(...batches.map(({ length }) => length))).toBeLessThanOrEqual(256);
  });

  it.skipIf(process.platform === 'win32')('delivers a line while the pipe stays open', async () => {
    const path = join(folder, 'pipe');
    execFileSync('mkfifo', [path]);
    const batches = (await openSource(path)).batches[Symbol.asyncIterator]();
    const first = batches.next();
    const pipe = await open(path, 'w');
    await pipe.write(`${A}\n`);
    expect((await first).value).toEqual(readText(A));
    await pipe.close();
    expect((await batches.next()).done).toBe(true);
  });

  it('tells a typed puzzle from a mistyped file name', async () => {
    expect(await batchesOf(A)).toEqual([readText(A)]);
    expect(await batchesOf(rowsOf(A).join('\n'))).toEqual([readText(A)]);
    expect(await batchesOf(A.slice(30))).toMatchObject([[{ error: { code: 'too-few-cells' } }]]);
    for (const name of ['puzles.txt', 'puzzles', 'data/17', '1234567890123456.sdm']) {
      await expect(openSource(name)).rejects.toMatchObject({ code: 'missing-file' });
    }
  });

  it.each([
    [() => folder, /is a folder/],
    [() => join(folder, 'no\x1b.txt'), /no file named .*no\ufffd\.txt/],
    [() => fileOf(Uint8Array.from({ length: 999 }, (_, at) => at * 7)), /is a binary file/],
    [() => fileOf('PK\x03\x04'), /binary file.*Save the puzzles as CSV/],
  ])('names what is wrong with file %#', (path, message) => expect(openSource(path())).rejects.toThrow(message));
});

describe('lines', () => {
  it('are numbered, and may be megabytes long', async () => {
    const lengths: number[][] = [];
    for await (const { line, text } of readLines(fileOf(`ab\r\n\r\n${'x'.repeat(3e6)}`)))
      lengths.push([line, text.length]);
    expect(lengths).toEqual([
      [1, 2],
      [2, 0],
      [3, 3e6],
    ]);
  });

  it('end once where a piece stops between CR and LF, and have a limit', () => {
    const splitter = new LineSplitter();
    expect(['a\r', '\nb', 'c\n'].flatMap((piece) => splitter.push(piece))).toEqual(['a', 'bc']);
    expect(splitter.push('x'.repeat(32_000_001))).toHaveLength(1);
    expect(['xx', 'x\ny\n'].flatMap((piece) => splitter.push(piece))).toEqual(['y']);
  });
});
