import type { Command } from 'commander';
import { printable } from '../../formats/printable.ts';
import { GLOSSARY, type GlossaryEntry, lookUp } from '../../learn/glossary.ts';
import { addExamples } from '../flags.ts';
import { print } from '../output.ts';
import { style, wrapped } from '../text/style.ts';
import { UsageError } from '../usage-error.ts';

export function define(command: Command): void {
  command
    .description('explain the words that lessons and steps use')
    .argument('[word...]', 'the word to look up, or the name of a technique')
    .action(glossary);
  addExamples(command, ['glossary', 'glossary strong link', 'glossary y-wing']);
}

async function techniquesNamed(name: string): Promise<GlossaryEntry[]> {
  const [{ CATALOGUE }, { techniquesCalled }] = await Promise.all([
    import('../../catalogue.ts'),
    import('../../solver/names.ts'),
  ]);
  return techniquesCalled(CATALOGUE, name).map(({ id, name, lesson }) => ({
    word: name,
    meaning: lesson.gist,
    lesson: id,
  }));
}

function entryText({ word, meaning, lesson }: GlossaryEntry): string {
  return `${style.bold(word)}${lesson ? style.dim(`  (stepdoku learn ${lesson})`) : ''}\n${wrapped(meaning, '  ')}`;
}

async function glossary(words: readonly string[]): Promise<void> {
  const wanted = words.join(' ');
  const listed = wanted ? lookUp(wanted) : GLOSSARY;
  const entries = listed.length > 0 ? listed : await techniquesNamed(wanted);
  if (entries.length === 0)
    throw new UsageError(`The glossary has no "${printable(wanted)}". \`stepdoku glossary\` prints all of it.`);
  print(entries.map(entryText).join('\n'));
}
