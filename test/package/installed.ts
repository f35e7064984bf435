import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../support/bin.ts';
import { scratchFolder } from '../support/command.ts';

/**
 * A user's project with the package as an install from git leaves it: the files that the manifest lists, no bundle,
 * and none of the development tools.
 */
export function projectWithPackage(files: Record<string, string> = {}) {
  const project = scratchFolder(files);
  writeFileSync(join(project, 'package.json'), '{"type":"module"}');
  const installed = join(project, 'node_modules/stepdoku');
  for (const path of ['package.json', ...manifest.files.filter((path) => path !== 'dist')]) {
    cpSync(join(ROOT, path), join(installed, path), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
  return { project, installed };
}
