// Usage: npx tsx scripts/write-golden-texts.ts [ID...]
// Words the steps of fixtures/explanations/ID.txt afresh, for these techniques or for all. A technique with no file yet,
// or whose steps are no longer found, gets one case of each title from its fixtures. To add a case, write its
// `position:` and `step:` lines and a blank one. Each changed text is printed under its pencil marks: read it
// against them before you commit it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { writePuzzle } from '../src/formats/write.ts';
import type { Technique } from '../src/step/technique.ts';
import {
  type GoldenText,
  goldenFile,
  pinnedStep,
  readGoldenTexts,
  textOf,
  WORDED,
  writeGoldenText,
} from './golden-texts.ts';
import { loadPosition } from './technique-cases.ts';

type Case = Omit<GoldenText, 'text'> & { readonly technique?: string; readonly text?: string };

function worded(technique: Technique, cases: readonly Case[]): GoldenText[] {
  return cases.flatMap(({ position, effects, text = '' }) => {
    const step = pinnedStep(technique, { position, effects, text });
    if (!step) console.error(`${technique.id} no longer finds ${effects}, so that text is dropped.`);
    if (step && textOf(step) !== text)
      console.log(`${writePuzzle(loadPosition(position), 'pencilmarks')}\n${textOf(step)}`);
    return step ? [{ position, effects, text: textOf(step) }] : [];
  });
}

function fixtureCases(id: string): Case[] {
  const own = new URL(`../fixtures/techniques/${id}.json`, import.meta.url);
  if (existsSync(own)) return JSON.parse(readFileSync(own, 'utf8')).finds;
  const preset: Case[] = JSON.parse(readFileSync(new URL('../fixtures/explainer.json', import.meta.url), 'utf8')).steps;
  return preset.filter(({ technique }) => technique === id);
}

/** The shortest text of each title, whatever its digits. */
function oneOfEachTitle(texts: readonly GoldenText[]): GoldenText[] {
  const longestFirst = texts.toSorted((a, b) => b.text.length - a.text.length);
  return [
    ...new Map(longestFirst.map((golden) => [golden.text.split('\n')[0].replace(/ (on|in) .*/, ''), golden])).values(),
  ];
}

const ids = process.argv.slice(2);
const unknown = ids.find((id) => !WORDED.some((technique) => technique.id === id));
if (unknown) throw new Error(`There is no technique ${unknown}.`);
for (const technique of WORDED.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  const kept = worded(technique, readGoldenTexts(technique.id));
  const texts = kept.length > 0 ? kept : oneOfEachTitle(worded(technique, fixtureCases(technique.id)));
  writeFileSync(goldenFile(technique.id), texts.map(writeGoldenText).join('\n'));
}
