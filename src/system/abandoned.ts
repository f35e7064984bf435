import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A write takes milliseconds, so an unfinished file this old was left by a process that was killed. */
const ABANDONED_MILLISECONDS = 10_000;

/** Deletes what killed writes have left in a folder, under names that only we give. */
export function removeAbandoned(folder: string, names: RegExp): void {
  try {
    for (const name of readdirSync(folder).filter((name) => names.test(name))) {
      if (Date.now() - statSync(join(folder, name)).mtimeMs > ABANDONED_MILLISECONDS) rmSync(join(folder, name));
    }
  } catch {
    // They do no harm where they are, and the next run tries again.
  }
}
