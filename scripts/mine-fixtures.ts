// Writes fixtures/techniques/ID.json from the solves of a file of puzzles:
//   tsx scripts/mine-fixtures.ts PUZZLES ID[=TRUTHS]...      (TRUTHS as 3, or 2-5)
import { readFileSync, writeFileSync } from 'node:fs';
import { CATALOGUE, DEFAULT_PIPELINE } from '../src/catalogue.ts';
import { readText } from '../src/formats/read.ts';
import { fitting, nextStep } from '../src/solver/pipeline.ts';
import { named } from '../src/solver/selection.ts';
import { type Log, solve } from '../src/solver/solve.ts';
import { Budget } from '../src/step/budget.ts';
import { noteEffects } from '../src/step/notation.ts';
import { isSingleStep, type Step, type Technique } from '../src/step/technique.ts';
import { allOf, nearMiss } from './near-misses.ts';
import { storePosition, type TechniqueCases } from './technique-cases.ts';

const FINDS = 4;
const MISSES = 3;

/** Where the log itself uses the technique, or else the last position beyond singles at which it applies. */
function instanceIn(log: Log, technique: Technique): Step | undefined {
  if (fitting([technique], log.end.layout, true).length === 0) return undefined;
  const used = log.steps.find((step) => step.technique === technique);
  if (used) return used;
  for (const { board } of log.steps.filter((step) => !isSingleStep(step.technique)).reverse()) {
    const step = nextStep(board, [technique], new Budget());
    if (step) return step;
  }
  return undefined;
}

const [file, ...wanted] = process.argv.slice(2);
if (wanted.length === 0 || !wanted.every((item) => /^[^=]+(=\d+(-\d+)?)?$/.test(item))) {
  console.error('Usage: npx tsx scripts/mine-fixtures.ts PUZZLES ID[=TRUTHS]...   (TRUTHS as 3, or 2-5)');
  process.exit(2);
}
const jobs = wanted.map((item) => {
  const [id, truths] = item.split('=');
  const [least, most] = truths?.split('-').map(Number) ?? [];
  const cases: TechniqueCases = { truths: most ? [least, most] : least, finds: [], misses: [] };
  return { technique: named(CATALOGUE, id)[0], cases };
});
for (const { grid } of readText(readFileSync(file, 'utf8'))) {
  const open = jobs.filter(({ cases }) => cases.finds.length < FINDS || cases.misses.length < MISSES);
  if (open.length === 0) break;
  if (!grid) continue;
  const log = solve(grid, DEFAULT_PIPELINE);
  for (const { technique, cases } of open) {
    const step = instanceIn(log, technique);
    if (!step) continue;
    const effects = noteEffects(step.board.layout, step.finding);
    const all = allOf(step.board, technique);
    const find = { position: storePosition(step.board.toGrid()), effects, ...(all !== effects && { all }) };
    if (cases.finds.length < FINDS) cases.finds.push(find);
    const miss = cases.misses.length < MISSES ? nearMiss(step, effects) : undefined;
    if (miss) cases.misses.push(miss);
  }
}
for (const { technique, cases } of jobs) {
  console.error(`${technique.id}: ${cases.finds.length} finds, ${cases.misses.length} near misses`);
  const target = new URL(`../fixtures/techniques/${technique.id}.json`, import.meta.url);
  if (cases.finds.length > 0) writeFileSync(target, `${JSON.stringify(cases, null, 1)}\n`);
  if (cases.finds.length === 0 || cases.misses.length === 0) {
    console.error('  The tests need at least one of each. Give more puzzles in which it applies.');
    process.exitCode = 1;
  }
}
