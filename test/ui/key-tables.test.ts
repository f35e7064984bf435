import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { keysShown } from '../../src/ui/frame/bindings.ts';
import { NOTE_KEYS } from '../../src/ui/frame/note.tsx';
import { COLLECTION_KEYS } from '../../src/ui/home/collection.tsx';
import { EDITOR_KEYS } from '../../src/ui/home/editor-keys.ts';
import { SETTINGS_KEYS } from '../../src/ui/settings/settings.tsx';
import { CHAIN_KEYS } from '../../src/ui/stepper/chain.tsx';
import { STEPPER_KEYS } from '../../src/ui/stepper/keys.ts';
import { OPEN_STEP_KEYS } from '../../src/ui/stepper/open-steps.tsx';
import { WALK_KEYS } from '../../src/ui/stepper/walk.tsx';
import { WHAT_IF_KEYS } from '../../src/ui/stepper/what-if.tsx';
import { WHY_KEYS } from '../../src/ui/stepper/why.tsx';

const BESIDE_A_BOARD = {
  STEPPER_KEYS,
  WALK_KEYS,
  OPEN_STEP_KEYS,
  WHY_KEYS,
  CHAIN_KEYS,
  WHAT_IF_KEYS,
  EDITOR_KEYS,
  COLLECTION_KEYS,
};

function expectListed(table, page) {
  const manual = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8').replaceAll('`', '');
  for (const binding of table) expect(manual).toContain(`| ${keysShown(binding)} |`);
}

describe.each(Object.entries(BESIDE_A_BOARD))('%s', (_, table) => {
  test('gives no key two meanings', () => {
    const keys = [...table, ...NOTE_KEYS].flatMap(({ keys }) => keys);
    expect(keys).toEqual([...new Set(keys)]);
  });

  test('is in the manual', () => expectListed(table, 'keys.md'));
});

test('the keys of the settings are in the manual', () => expectListed(SETTINGS_KEYS, 'settings.md'));
