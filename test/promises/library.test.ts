import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/bin.ts';
import { scratchFolder } from '../support/command.ts';
import { RELEASES, releasedFile } from './released.ts';

test.each(RELEASES)('a program written against %s still type-checks and runs', (release) => {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: ['node'] };
  const cwd = scratchFolder({
    'package.json': '{"type":"module"}',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  cpSync(releasedFile(release, ''), cwd, { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/stepdoku'), 'junction');
  symlinkSync(join(ROOT, 'node_modules/@types'), join(cwd, 'node_modules/@types'), 'junction');
  const node = (file: string) => spawnSync(process.execPath, [file], { cwd, encoding: 'utf8' });

  expect(node(join(ROOT, 'node_modules/typescript/bin/tsc'))).toMatchObject({ stdout: '', status: 0 });
  expect(node('program.js')).toMatchObject({ stderr: '', stdout: 'The program ran.\n' });
});
