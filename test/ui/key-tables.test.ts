import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pagerKeys } from '../../src/ui/board/pager.tsx';
import { EDITOR_KEYS } from '../../src/ui/editor/keys.ts';
import { bind, keysShown, PLAN } from '../../src/ui/frame/keys.ts';
import { NOTE_KEYS } from '../../src/ui/frame/note.tsx';
import { COMMON_KEYS } from '../../src/ui/frame/screen.tsx';
import { PUZZLE_KEYS } from '../../src/ui/learn/chapter-puzzle.tsx';
import { DRILL_KEYS } from '../../src/ui/learn/drill.tsx';
import { LESSON_KEYS } from '../../src/ui/learn/lesson.tsx';
import { FINISH_KEYS } from '../../src/ui/play/finish.tsx';
import { GAME_KEYS } from '../../src/ui/play/keys.ts';
import { REVIEW_KEYS } from '../../src/ui/review/review.tsx';
import { SETTINGS_KEYS } from '../../src/ui/settings/settings.tsx';
import { CHAIN_KEYS } from '../../src/ui/stepper/chain.tsx';
import { STEPPER_KEYS } from '../../src/ui/stepper/keys.ts';
import { LOG_KEYS } from '../../src/ui/stepper/log.tsx';
import { OPEN_STEP_KEYS } from '../../src/ui/stepper/open-steps.tsx';
import { WALK_KEYS } from '../../src/ui/stepper/walk.tsx';
import { WHAT_IF_KEYS } from '../../src/ui/stepper/what-if.tsx';
import { WHY_KEYS } from '../../src/ui/stepper/why.tsx';

const TABLES = {
  PAGER_KEYS: pagerKeys('page'),
  ...{ COMMON_KEYS, NOTE_KEYS, STEPPER_KEYS, LOG_KEYS, WALK_KEYS, OPEN_STEP_KEYS, WHY_KEYS, CHAIN_KEYS, WHAT_IF_KEYS },
  ...{ GAME_KEYS, FINISH_KEYS, REVIEW_KEYS, DRILL_KEYS, LESSON_KEYS, PUZZLE_KEYS, EDITOR_KEYS },
};

const manual = (page) => readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8').replaceAll('`', '');

describe('a key means the same on every screen', () => {
  test('the plan gives no key two meanings', () => {
    const keys = Object.values(PLAN).flat();
    expect(keys).toEqual([...new Set(keys)]);
  });

  test.each(Object.entries(TABLES))('%s keeps to it', (_, table) => {
    const strays = table.filter(({ action, means = action, keys }) => keys.some((key) => !PLAN[means]?.includes(key)));
    expect(strays).toEqual([]);
  });

  test('and the manual has it', () => {
    const pages = manual('keys.md') + manual('playing.md');
    const editorOnly = ['shape', 'setting', 'insert', 'closeUp', 'convert'];
    const meanings = Object.keys(PLAN).filter((means) => !editorOnly.includes(means));
    expect(meanings.filter((means) => !pages.includes(`| ${keysShown(bind(means))} |`))).toEqual([]);
  });
});

test('the keys of the editor are in the manual', () => {
  for (const binding of EDITOR_KEYS) expect(manual('editor.md')).toContain(`| ${keysShown(binding)} |`);
});

test('the keys of the settings are in the manual', () => {
  for (const binding of SETTINGS_KEYS) expect(manual('settings.md')).toContain(`| ${keysShown(binding)} |`);
});
