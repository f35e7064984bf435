import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { WORDED } from '../../scripts/golden-texts.ts';

it("lists in a family's folder its techniques, each under its id, and nothing else", () => {
  const paths = readdirSync(new URL('../../techniques', import.meta.url), { recursive: true, encoding: 'utf8' });
  const files = paths.flatMap((path) => /^(?!shared)[\w-]+[/\\]([\w-]+)\.ts$/.exec(path)?.[1] ?? []);
  expect(files.sort()).toEqual(WORDED.map(({ id }) => id).sort());
});
