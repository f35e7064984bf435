import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export function releasedFile(name: string): string {
  return fileURLToPath(new URL(`../../fixtures/released/${name}`, import.meta.url));
}

export function recordsIn(name: string) {
  const lines = readFileSync(releasedFile(name), 'utf8').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}
