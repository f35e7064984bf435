import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { Shelf } from '../../src/system/shelf.ts';
import { scratchFolder } from '../support/command.ts';

const FORMAT = {
  folder: 'notes',
  noun: 'note',
  version: 2,
  read(fields, version) {
    const text = version === 1 ? fields.words : fields.text;
    if (typeof text !== 'string') throw new Error('no text');
    return { text };
  },
};

function shelfIn(folder: string) {
  vi.stubEnv('STEPDOKU_DATA_DIR', folder);
  const warnings: string[] = [];
  const shelf = new Shelf(FORMAT, (message) => warnings.push(message));
  return {
    shelf,
    warnings,
    texts: () =>
      shelf
        .list()
        .map(({ data }) => data.text)
        .sort(),
  };
}

afterEach(() => vi.unstubAllEnvs());

it('keeps the work of two copies that go on from one file', () => {
  const { shelf, texts } = shelfIn(scratchFolder());
  const first = shelf.slot();
  first.save({ text: 'start' });
  const second = shelf.slot(first.id);
  expect(texts()).toEqual(['start']);
  second.save({ text: 'second' });
  first.save({ text: 'first' });
  expect(texts()).toEqual(['first', 'second']);
  second.discard();
  expect(texts()).toEqual(['first']);
});

it('opens an older file, and keeps and reports damaged and newer ones', () => {
  const folder = scratchFolder();
  const { shelf, warnings, texts } = shelfIn(folder);
  shelf.slot().save({ text: 'now' });
  const odd = {
    old: '{"version":1,"words":"old"}',
    newer: '{"version":3}',
    cut: '{"version":2,"te',
    wrong: '{"version":2}',
  };
  for (const [name, text] of Object.entries(odd)) writeFileSync(join(folder, 'notes', `${name}.json`), text);
  expect([texts(), texts()]).toEqual([
    ['now', 'old'],
    ['now', 'old'],
  ]);
  expect(warnings.map((message) => /damaged|newer/.exec(message)[0]).sort()).toEqual(['damaged', 'damaged', 'newer']);
  const kept = readdirSync(join(folder, 'notes')).map((name) => readFileSync(join(folder, 'notes', name), 'utf8'));
  expect(kept).toEqual(expect.arrayContaining(Object.values(odd)));
});

it('opens a file with a byte-order mark, and leaves other files alone', () => {
  const folder = scratchFolder();
  const { shelf, warnings, texts } = shelfIn(folder);
  shelf.slot().save({ text: 'plain' });
  const path = (name: string) => join(folder, 'notes', name);
  writeFileSync(path('marked.json'), '\ufeff{"version":2,"text":"marked"}');
  writeFileSync(path('mine.json.123'), '{"ver');
  utimesSync(path('mine.json.123'), 0, 0);
  expect([texts(), warnings]).toEqual([['marked', 'plain'], []]);
  expect(readdirSync(path('')).filter((name) => !name.endsWith('.json'))).toEqual(['mine.json.123']);
});

it('warns once of a folder that cannot be written', () => {
  const { shelf, warnings, texts } = shelfIn(join(scratchFolder({ file: '' }), 'file'));
  shelf.slot().save({ text: 'one' });
  shelf.slot().save({ text: 'two' });
  expect([texts(), warnings]).toEqual([[], [expect.stringContaining('cannot be written')]]);
});
