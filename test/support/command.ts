import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

import { BIN } from './bin.ts';

export { BIN };

/** Runs the command as a process, without colour. */
export function stepdoku(args: string[], options: { input?: string; cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  const { input = '', cwd, env } = options;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    ...{ input, cwd, env: { ...process.env, FORCE_COLOR: undefined, ...env } },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const records = () =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, records };
}

/** A folder holding these files, removed when the test ends. */
export function scratchFolder(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'stepdoku-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
