import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { printable } from '../formats/printable.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { writeOutputFile } from '../system/output-file.ts';
import { note, write } from './output.ts';

export interface SaveFlags {
  readonly force?: boolean;
}

export function addForceFlag(command: Command): Command {
  return command.option('--force', 'replace the output file if it exists');
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Refuses before the work starts, so that none is wasted. */
export function refuseToReplace(path: string, { force }: SaveFlags): void {
  if (!force && path !== '-' && isFile(path))
    throw new PuzzleError('file-exists', `${printable(path)} already exists. Add --force to replace it.`);
}

/** `-` is standard output. */
export async function save(path: string, data: string | Uint8Array, { force }: SaveFlags): Promise<void> {
  if (path === '-') return write(data);
  await writeOutputFile(path, data, { replace: force });
  note(`Wrote ${printable(path)}.`);
}
