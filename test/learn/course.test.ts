import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REFERENCE, techniqueReference } from '../../scripts/technique-reference.ts';
import { CATALOGUE } from '../../src/catalogue.ts';
import { Board } from '../../src/grid/board.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { course, PRIMERS } from '../../src/learn/course.ts';
import { lessonPages, subjectNamed, TAUGHT } from '../../src/learn/lesson.ts';
import { examine } from '../../src/solver/examine.ts';

const topics = course().flatMap(({ topics, track }) => topics.map((topic) => ({ ...topic, track })));
const ids = topics.map(({ id }) => id);

describe('the course', () => {
  test('has every technique and primer once', () => {
    expect(ids.toSorted()).toEqual([...CATALOGUE, ...PRIMERS].map(({ id }) => id).sort());
  });

  test('puts each lesson after those it builds on, which rules out unknown ids and cycles', () => {
    for (const [at, { id, buildsOn }] of topics.entries()) {
      expect(ids.slice(0, at), id).toEqual(expect.arrayContaining([...buildsOn]));
    }
    for (const { id, lesson } of TAUGHT) expect(ids, id).toEqual(expect.arrayContaining([...lesson.buildsOn]));
  });

  test('leads from the rules to forcing nets on its main path', () => {
    const main = topics.filter(({ track }) => track === 'main').map(({ id }) => id);
    expect(main[0]).toBe('rules');
    expect(main).toEqual(expect.arrayContaining(['x-wing', 'aic', 'forcing-net']));
    expect(CATALOGUE.filter(({ id, optional }) => optional && main.includes(id))).toEqual([]);
  });

  test('teaches strong links before any lesson speaks of them', () => {
    const earlier = CATALOGUE.filter(({ id }) => ids.indexOf(id) < ids.indexOf('links'));
    expect(earlier.filter(({ lesson }) => /strong link/i.test(JSON.stringify(lesson))).map(({ id }) => id)).toEqual([]);
  });

  test('matches the technique reference (if not: npx tsx scripts/technique-reference.ts)', () => {
    expect(readFileSync(REFERENCE, 'utf8')).toBe(techniqueReference());
  });
});

test.each(TAUGHT.map((technique) => [technique.id, technique] as const))(
  '%s has a whole lesson, with an example that holds its conclusion back to the end',
  async (_, technique) => {
    const { sections, scenes, example } = await lessonPages(technique);
    expect(sections.length).toBeGreaterThanOrEqual(4);
    expect(example?.step.technique).toBe(technique.id);
    expect(scenes[0].picture).toBeUndefined();
    expect(scenes.map(({ effects }) => effects !== undefined).indexOf(true)).toBe(scenes.length - 1);
    expect(scenes.filter(({ link }) => link !== undefined)).toHaveLength(example?.step.picture.walk?.length ?? 0);
    const said = scenes.flatMap(({ paragraphs }) => paragraphs).join(' ');
    expect(said).not.toMatch(/undefined|: \./);
    expect(example.step.explanation.split('\n').filter((line) => !said.includes(line))).toEqual([]);
  },
);

test.each(PRIMERS.map((primer) => [primer.id, primer] as const))('%s draws only what is so', (_, primer) => {
  for (const { grid, picture, effects } of primer.scenes()) {
    const board = Board.of(grid);
    const { solution } = examine(grid);
    const { placements = [], eliminations = [] } = effects ?? {};
    const parts = picture?.parts ?? [];
    const drawn = [...parts.flatMap(({ candidates = [] }) => candidates), ...placements, ...eliminations];
    const isTrue = (item: number) => solution[cellOf(item)] === digitOf(item);
    expect(drawn.filter((item) => !board.has(cellOf(item), digitOf(item)))).toEqual([]);
    expect(parts.flatMap(({ houses = [], cells = [] }) => [...houses, ...cells])).not.toContain(-1);
    expect([placements.every(isTrue), eliminations.some(isTrue)]).toEqual([true, false]);
  }
});

describe('finding a lesson', () => {
  test.each([
    ['X Wing', 'x-wing'],
    ['BUG+1', 'bug-plus-one'],
    ['nishio', 'nishio'],
    ['fish', 'x-wing'],
    ['cross hatching', 'hidden-single'],
    ['locked candidates', 'pointing'],
    ['m-wing', 'aic'],
  ])('takes %s', (name, id) => expect(subjectNamed(name).id).toBe(id));

  test.each([
    ['swordfsh', 'Did you mean swordfish?'],
    ['nice lop', 'Did you mean Nice Loop?'],
    ['qqq', '"qqq". `stepdoku learn --list`'],
  ])('advises on %s', (name, advice) => expect(() => subjectNamed(name)).toThrow(advice));

  test("gives a plug-in's lesson the step at hand as its example", async () => {
    const { example } = await lessonPages(subjectNamed('x-wing'));
    const plugin = { ...CATALOGUE[0], id: 'twins' };
    const pages = await lessonPages(subjectNamed('twins', [plugin]), example);
    expect(pages).toMatchObject({ id: 'twins', hasDrills: false, example, next: undefined });
  });
});

test.each([
  ['full-house', /It lies in (row|column|box) \d\./],
  ['w-wing', /One of r\dc\d and r\dc\d is \d\./],
  ['unique-rectangle-4', /The \d is locked in (row|column|box) \d/],
])('tells the parts of the %s example in whole sentences', async (id, sentence) => {
  expect(JSON.stringify(await lessonPages(subjectNamed(id)))).toMatch(sentence);
});
