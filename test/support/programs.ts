import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A test that needs a program is skipped without it, except in CI, which installs them. */
export function program(...names: string[]) {
  const path = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  return { path, absent: !path && !process.env.CI };
}
