import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REFERENCE, techniqueReference } from '../../scripts/technique-reference.ts';
import { CATALOGUE } from '../../src/catalogue.ts';
import { Board } from '../../src/grid/board.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { isPuzzleId, topicCalled } from '../../src/learn/chapters.ts';
import { course, PRIMERS } from '../../src/learn/course.ts';
import { textOf } from '../../src/learn/example.ts';
import { lessonPages, subjectNamed, TAUGHT } from '../../src/learn/lesson.ts';
import { examine } from '../../src/solver/examine.ts';
import { sayPart } from '../../src/step/explained.ts';
import { markingOf, stopsAlong } from '../../src/step/marking.ts';
import { legendOf } from '../../src/ui/board/legend.ts';
import { layOutNote } from '../../src/ui/frame/note.tsx';
import { createTheme } from '../../src/ui/theme.ts';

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
    expect(ids.slice(2, 7)).toEqual(['full-house', 'hidden-single', 'scanning', 'candidates', 'naked-single']);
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
    // The gist is told again in the example's own terms.
    expect(scenes[0].paragraphs.slice(0, 2)).toEqual([
      technique.lesson.gist,
      expect.stringContaining(step.words.conclusion),
    ]);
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

test('a Snyder mark in a lesson is one of just two places in its box', () => {
  const [{ grid, drawings }] = subjectNamed('snyder').scenes();
  const marked = layoutOf(grid.rules).nameOf.filter((_, cell) => drawings.snyder[cell]);
  expect(marked).toEqual(['r3c4', 'r3c6', 'r5c6', 'r6c6', 'r7c8', 'r8c8']);
});

test('a chain has order letters, and a wing that forks at its pivot has none', async () => {
  const lettersOf = async (id) => stopsAlong((await lessonPages(subjectNamed(id))).example.step.picture).length;
  expect(await Promise.all(['w-wing', 'xy-wing', 'xyz-wing'].map(lettersOf))).toEqual([4, 0, 0]);
});

const beginning = course()
  .slice(0, 4)
  .flatMap(({ topics }) => topics.filter(({ isPuzzle }) => !isPuzzle));

test.each(beginning.map(({ id }) => id))(
  '%s needs no scrolling at 80x24, and marks each cell that it names',
  async (id) => {
    const { scenes } = await lessonPages(subjectNamed(id));
    expect(scenes.length).toBeLessThanOrEqual(id === 'full-house' ? 3 : 6);
    for (const scene of scenes) {
      const { title, paragraphs, notation, grid, picture, effects } = scene;
      const legend = legendOf(scene, createTheme({ scheme: 'dark' }));
      const { lines, page } = layOutNote({ title, paragraphs, formula: notation }, legend, { columns: 78, rows: 9 }, 9);
      expect(lines.length, title).toBeLessThanOrEqual(page);
      const layout = layoutOf(grid.rules);
      const { cells, candidates } = markingOf(layout, picture, effects);
      const shown = [...cells.keys(), ...[...candidates.keys()].map(cellOf)].map((cell) => layout.nameOf[cell]);
      const named =
        paragraphs
          .map(textOf)
          .join(' ')
          .match(/\br\dc\d\b/g) ?? [];
      expect(shown, title).toEqual(expect.arrayContaining(named));
    }
  },
);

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
