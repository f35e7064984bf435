// Bundles the command, its workers and the library for Node, unless the bundle is newer than every source file.
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildOptions } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { WORKERS } from '../src/system/worker-entry.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
/** Two folders deep, as the source is, so that a path to another file of the package holds in both. */
const dir = join(root, 'dist/node');

const BUNDLE: BuildOptions = {
  cwd: root,
  input: { cli: 'src/cli/main.ts', library: 'src/index.ts', picture: 'src/picture/reading.ts', ...WORKERS },
  platform: 'node',
  // These read files beside their own code, or are for debugging Ink.
  external: [
    'piscina',
    'pdfkit',
    'fontkit',
    'write-file-atomic',
    /^tsx/,
    'react-devtools-core',
    'sharp',
    '@techstark/opencv-js',
  ],
  transform: { target: 'node20', define: { 'process.env.NODE_ENV': '"production"' } },
  checks: { ineffectiveDynamicImport: false },
  output: {
    dir,
    // Most of the start goes on parsing, which is quickest on short ASCII text.
    minify: { codegen: { asciiOnly: true } },
    // Each file costs time too, so all that `solve` needs is one. The rest is split where it is imported lazily.
    codeSplitting: { groups: [{ name: 'core', test: /(cli.program|commands.solve|system.pipeline-spec)\.ts$/ }] },
  },
};

function isStale(): boolean {
  const built = statSync(join(dir, 'cli.js'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const within = (folder: string): string[] =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  const inputs = [
    'package.json',
    'scripts/bundle.ts',
    'scripts/notices.ts',
    'fixtures/examples.json',
    ...within('src'),
    ...within('techniques'),
  ];
  return inputs.some((file) => statSync(join(root, file)).mtimeMs > built);
}

/** A tarball with an old bundle would run old code. */
function refuseTarball(): void {
  const tarball = join(process.env.npm_config_pack_destination ?? root, `${manifest.name}-${manifest.version}.tgz`);
  if (!process.env.npm_config_dry_run) rmSync(tarball, { force: true });
  console.error('The bundle was out of date, so no tarball is kept. It is built now: pack again.');
  process.exitCode = 1;
}

if (isStale()) {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  const { output } = await (await import('rolldown')).build(BUNDLE);
  const modules = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  writeFileSync(join(root, 'dist/THIRD-PARTY-NOTICES.txt'), (await import('./notices.ts')).noticesFor(modules));
  if (process.env.npm_lifecycle_event === 'postpack') refuseTarball();
}
