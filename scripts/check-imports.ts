// Fails when an import runs against the direction that docs/architecture.md describes.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const CORE = ['grid', 'step'];
const ENGINE = [...CORE, 'techniques', 'solver', 'catalogue', 'formats', 'rating'];

/** What each part may import besides itself. */
const ALLOWED: Record<string, readonly string[]> = {
  grid: [],
  step: ['grid'],
  formats: ['grid'],
  techniques: CORE,
  solver: CORE,
  catalogue: [...CORE, 'techniques', 'solver'],
  rating: [...CORE, 'techniques', 'solver', 'catalogue'],
  generator: ENGINE,
  learn: [...ENGINE, 'generator'],
  export: [...CORE, 'solver', 'formats'],
  library: ENGINE,
  index: [...ENGINE, 'library'],
  system: [...ENGINE, 'library', 'learn', 'node'],
  ui: [...ENGINE, 'generator', 'learn', 'system', 'node', 'ink'],
  cli: [...ENGINE, 'generator', 'learn', 'export', 'library', 'system', 'ui', 'node'],
};

/** The part that a path lies in; nothing for data files. */
function partOf(path: string): string | undefined {
  const [top, second] = path.split('/');
  if (top === 'src') return second.replace('.ts', '');
  return top === 'fixtures' || top === 'package.json' ? undefined : top;
}

function targetOf(file: string, specifier: string): string | undefined {
  if (specifier.startsWith('.')) return partOf(posix.join(posix.dirname(file), specifier));
  if (specifier.startsWith('node:')) return 'node';
  return specifier === 'ink' || specifier === 'react' ? 'ink' : undefined;
}

const root = fileURLToPath(new URL('..', import.meta.url));
const files = ['src', 'techniques']
  .flatMap((folder) =>
    readdirSync(`${root}${folder}`, { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => /\.tsx?$/.test(file));
const faults = files.flatMap((file) => {
  const part = partOf(file) ?? '';
  const imports = readFileSync(`${root}${file}`, 'utf8').matchAll(/(?:\bfrom |\bimport\(|^import )'([^']+)'/gm);
  return [...imports].flatMap(([, specifier]) => {
    const target = targetOf(file, specifier);
    return !target || target === part || ALLOWED[part]?.includes(target)
      ? []
      : [`${file}: ${part} must not import ${target} (${specifier})`];
  });
});
console.log(faults.length > 0 ? faults.join('\n') : `Imports run one way in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
