// Bundles the command, its workers and the library into dist/, unless dist/ is newer than every source file.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WORKERS } from '../src/system/worker-entry.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

function isStale(): boolean {
  const built = statSync(join(dist, 'cli.js'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const within = (folder: string): string[] =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  const inputs = ['package.json', 'scripts/bundle.ts', ...['src', 'techniques', 'fixtures'].flatMap(within)];
  return inputs.some((file) => statSync(join(root, file)).mtimeMs > built);
}

if (isStale()) {
  const { build } = await import('esbuild');
  const entries = Object.entries({ cli: 'src/cli/main.ts', index: 'src/index.ts', ...WORKERS });
  for (const file of existsSync(dist) ? readdirSync(dist) : []) if (file.endsWith('.js')) rmSync(join(dist, file));
  await build({
    absWorkingDir: root,
    entryPoints: Object.fromEntries(entries.filter(([, file]) => existsSync(join(root, file)))),
    outdir: dist,
    bundle: true,
    // Chunks keep Ink and the rarer readers out of the start-up of a text command.
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    charset: 'ascii',
    define: { 'process.env.NODE_ENV': '"production"' },
    // These read files beside their own code.
    external: ['piscina', 'write-file-atomic', 'pdfkit', 'tsx', 'react-devtools-core'],
    banner: {
      js: "import { createRequire as __require_of } from 'node:module'; const require = __require_of(import.meta.url);",
    },
    logLevel: 'warning',
  });
}
