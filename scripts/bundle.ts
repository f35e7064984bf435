// Bundles the command, its workers and the library into dist/, unless dist/ is newer than every source file.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import examples from '../fixtures/examples.json' with { type: 'json' };
import { WORKERS } from '../src/system/worker-entry.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

/** These read files beside their own code. */
const UNBUNDLED = ['piscina', 'pdfkit', 'tsx', 'tsx/esm/api'];

/** The whole program and the library as ES modules, which Ink needs. */
async function bundleModules(): Promise<void> {
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: root,
    entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts', 'engine-worker': WORKERS['engine-worker'].source },
    outdir: dist,
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    charset: 'ascii',
    define: { 'process.env.NODE_ENV': '"production"' },
    external: [...UNBUNDLED, 'write-file-atomic', 'react-devtools-core'],
    banner: {
      js: "import { createRequire as __require_of } from 'node:module'; const require = __require_of(import.meta.url);",
    },
    logLevel: 'warning',
  });
}

/**
 * The text commands once more, as CommonJS with the engine in one file, for bin/quick.js. Node 20 can cache compiled
 * code only for a script, and V8 folds the constants that Rolldown keeps and esbuild turns into variables.
 * Cached code cannot use import(), so only the other chunks may load an unbundled module lazily.
 */
async function bundleScripts(): Promise<void> {
  const { build } = await import('rolldown');
  const core = /cli.(program|commands.(solve|hint|why|rate|check|generate)|batch.\w+-task)\.ts$/;
  await build({
    cwd: root,
    input: { quick: 'src/cli/main.ts', 'batch-worker': WORKERS['batch-worker'].source },
    platform: 'node',
    transform: { target: 'node20', define: { 'process.env.NODE_ENV': '"production"' } },
    external: [...UNBUNDLED, /\/commands\/(step|play|learn)\.ts$/],
    checks: { ineffectiveDynamicImport: false },
    output: {
      dir: dist,
      format: 'cjs',
      strict: true,
      minify: { mangle: false, compress: false, codegen: { asciiOnly: true } },
      entryFileNames: '[name].cjs',
      chunkFileNames: ({ name }) => (name === 'core' ? 'core.cjs' : '[name]-[hash].cjs'),
      codeSplitting: { groups: [{ name: 'core', test: core }] },
    },
  });
}

function isStale(): boolean {
  const built = statSync(join(dist, 'cli.js'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const within = (folder: string): string[] =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  const inputs = ['package.json', 'scripts/bundle.ts', ...['src', 'techniques', 'fixtures'].flatMap(within)];
  return inputs.some((file) => statSync(join(root, file)).mtimeMs > built);
}

/** V8 caches only the functions that have run, so the cache is written after a real solve. */
function writeCodeCache(): void {
  const { givens } = examples.find(({ level }) => level === 'unfair')?.puzzle ?? examples[0].puzzle;
  execFileSync(process.execPath, [join(root, 'bin/stepdoku.js'), 'solve', String(givens)], {
    env: { ...process.env, STEPDOKU_WRITE_CODE_CACHE: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

if (isStale()) {
  for (const file of existsSync(dist) ? readdirSync(dist) : []) if (file !== 'types') rmSync(join(dist, file));
  await Promise.all([bundleModules(), bundleScripts()]);
  writeCodeCache();
}
