// npm run conformance -- FOLDER [--full] [--only CHECK,...] [--verbose]
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Check, Reference, type Row } from './check.ts';

const NOTES_SHOWN = 12;

const flag = { type: 'boolean' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { full: flag, quick: flag, verbose: flag, only: { type: 'string' } },
});
const [folder] = positionals;
if (!folder || !existsSync(join(folder, 'techniques.tsv'))) {
  console.error('Usage: npm run conformance -- REFERENCE_FOLDER [--quick | --full] [--only CHECK,...] [--verbose]');
  process.exit(2);
}

const reference = new Reference(folder, values.full ?? false);
const print = (...cells: string[]) =>
  console.log(`${cells[0].padEnd(6)}${cells[1].padEnd(62)} ${cells[2].padEnd(26)} ${cells[3]}`);
const rows: Row[] = [];
print('', `Check (${reference.full ? 'full' : 'quick'} run)`, 'Measured', 'Target');
const names = readdirSync(new URL('checks', import.meta.url)).map((file) => basename(file, '.ts'));
for (const name of values.only?.split(',') ?? names.sort()) {
  const check: Check = (await import(`./checks/${name}.ts`)).default;
  for await (const row of check(reference)) {
    rows.push(row);
    print(row.met ? 'ok' : 'SHORT', row.name, row.measured, row.target);
  }
}
for (const { name, notes = [] } of rows.filter((row) => row.notes?.length)) {
  const shown = values.verbose ? notes : notes.slice(0, NOTES_SHOWN);
  console.log(`\n${name}:\n${shown.map((note) => `  ${note}`).join('\n')}`);
  if (shown.length < notes.length) console.log(`  and ${notes.length - shown.length} more (--verbose shows all)`);
}
const short = rows.filter((row) => !row.met).length;
console.log(`\nconformance: ${rows.length - short} passed, ${short} failed`);
process.exitCode = short > 0 || rows.length === 0 ? 1 : 0;
