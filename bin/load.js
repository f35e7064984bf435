import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

/** The address of a module in the bundle, or else in the source: an install from git has no bundle. */
export function entry(bundled, source) {
  return new URL(existsSync(new URL(bundled, root)) ? bundled : source, root).href;
}

export async function load(url) {
  if (url.endsWith('.ts')) {
    const { register } = await import('tsx/esm/api');
    register({ tsconfig: fileURLToPath(new URL('tsconfig.json', root)) });
  }
  return import(url);
}
