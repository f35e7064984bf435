import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REFERENCE, techniqueReference } from '../../scripts/technique-reference.ts';
import { CATALOGUE } from '../../src/catalogue.ts';
import { Board } from '../../src/grid/board.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { isPuzzleId } from '../../src/learn/chapters.ts';
import { course, PRIMERS } from '../../src/learn/course.ts';
import { lessonPages, subjectNamed, TAUGHT } from '../../src/learn/lesson.ts';
import { topicCalled } from '../../src/learn/outline.ts';
import { examine } from '../../src/solver/examine.ts';
import { sayPart } from '../../src/step/explained.ts';

const topics = course().flatMap(({ topics, track }) => topics.map((topic) => ({ ...topic, track })));
const ids = topics.map(({ id }) => id);

describe('the course', () => {
  test('has every technique and primer once', () => {
    expect(ids.filter((id) => !isPuzzleId(id)).sort()).toEqual([...CATALOGUE, ...PRIMERS].map(({ id }) => id).sort());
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

  test('teaches hidden singles before pencil marks and naked singles, and ends each chapter with a puzzle', () => {
    expect(ids.slice(2, 7)).toEqual(['full-house', 'hidden-single', 'candidates', 'naked-single', 'singles-puzzle']);
    expect(course().filter(({ topics }) => !topics.at(-1).isPuzzle)).toEqual([]);
  });

  test.each([
    ['Y wing', 'xy-wing'],
    ['x-wing', 'x-wing'],
    ['box/line', 'claiming'],
    ['sword', 'swordfish'],
    [' ', undefined],
  ])('is searched for "%s"', (text, id) => expect(topicCalled(topics, text)?.id).toBe(id));

  test('matches the technique reference (if not: npx tsx scripts/technique-reference.ts)', () => {
    expect(readFileSync(REFERENCE, 'utf8')).toBe(techniqueReference());
  });
});

test.each(TAUGHT.map((technique) => [technique.id, technique] as const))(
  '%s opens on a picture that fits its words, and works the whole of it through',
  async (_, technique) => {
    const { scenes, example } = await lessonPages(technique);
    const { grid, step } = example;
    expect(step.technique).toBe(technique.id);
    expect(scenes[0]).toMatchObject({ grid, picture: step.picture });
    const said = scenes.flatMap(({ paragraphs }) => paragraphs.map((line) => line.text ?? line)).join(' ');
    const { idea, why, spot, mistake, along } = technique.lesson;
    const { opening, lines, closing } = step.words;
    const whole = [idea, why, spot, mistake, ...[...opening, ...lines, ...closing].map(({ text }) => text)];
    expect(whole.filter((text) => !said.includes(text))).toEqual([]);
    expect(said).not.toMatch(/undefined|: \.|It lies in/);
    // A part that gets a page needs a sentence of its own, not the one that is made from its label.
    const made = step.picture.parts.map((part) => sayPart(layoutOf(grid.rules), part));
    expect(made.filter((sentence) => said.includes(sentence))).toEqual([]);

    // A lesson that lets rows and columns swap speaks of one kind first, and its example must show that kind.
    const [spoken] = /Rows and columns can swap/.test(idea)
      ? /row|column/.exec(idea.replace(/In some box.*?\./, ''))
      : [along];
    const houses = step.proof?.flatMap((truth) => truth.house?.[0] ?? []) ?? [];
    if (spoken)
      expect(houses.filter((kind) => kind !== 'b' || spoken === 'box').join('')).toMatch(new RegExp(`^${spoken[0]}+$`));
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
