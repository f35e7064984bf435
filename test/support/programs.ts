import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A test that needs a program is skipped without it, and says so. In CI, which installs them, it fails instead. */
export function program(...names: string[]) {
  const path = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  const absent = !path && !process.env.CI;
  if (absent) process.stderr.write(`SKIPPED: the checks that need ${names[0]}, which is not installed.\n`);
  return { path, absent };
}
