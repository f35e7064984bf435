import { constants } from 'node:fs';
import { copyFile, link, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { printable } from '../formats/printable.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';

type Data = string | Uint8Array;

/** Writes a file whole or not at all. An existing file is replaced only when asked. Throws a PuzzleError. */
export async function writeOutputFile(
  path: string,
  data: Data,
  { replace = false }: { replace?: boolean } = {},
): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing?.isDirectory() || /[/\\]$/.test(path)) throw writeFault(path, existing ? 'EISDIR' : 'ENOENT');
    // A device or a named pipe takes the data as it comes, and must not be swapped for a file.
    if (existing && !existing.isFile()) await writeFile(path, data);
    else if (replace) await writeWhole(path, data);
    else if (existing) throw writeFault(path, 'EEXIST');
    else await writeNew(path, data);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw error instanceof PuzzleError || !code ? error : writeFault(path, code);
  }
}

async function writeWhole(path: string, data: Data): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, typeof data === 'string' ? data : Buffer.from(data));
}

/** Unlike a rename, a link fails if another program has made the file in the meantime. */
async function writeNew(path: string, data: Data): Promise<void> {
  const draft = join(dirname(path), `.stepdoku-${crypto.randomUUID()}.tmp`);
  await writeWhole(draft, data);
  try {
    // Some file systems have no links.
    await link(draft, path).catch(() => copyFile(draft, path, constants.COPYFILE_EXCL));
  } finally {
    await rm(draft, { force: true });
  }
}

function writeFault(path: string, code: string): PuzzleError {
  const name = printable(path);
  const unwritable = (cause: string): PuzzleError => new PuzzleError('unwritable', `Cannot write ${name}: ${cause}.`);
  switch (code) {
    case 'EEXIST':
      return new PuzzleError('file-exists', `${name} already exists.`);
    case 'EISDIR':
      return new PuzzleError('is-folder', `${name} is a folder: name a file to write.`);
    case 'ENOENT':
    case 'ENOTDIR':
      return new PuzzleError('missing-folder', `Cannot write ${name}: its folder does not exist.`);
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return unwritable('permission is denied');
    case 'ENOSPC':
    case 'EDQUOT':
      return unwritable('the disk is full');
    case 'ENAMETOOLONG':
      return unwritable('the name is too long');
    default:
      return unwritable(`the system reports ${code}`);
  }
}
