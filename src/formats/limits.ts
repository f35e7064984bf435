import { PuzzleError } from '../grid/puzzle-error.ts';

const LIMITS = {
  line: { most: 100_000, says: 'The line is longer than 100,000 characters' },
  document: { most: 32_000_000, says: 'The document or line is longer than 32 million characters' },
  skipped: { most: 256_000_000, says: 'The rest is not read: a line is longer than 256 million characters' },
  values: { most: 4_000_000, says: 'The JSON holds more than 4 million lists, objects and fields' },
  string: { most: 1_000_000, says: 'A string in the JSON is longer than a million characters' },
  attributes: { most: 1000, says: 'An XML element has more than 1,000 attributes' },
  archive: { most: 32_000_000, says: 'The zip file is larger than 32 MB, packed or unpacked' },
  nesting: { most: 64, says: 'The document is nested more than 64 levels deep' },
  packed: { most: 16_000, says: 'The packed puzzle is longer than 16,000 characters' },
  unpacked: { most: 1_000_000, says: 'The puzzle takes more than a million characters, unpacked' },
} as const;

type Limit = keyof typeof LIMITS;

export function limitOf(limit: Limit): number {
  return LIMITS[limit].most;
}

export function pastLimit(limit: Limit): PuzzleError {
  const { most, says } = LIMITS[limit];
  return new PuzzleError(limit === 'nesting' ? 'too-deep' : 'too-large', `${says}, which is the limit.`, {
    limit: most,
  });
}

export function checkLimit(limit: Limit, amount: number): void {
  if (amount > limitOf(limit)) throw pastLimit(limit);
}
