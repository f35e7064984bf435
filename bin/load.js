import { fileURLToPath } from 'node:url';

/** Imports a module of the bundle, or of the source: an install from git has no bundle. */
export async function load(url) {
  if (url.endsWith('.ts')) {
    const { register } = await import('tsx/esm/api');
    register({ tsconfig: fileURLToPath(new URL('../tsconfig.json', import.meta.url)) });
  }
  return import(url);
}
