import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../support/bin.ts';
import { stepdoku } from '../support/command.ts';
import { PUZZLES } from '../support/puzzles.ts';
import { TestTerminal } from '../support/terminal.ts';
import { projectWithPackage } from './installed.ts';

const USES_LIBRARY = `import { PuzzleError, parse, solve } from 'stepdoku';
import { parsePicture } from 'stepdoku/picture';
const error = await parsePicture(new Uint8Array(20)).catch((error) => error);
console.log(solve(parse('${PUZZLES.xWing}')).status, error instanceof PuzzleError);`;

test('an install from git, which has no bundle, runs the command, the screens and the library through tsx', async () => {
  const { project, installed } = projectWithPackage({ 'use.js': USES_LIBRARY });
  const bin = join(installed, manifest.bin.stepdoku);
  const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

  const args = ['solve', PUZZLES.xWing, '--json'];
  expect(node(bin, ...args)).toMatchObject({ status: 0, stdout: stepdoku(args).stdout });
  expect(node('use.js')).toMatchObject({ stderr: '', stdout: 'solved true\n' });

  // The steps come from a worker thread, which starts through tsx too.
  const terminal = new TestTerminal([PUZZLES.singles], { bin, cwd: project });
  onTestFinished(async () => void (await terminal.kill()));
  await terminal.waitFor(/\d+ steps/, 55_000);
});

test('no script makes npm build the package, which breaks a global install from git', () => {
  const building = ['preinstall', 'install', 'postinstall', 'build', 'prepack', 'prepare'];
  expect(building.filter((name) => name in manifest.scripts)).toEqual([]);
});

test('npm pack warns of a missing bundle, and keeps no tarball with an old one', () => {
  const { project, installed } = projectWithPackage();
  for (const file of ['scripts/bundle.ts', 'scripts/notices.ts', 'scripts/after-pack.js'])
    cpSync(join(ROOT, file), join(installed, file));
  const pack = () => {
    const command = 'npm pack --offline --no-update-notifier --loglevel error --pack-destination ../..';
    const { status, stderr } = spawnSync(command, { cwd: installed, shell: true, encoding: 'utf8' });
    return [status, stderr, readdirSync(project).filter((name) => name.endsWith('.tgz')).length];
  };
  expect(pack()).toEqual([0, expect.stringContaining('has no bundle'), 1]);

  symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'), 'junction');
  mkdirSync(join(installed, 'dist'));
  expect(pack()).toEqual([1, expect.stringContaining('out of date'), 0]);
  expect(existsSync(join(installed, 'dist/node/cli.js'))).toBe(true);
});

test('the bundle ships with the licence of each package in it', () => {
  const notices = readFileSync(join(ROOT, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  expect(notices).toMatch(/^react \d\S+ \(MIT\)\n.*\n\nMIT License\s+Copyright \(c\) Meta/m);
  expect(notices).toMatch(/^@resvg\/resvg-wasm \S+ \(MPL-2.0\)\nSource: \S*resvg-js\S*\s+Mozilla Public License/m);
  expect(notices).not.toMatch(/^(vitest|pdfkit) /m);
});
