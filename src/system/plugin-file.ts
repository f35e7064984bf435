import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { TechniquePlugin } from '../../types/plugin.d.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { checkPlugin } from '../library/plugin.ts';

/** A file's default export is one plug-in or a list of them. */
export async function loadPlugins(path: string): Promise<TechniquePlugin[]> {
  if (!existsSync(path)) throw new PuzzleError('bad-plugin', `There is no plug-in file ${path}.`);
  if (!/\.[cm]?[jt]s$/.test(path)) throw new PuzzleError('bad-plugin', `The plug-in ${path} is no .mjs or .ts file.`);
  const url = pathToFileURL(path).href;
  let exported: unknown;
  try {
    const module = /\.[cm]?ts$/.test(path)
      ? await (await import('tsx/esm/api')).tsImport(url, import.meta.url)
      : await import(url);
    // TypeScript outside an ES package is compiled to CommonJS, which wraps the export once more.
    exported = module.default?.default ?? module.default;
  } catch (error) {
    const cause = String(error).split('\n').slice(0, 2).join(' ');
    throw new PuzzleError('bad-plugin', `The plug-in ${path} could not be loaded: ${cause}`);
  }
  return [exported].flat().map((plugin) => checkPlugin(plugin, path));
}
