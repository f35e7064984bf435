// npm run bench -- FOLDER [--runs N] [--only PART,...] [--rows WORD]
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { batches, jobs, million } from './batches.ts';
import { limits } from './limits.ts';
import type { Bench, Part, Row } from './measure.ts';
import { pictures } from './pictures.ts';
import { release } from './release.ts';
import { review } from './review.ts';
import { pages, start } from './start.ts';
import { screens } from './ui.ts';

/** `million` takes some minutes by itself, so it runs only when it is named. */
const PARTS: Record<string, Part> = {
  release,
  batches,
  jobs,
  start,
  screens,
  review,
  pictures,
  limits,
  pages,
  million,
};
const USUAL = Object.keys(PARTS).filter((name) => name !== 'million');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: USUAL.join() },
    rows: { type: 'string', default: '' },
  },
});
const [folder = ''] = positionals;
const [chosen, runs] = [values.only.split(','), Number(values.runs)];
if (!existsSync(join(folder, 'puzzles')) || !(runs >= 1) || chosen.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error('Usage: npm run bench -- REFERENCE_FOLDER [--runs N] [--only PART,...] [--rows WORD]');
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}. --rows picks among the batches.`);
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'stepdoku-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const bench: Bench = {
  runs,
  word: values.rows,
  path: (name) => join(folder, name),
  lines: (name) => readFileSync(join(folder, name), 'utf8').trimEnd().split('\n'),
  write(name, text) {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  },
};

function print({ work, seconds, megabytes, figure = '', limit = '', met = true }: Row): void {
  const cells = [
    work.padEnd(52),
    (seconds ? `${seconds.toFixed(3)} s` : '').padStart(10),
    (megabytes ? `${Math.round(megabytes)} MB` : '').padStart(8),
    figure.padStart(15),
  ];
  console.log(`${cells.join('')}   ${limit}${met ? '' : '   SHORT'}`.trimEnd());
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}; whole processes, by the clock`);
const rows: Row[] = [];
for (const name of chosen) {
  console.log(`\n${name}`);
  for await (const row of PARTS[name](bench)) {
    rows.push(row);
    print(row);
  }
}
const short = rows.filter(({ met }) => met === false).length;
console.log(`\nbench: ${rows.filter(({ met }) => met).length} within their limits, ${short} short`);
process.exitCode = short > 0 ? 1 : 0;
