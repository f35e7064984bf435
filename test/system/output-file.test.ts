import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { writeOutputFile } from '../../src/system/output-file.ts';

describe('writeOutputFile', () => {
  let folder: string;
  let path: string;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'stepdoku-output-'));
    path = join(folder, 'out.txt');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it('replaces a file only when asked, and leaves nothing else behind', async () => {
    await writeOutputFile(path, 'first');
    await expect(writeOutputFile(path, 'second')).rejects.toMatchObject({ code: 'file-exists' });
    expect(readFileSync(path, 'utf8')).toBe('first');
    await writeOutputFile(path, new TextEncoder().encode('third'), { replace: true });
    expect(readFileSync(path, 'utf8')).toBe('third');
    expect(readdirSync(folder)).toEqual(['out.txt']);
  });

  it('lets only one of two writers make a new file', async () => {
    const texts = ['one', 'two'];
    const states = (await Promise.allSettled(texts.map((text) => writeOutputFile(path, text)))).map(
      ({ status }) => status,
    );
    expect(states.toSorted()).toEqual(['fulfilled', 'rejected']);
    expect(readFileSync(path, 'utf8')).toBe(texts[states.indexOf('fulfilled')]);
    expect(readdirSync(folder)).toEqual(['out.txt']);
  });

  it('names a missing folder, and a folder in place of a file', async () => {
    await expect(writeOutputFile(join(folder, 'no', 'out.txt'), '')).rejects.toMatchObject({ code: 'missing-folder' });
    await expect(writeOutputFile(folder, '', { replace: true })).rejects.toMatchObject({ code: 'is-folder' });
  });
});
