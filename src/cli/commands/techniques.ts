import type { Command } from 'commander';
import { capitalised } from '../../step/wording.ts';
import { addExamples, addJsonFlag } from '../flags.ts';
import { print } from '../output.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { style } from '../text/style.ts';

export function define(command: Command): void {
  command.description('list the techniques in the order they are tried').action(list);
  addPipelineFlags(addJsonFlag(command));
  addExamples(command, ['techniques', 'techniques --with fish --json']);
}

async function list(flags: PipelineFlags & { json?: boolean }): Promise<void> {
  const { catalogue, techniques } = await pipelineOf(flags);
  const listed = flags.techniques ? techniques : catalogue;
  const records = listed.map((technique) => {
    const { id, name, family, level, score, optional, needs = [] } = technique;
    return { id, name, family, level, score, default: !optional, enabled: techniques.includes(technique), needs };
  });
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
  print([style.bold(header), ...lines.map((line) => (line.endsWith('off') ? style.dim(line) : line))].join('\n'));
}
