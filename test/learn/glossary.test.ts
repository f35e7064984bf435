import { expect, test } from 'vitest';
import { course } from '../../src/learn/course.ts';
import { GLOSSARY, lookUp, TERMS } from '../../src/learn/glossary.ts';
import { lessonPages, subjectNamed, TAUGHT } from '../../src/learn/lesson.ts';

const topics = course().flatMap(({ topics }) => topics.filter(({ isPuzzle }) => !isPuzzle));
const ids = topics.map(({ id }) => id);

/** Words that are everyday English too, so that finding one says nothing. */
const EVERYDAY = ['place', 'see', 'line', 'extra', 'group', 'cover'];

function formOf(word: string) {
  const quoted = word.replace(/[+]/g, '\\$&');
  if (word === 'r4c3') return /\br\dc\d/;
  return /^\w/.test(word)
    ? new RegExp(`(?<![\\w-])${quoted}(e?s)?\\b`, word === word.toUpperCase() ? '' : 'i')
    : new RegExp(quoted);
}

/** All that a lesson's pages show in words, with their legends. */
async function textOf(id: string) {
  const { gist, scenes } = await lessonPages(subjectNamed(id));
  const said = scenes.flatMap(({ title, paragraphs, notation = '', picture }) => [
    title,
    notation,
    ...paragraphs.map((line) => line.text ?? line),
    ...(picture?.parts ?? []).map(({ label }) => label),
  ]);
  return [gist, ...said].join('\n');
}

function usedTooSoon(id: string, text: string) {
  const isLater = (lesson: string) => ids.indexOf(lesson) > ids.indexOf(id);
  const words = TERMS.filter(({ word, lesson }) => isLater(lesson) && !EVERYDAY.includes(word)).map(({ word }) => word);
  return words.filter((word) => formOf(word).test(text));
}

test('no lesson uses a word before the lesson that defines it, and that one does use it', async () => {
  const faults = [];
  for (const id of ids) {
    const text = await textOf(id);
    const unused = TERMS.filter(({ word, lesson }) => lesson === id && !formOf(word).test(text));
    faults.push(
      ...usedTooSoon(id, text).map((word) => `${id} uses "${word}"`),
      ...unused.map(({ word }) => `${id} lacks "${word}"`),
    );
  }
  expect(faults).toEqual([]);
  expect(ids).toEqual(expect.arrayContaining(TERMS.map(({ lesson }) => lesson)));
});

test('that check sees a word that comes too soon', () => {
  expect(usedTooSoon('pointing', 'These subsets see a strong link.')).toEqual(['subset', 'strong link']);
  expect(usedTooSoon('hidden-pair', 'This subset.')).toEqual([]);
});

test('the gist of a technique needs no word of the course', () => {
  const gists = topics.filter(({ level }) => level).map(({ gist }) => gist);
  const plain = ['region', 'cage'];
  expect(gists.flatMap((gist) => usedTooSoon('rules', gist)).filter((word) => !plain.includes(word))).toEqual([]);
  expect(gists.filter((gist) => gist.length > 140)).toEqual([]);
});

test('a gist, being the first hint, names no cell or house', () => {
  expect(TAUGHT.filter(({ lesson }) => /\br\dc\d|(row|column|box) \d/.test(lesson.gist))).toEqual([]);
});

test('a word is found as it is typed, and has one meaning', () => {
  expect(lookUp(' Boxes').map(({ word }) => word)).toEqual(['box']);
  expect(lookUp('link').map(({ word }) => word)).toEqual(['strong link', 'weak link']);
  expect(new Set(GLOSSARY.map(({ word }) => word)).size).toBe(GLOSSARY.length);
});
