import type { Command } from 'commander';
import { toTechniqueObject } from '../../library/technique-object.ts';
import { otherNamesOf } from '../../solver/names.ts';
import { named } from '../../solver/selection.ts';
import type { Technique } from '../../step/technique.ts';
import { capitalised, sayList } from '../../step/wording.ts';
import { addExamples, addJsonFlag } from '../flags.ts';
import { print } from '../output.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { style, wrapped } from '../text/style.ts';
import { asUsage } from '../usage-error.ts';

export function define(command: Command): void {
  command
    .description('list the techniques in the order they are tried')
    .argument('[name]', 'only those with this name, here or on other sites')
    .action(list);
  addPipelineFlags(addJsonFlag(command));
  addExamples(command, ['techniques', 'techniques y-wing', 'techniques --with fish --json']);
}

function about(technique: Technique): string {
  const others = otherNamesOf(technique);
  const lines = [technique.lesson.gist, ...(others.length > 0 ? [`Also called ${sayList(others, 'or')}.`] : [])];
  return `\n${technique.name}\n${wrapped(lines.join('\n'), '  ')}`;
}

async function list(wanted: string | undefined, flags: PipelineFlags & { json?: boolean }): Promise<void> {
  const { catalogue, techniques } = await pipelineOf(flags);
  const offered = flags.techniques ? techniques : catalogue;
  const listed = wanted === undefined ? offered : await asUsage(() => named(offered, wanted));
  const records = listed.map((technique) => toTechniqueObject(technique, techniques.includes(technique)));
  if (flags.json) {
    print(records.map((record) => JSON.stringify(record)).join('\n'));
    return;
  }
  const rows = [
    ['id', 'name', 'family', 'level', 'score', 'use'].map(capitalised),
    ...records.map(({ id, name, family, level, score, enabled }) => [
      id,
      name,
      family,
      level,
      String(score),
      enabled ? 'on' : 'off',
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [header, ...lines] = rows.map((row) =>
    row
      .map((cell, column) => (column === 4 ? cell.padStart(widths[column]) : cell.padEnd(widths[column])))
      .join('  ')
      .trimEnd(),
  );
  print([style.bold(header), ...lines.map((line, at) => (records[at].enabled ? line : style.dim(line)))].join('\n'));
  if (wanted !== undefined) print(listed.map(about).join('\n'));
}
