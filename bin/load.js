import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

/** The address of a module in the bundle, or else in the source: an install from git has no bundle. */
export function entry(bundled, source) {
  return new URL(existsSync(new URL(bundled, root)) ? bundled : source, root).href;
}

const tsconfig = fileURLToPath(new URL('tsconfig.json', root));

/** For the library: the program that imports it keeps its own way of loading TypeScript. */
export async function loadAlone(url) {
  if (!url.endsWith('.ts')) return import(url);
  return (await import('tsx/esm/api')).tsImport(url, { parentURL: import.meta.url, tsconfig });
}

export async function load(url) {
  if (url.endsWith('.ts')) {
    const { register } = await import('tsx/esm/api');
    register({ tsconfig });
  }
  return import(url);
}
