import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FOLDER = new URL('../../fixtures/released/', import.meta.url);

/** Each by its commit. */
export const RELEASES = readdirSync(FOLDER).filter((name) => name !== 'README.md');

export function releasedFile(release: string, name: string): string {
  return fileURLToPath(new URL(`${release}/${name}`, FOLDER));
}

export function jsonIn(release: string, name: string) {
  return JSON.parse(readFileSync(releasedFile(release, name), 'utf8'));
}

export function recordsIn(release: string, name: string) {
  const lines = readFileSync(releasedFile(release, name), 'utf8').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}
