// npm run bench -- FOLDER [--runs N] [--only WORD] [--memory]
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BIN } from '../support/bin.ts';
import { bestInRounds, type Measure, timed, timedStepdoku } from './measure.ts';
import { timeFirstFrames, timeKeys } from './ui.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    memory: { type: 'boolean' },
  },
});
const set = (name: string) => join(positionals[0] ?? '', 'puzzles', `${name}.txt`);
if (!existsSync(set('top1465'))) {
  console.error('Usage: npm run bench -- REFERENCE_FOLDER [--runs N] [--only WORD] [--memory]');
  process.exit(2);
}
const runs = Number(values.runs);
const scratch = mkdtempSync(join(tmpdir(), 'stepdoku-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

function repeated(name: string, times: number): string {
  const file = join(scratch, `${name}-${times}.txt`);
  writeFileSync(file, readFileSync(set(name), 'utf8').repeat(times));
  return file;
}

function row(work: string, { seconds, megabytes }: Measure, figure: string, target = '', met = true) {
  const cells = [
    work.padEnd(44),
    `${seconds.toFixed(3)} s`.padStart(10),
    (megabytes ? `${Math.round(megabytes)} MB` : '').padStart(8),
    figure.padStart(10),
  ];
  console.log(`${cells.join('')}   ${target}${met ? '' : '   SHORT'}`.trimEnd());
}

function measureQ(): Measure {
  try {
    return timed('qqwing', ['--solve', '--count-solutions', '--one-line'], set('top1465'));
  } catch {
    console.error('The bench measures against qqwing, which did not run. On Debian: apt-get install qqwing');
    process.exit(2);
  }
}

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}; whole process, best of ${runs}\n`,
);

const hodoku = ['rate', '--scale', 'hodoku'];
const WORKLOADS: [string, string[], number?][] = [
  ['rate --scale hodoku, everyday', [...hodoku, set('everyday')], 1],
  ['rate --scale hodoku, 17-clue', [...hodoku, set('17-clue')]],
  ['rate --scale hodoku, top1465', [...hodoku, set('top1465')], 10],
  ['rate --scale se, se-mixed', ['rate', '--scale', 'se', set('se-mixed')], 0.8],
  ['rate --scale se, se-hard', ['rate', '--scale', 'se', set('se-hard')], 2.4],
  ['rate --scale se, nested', ['rate', '--scale', 'se', join(positionals[0], 'nested', 'timing.txt')], 18],
  ['rate on all three scales, everyday', ['rate', set('everyday')], 2.5],
  ['check, top1465 twenty times', ['check', repeated('top1465', 20)], 1.5],
  ['generate --count 1000', ['generate', '--count', '1000', '--seed', '1'], 0.9],
];
const chosen = WORKLOADS.filter(([name]) => name.includes(values.only));
const [q, ...measures] = bestInRounds(runs, [
  measureQ,
  ...chosen.map(
    ([, args]) =>
      () =>
        timedStepdoku([...args, '--jobs', '1']),
  ),
]);
row('Q: qqwing on top1465', q, '1.00 Q');
for (const [at, [work, , most]] of chosen.entries()) {
  const measure = measures[at];
  const inQ = measure.seconds / q.seconds;
  row(work, measure, `${inQ.toFixed(2)} Q`, most ? `at most ${most} Q` : '', inQ <= (most ?? inQ));
}

if ('jobs'.includes(values.only)) {
  const long = [...hodoku, repeated('everyday', 40), '--jobs'];
  const [one, two] = ['1', '2'].map((jobs) => timedStepdoku([...long, jobs]));
  const gain = one.seconds / two.seconds;
  row('rate everyday forty times, one job', one, '');
  row('the same, two jobs', two, `${gain.toFixed(2)} x`, 'at least 1.7 x', gain >= 1.7);
  // Cores that share their hardware allow less than double, whatever the program does.
  const half = [process.execPath, BIN, ...hodoku, repeated('everyday', 20), '--jobs', '1'];
  const apart = timed('sh', ['-c', '"$@" & "$@" && wait $!', 'sh', ...half]);
  row('the same, as two separate processes', apart, `${(one.seconds / apart.seconds).toFixed(2)} x`);
}

if ('start'.includes(values.only)) {
  const [puzzle] = readFileSync(set('everyday'), 'utf8').split('\n');
  const [bare, solve] = bestInRounds(10 * runs, [
    () => timed(process.execPath, ['-e', '']),
    () => timed(process.execPath, [BIN, 'solve', puzzle]),
  ]);
  const ratio = solve.seconds / bare.seconds;
  row('start of a bare node', bare, '');
  row('solve one everyday puzzle', solve, `${ratio.toFixed(2)} x`, 'at most 3 x', ratio <= 3);
}

if ('screens'.includes(values.only)) {
  for (const { work, medianMs, worstMs, targetMs } of [...(await timeFirstFrames()), ...(await timeKeys())]) {
    const target = `median at most ${targetMs} ms; worst ${Math.round(worstMs)} ms`;
    row(work, { seconds: medianMs / 1000 }, '', target, medianMs <= targetMs);
  }
}

if (values.memory) {
  for (const times of [25, 250]) {
    const measure = timedStepdoku([...hodoku, repeated('everyday', times), '--jobs', '1']);
    row(
      `rate ${(4000 * times).toLocaleString('en')} lines, one job`,
      measure,
      '',
      'under 300 MB',
      (measure.megabytes ?? 0) < 300,
    );
  }
}
