import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { keysShown } from '../../src/ui/frame/bindings.ts';
import { NOTE_KEYS } from '../../src/ui/frame/note.tsx';
import { COLLECTION_KEYS } from '../../src/ui/home/collection.tsx';
import { EDITOR_KEYS } from '../../src/ui/home/editor-keys.ts';
import { STEPPER_KEYS } from '../../src/ui/stepper/keys.ts';
import { OPEN_STEP_KEYS } from '../../src/ui/stepper/open-steps.tsx';
import { WALK_KEYS } from '../../src/ui/stepper/walk.tsx';
import { WHY_KEYS } from '../../src/ui/stepper/why.tsx';

describe.each(Object.entries({ STEPPER_KEYS, WALK_KEYS, OPEN_STEP_KEYS, WHY_KEYS, EDITOR_KEYS, COLLECTION_KEYS }))(
  '%s',
  (_, table) => {
    test('gives no key two meanings', () => {
      const keys = [...table, ...NOTE_KEYS].flatMap(({ keys }) => keys);
      expect(keys).toEqual([...new Set(keys)]);
    });

    test('is in the manual', () => {
      const manual = readFileSync(new URL('../../docs/keys.md', import.meta.url), 'utf8').replaceAll('`', '');
      for (const binding of table) expect(manual).toContain(`| ${keysShown(binding)} |`);
    });
  },
);
