import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Progress } from '../../src/learn/progress.ts';
import { linesOf, skillSections } from '../../src/learn/skills.ts';
import { ProgressStore } from '../../src/system/progress-store.ts';
import { scratchFolder } from '../support/command.ts';
import { gameOf } from './game/games.ts';

const topic = (id: string) => ({ id, name: id, idea: '', buildsOn: [], hasDrills: true });
const WING = topic('x-wing');
const day = (number: number, hour = 12) => new Date(2026, 2, number, hour);

/** From entries such as `unaided@3`. */
function progressOn(now: Date, story: string) {
  const drills = story.split(' ').map((entry) => {
    const [outcome, number] = entry.split('@');
    return { id: WING.id, outcome, at: day(Number(number)).toISOString() };
  });
  return new Progress({ lessons: [], drills, games: [], times: [] }, now);
}

test.each([
  ['unaided@1 unaided@1 unaided@1', '●●●', 2],
  ['unaided@1 unaided@2', '●●○', 5],
  ['unaided@1 unaided@2 unaided@5', '●●●', 12],
  ['unaided@1 unaided@2 unaided@3 unaided@4', '●●●', 5],
  ['unaided@1 unaided@2 unaided@5 missed@6', '●●○', 6],
  ['unaided@1 unaided@2 shown@5 unaided@5', '●●○', 6],
  ['unaided@1 unaided@2 hinted@3', '●●○', 4],
  ['hinted@1', '○○○', 2],
])('%s earns %s and is next due on day %i', (story, dots, due) => {
  expect(progressOn(day(due), story).dots(WING.id)).toBe(dots);
  expect([day(due - 1, 23), day(due, 0)].map((now) => progressOn(now, story).isDue(WING))).toEqual([false, true]);
});

describe('the store', () => {
  afterEach(() => vi.unstubAllEnvs());

  function dataFolder(files: Record<string, string> = {}) {
    const root = scratchFolder();
    vi.stubEnv('STEPDOKU_DATA_DIR', root);
    mkdirSync(join(root, 'progress'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(root, 'progress', name), text);
    return join(root, 'progress');
  }

  test('opens a file of format 1, and reviews the weakest first', () => {
    dataFolder({ 'run.json': readFileSync(new URL('../../fixtures/stored/progress-1.json', import.meta.url), 'utf8') });
    const progress = new ProgressStore().progress(day(20));
    expect(progress.of('x-wing')).toMatchObject({ isRead: true, drills: { tried: 3, unaided: 2 }, points: 2 });
    expect(progress.review(['x-wing', 'swordfish', 'jellyfish'].map(topic)).map(({ id }) => id)).toEqual([
      'swordfish',
      'x-wing',
    ]);
  });

  test('loses nothing between two copies, and counts nothing twice', () => {
    dataFolder();
    const [one, other] = [new ProgressStore(), new ProgressStore()];
    one.recordDrill(WING.id, 'unaided', day(1, 9));
    other.recordDrill(WING.id, 'missed', day(1, 10));
    one.recordDrill(WING.id, 'unaided', day(1, 11));
    one.refresh();
    for (const store of [one, new ProgressStore()]) {
      expect(store.progress(day(1)).of(WING.id)).toMatchObject({ drills: { tried: 3 }, points: 1 });
    }
  });

  test('counts a game once, whichever copy reviews it, and a hint before any unaided use', () => {
    dataFolder();
    const game = { ...gameOf(), level: 'easy', milliseconds: 61_000, hints: [{ technique: WING.id }] };
    const [one, other] = [new ProgressStore(), new ProgressStore()];
    one.recordGame(game, [], day(1));
    for (const store of [one, other, one]) {
      store.recordGame(game, [WING.id, 'pointing'], day(2));
      store.recordTime(game, 'Classic 9x9', day(2));
    }
    const progress = new ProgressStore().progress(day(2));
    expect(progress.of('pointing')).toMatchObject({ games: { tried: 1, unaided: 1 }, points: 1 });
    expect(progress.of(WING.id)).toMatchObject({ games: { tried: 1, unaided: 0 }, points: 0 });
    const topics = ['pointing', WING.id].map(topic);
    expect([progress.review(topics), progress.weakest(topics)]).toEqual([[WING], WING]);
    expect(skillSections(progress, topics).flatMap(linesOf)).toEqual([
      'Review x-wing.',
      'Play a puzzle that needs x-wing.',
      'Go on with the course: pointing.',
      'x-wing    ○○○  due now     0/1 games unaided',
      'pointing  ●○○  tomorrow    1/1 games unaided',
      'Easy classic 9x9  1 game  usually 1:01  last 1:01',
    ]);
  });

  test.each([
    ['{"version":1,"lessons":[],"drills":[{"id":"aic","at":"yesterday","outcome":"unaided"}]}', /damaged/],
    ['{"version":2}', /newer/],
  ])('keeps and reports %s', (text, warning) => {
    const folder = dataFolder({ 'run.json': text });
    const store = new ProgressStore();
    store.recordLesson('rules', day(1));
    expect(store.takeWarnings()).toEqual([expect.stringMatching(warning)]);
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toContain(text);
  });

  test('warns once and goes on where nothing can be written', () => {
    vi.stubEnv('STEPDOKU_DATA_DIR', join(scratchFolder({ file: '' }), 'file'));
    const store = new ProgressStore();
    for (const hour of [9, 10]) store.recordDrill(WING.id, 'unaided', day(1, hour));
    expect(store.takeWarnings()).toHaveLength(1);
    expect(store.progress(day(1)).dots(WING.id)).toBe('●●○');
  });
});
