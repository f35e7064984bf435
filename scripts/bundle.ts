// Bundles the command, its workers and the library into dist/, unless dist/ is newer than every source file.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildOptions, InputOption, OutputOptions, Plugin } from 'rolldown';
import examples from '../fixtures/examples.json' with { type: 'json' };
import { WORKERS } from '../src/system/worker-entry.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

/** These read files beside their own code, or are for debugging Ink. */
const UNBUNDLED = ['piscina', 'pdfkit', /^tsx/, 'react-devtools-core'];

/**
 * Ink's text libraries make a segmenter and an emoji pattern as they load. That takes a sixth of the time to the first
 * frame, and only an unusual label needs them, so they are made on first use.
 */
const deferUnicodeTables: Plugin = {
  name: 'defer-unicode-tables',
  transform: {
    filter: { id: /node_modules/, code: /Intl\.Segmenter|RGI_Emoji/ },
    handler: (code) =>
      code
        .replace(
          /new Intl\.Segmenter\(.*?\)/g,
          (make) => `{ segment(text) { return (this.made ??= ${make}).segment(text); } }`,
        )
        .replace(
          '/^\\p{RGI_Emoji}$/v',
          () => `{ test(text) { return (this.made ??= new RegExp('^\\\\p{RGI_Emoji}$', 'v')).test(text); } }`,
        ),
  },
};

/** Each bundle lies two folders deep, as its source does, so that paths to the package's other files hold in both. */
function bundle(
  folder: string,
  input: InputOption,
  output: OutputOptions,
  external: (string | RegExp)[],
): BuildOptions {
  return {
    cwd: root,
    input,
    platform: 'node',
    external: [...UNBUNDLED, ...external],
    transform: { target: 'node20', define: { 'process.env.NODE_ENV': '"production"' } },
    plugins: [deferUnicodeTables],
    checks: { ineffectiveDynamicImport: false },
    output: {
      dir: join(dist, folder),
      minify: { mangle: false, compress: false, codegen: { asciiOnly: true } },
      ...output,
    },
  };
}

/** A chunk for each pattern: the modules that match it, and all that they import. Each file costs time at the start. */
function chunks(patterns: Record<string, RegExp>): OutputOptions {
  const groups = Object.entries(patterns).map(([name, test], at) => ({ name, test, priority: -at }));
  return { codeSplitting: { groups } };
}

/** It reads `__filename`, which an ES module lacks. */
const NOT_A_MODULE = ['write-file-atomic'];

const BUNDLES: BuildOptions[] = [
  bundle('library', { index: 'src/index.ts' }, {}, NOT_A_MODULE),
  bundle('engine', { worker: WORKERS['engine-worker'].source }, {}, NOT_A_MODULE),
  // The whole command as ES modules, which Ink needs. Short names make it quicker to compile.
  bundle(
    'full',
    { cli: 'src/cli/main.ts' },
    {
      ...chunks({ start: /(cli.(program|input|commands.(step|play|learn))|ui.launch)\.ts$/, screens: /ui.app\.tsx$/ }),
      minify: { codegen: { asciiOnly: true } },
    },
    NOT_A_MODULE,
  ),
  // The text commands once more, for bin/quick.js: Node 20 can cache compiled code only for a script, and V8 folds a
  // script's constants where it loads a module's exports each time. Cached code cannot use import(), so only the
  // chunks outside the core may load an unbundled module lazily.
  bundle(
    'quick',
    { cli: 'src/cli/main.ts', worker: WORKERS['batch-worker'].source },
    {
      ...chunks({ core: /cli.(program|commands.(solve|hint|why|rate|check|generate)|batch.\w+-task)\.ts$/ }),
      format: 'cjs',
      strict: true,
      entryFileNames: '[name].cjs',
      chunkFileNames: ({ name }) => (name === 'core' ? 'core.cjs' : '[name]-[hash].cjs'),
    },
    [/\/commands\/(step|play|learn)\.ts$/],
  ),
];

function isStale(): boolean {
  const built = statSync(join(dist, 'quick/cli.cjs'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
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
  for (const file of existsSync(dist) ? readdirSync(dist) : [])
    if (file !== 'types') rmSync(join(dist, file), { recursive: true });
  const { build } = await import('rolldown');
  await build(BUNDLES);
  writeCodeCache();
}
