// Every start comes through here: the command, its threads and the library.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
let scope;

/**
 * Imports an entry of the bundle, or else its source through tsx: an install from git has no bundle. STEPDOKU_DEBUG
 * chooses the source too, so that a stack trace names its files.
 */
export async function load(name, source) {
  const bundled = new URL(`dist/node/${name}.js`, root);
  if (existsSync(bundled) && !process.env.STEPDOKU_DEBUG) return import(bundled.href);
  const { register } = await import('tsx/esm/api');
  const url = new URL(source, root).href;
  const tsconfig = fileURLToPath(new URL('tsconfig.json', root));
  if (name !== 'library' && name !== 'picture') {
    register({ tsconfig });
    return import(url);
  }
  // A program that imports the library keeps its own way of loading TypeScript. Both entries share one PuzzleError.
  scope ??= register({ namespace: 'stepdoku', tsconfig });
  return scope.import(url, import.meta.url);
}
