// Writes docs/techniques.md from the catalogue:  tsx scripts/technique-reference.ts
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CATALOGUE } from '../src/catalogue.ts';
import { course } from '../src/learn/course.ts';
import { sectionsOf, TAUGHT } from '../src/learn/lesson.ts';
import type { Technique } from '../src/step/technique.ts';
import { sayList } from '../src/step/wording.ts';

export const REFERENCE: URL = new URL('../docs/techniques.md', import.meta.url);

const INTRODUCTION = `# Techniques

<!-- Written by scripts/technique-reference.ts from the catalogue. Edit the lesson in the technique's own file. -->

The table is in the order that the solver tries them. One that is off runs with \`--with ID\`. "Needs" is what the
puzzle must have: \`unique\` is one solution, \`bands\` is 3x3 boxes, and \`variant\` is diagonals, regions or cages.
\`stepdoku learn ID\` adds a worked example and drills to each lesson below; see [learning](learning.md).`;

function escaped(text: string): string {
  return text.replace(/[*_<]/g, '\\$&');
}

function link({ name }: Technique): string {
  return `[${name}](#${name
    .toLowerCase()
    .replace(/[^a-z0-9 -]/g, '')
    .replaceAll(' ', '-')})`;
}

function tableRow(technique: Technique): string {
  const { id, family, level, score, optional, needs = [] } = technique;
  return `| ${[link(technique), `\`${id}\``, family, level, score, optional ? 'off' : 'on', needs.join(', ')].join(' | ')} |`;
}

function entry({ id, name, lesson }: Technique): string {
  const grounds = TAUGHT.filter((other) => lesson.buildsOn.includes(other.id)).map(link);
  const sections = sectionsOf(lesson).map(({ heading, text }) => `**${heading}.** ${escaped(text)}`);
  return [
    `### ${name}`,
    `\`${id}\`${grounds.length > 0 ? `. Builds on ${grounds.join(', ')}.` : ''}`,
    `${escaped(lesson.gist)}${lesson.otherNames ? ` Also called ${sayList(lesson.otherNames, 'or')}.` : ''}`,
    ...sections,
  ].join('\n\n');
}

export function techniqueReference(): string {
  const header = ['| Technique | Id | Family | Level | Score | Default | Needs |', `|${' --- |'.repeat(7)}`];
  const chapters = course().flatMap((chapter) => [
    `## ${chapter.heading}`,
    ...chapter.topics.flatMap((topic) => CATALOGUE.filter(({ id }) => id === topic.id)).map(entry),
  ]);
  const preset = TAUGHT.filter((technique) => !CATALOGUE.includes(technique)).map(entry);
  const table = [...header, ...CATALOGUE.map(tableRow)].join('\n');
  return `${[INTRODUCTION, table, ...chapters, '## Only under `--preset se`', ...preset].join('\n\n')}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE, techniqueReference());
