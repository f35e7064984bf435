import { spawnSync } from 'node:child_process';
import { BIN } from '../../support/bin.ts';
import { type Reference, tally } from '../check.ts';

const PROMPTLY_MS = 20_000;

function run(input: string, ...args: string[]) {
  const { status, stdout } = spawnSync(process.execPath, [BIN, ...args, '-', '--json'], {
    input,
    encoding: 'utf8',
    timeout: PROMPTLY_MS,
    maxBuffer: 2 ** 28,
  });
  return { exit: status, ...JSON.parse(stdout || '{}') };
}

const cellAt = (name: string) => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;
const agrees = (steps, solution: string) =>
  steps.every(
    ({ placements, eliminations }) =>
      placements.every(({ cell, digit }) => solution[cellAt(cell)] === String(digit)) &&
      eliminations.every(({ cell, digit }) => solution[cellAt(cell)] !== String(digit)),
  );

/** The behaviour that a report's `expected` text asks for, as named tests. */
function demands(input: string, expected: string): Record<string, boolean> {
  const log = run(input, 'solve');
  const solution = /One solution: (\d{81})/.exec(expected)?.[1];
  if (solution) {
    const [, position, cell, digit] =
      /at ([\d.]{81}), the next step must be the naked single (r\dc\d)=(\d)/.exec(expected) ?? [];
    const next = position && run(position, 'hint').steps[0];
    return {
      'is solved': log.exit === 0 && log.status === 'solved' && log.solution === solution,
      'has only true steps':
        agrees(log.steps, solution) && agrees(run(input, 'hint', '--all', '--with', 'all').steps, solution),
      'has only true steps without chains': agrees(
        run(input, 'solve', '--with', 'uniqueness', '--without', 'chains').steps,
        solution,
      ),
      'gives the naked single next':
        !next || (next.technique === 'naked-single' && next.notation === `${cell}=${digit}`),
    };
  }
  const rating = run(input, 'rate');
  if (expected.includes('full grid')) {
    return {
      'takes no steps': log.status === 'solved' && log.steps.length === 0,
      'rates zero': rating.hodoku?.score === 0 && rating.se?.er === 0,
    };
  }
  const check = run(input, 'check');
  return {
    'has many solutions':
      log.exit === 1 && log.status === 'multiple' && check.solutions === 2 && check.solution !== check.other,
    'has only steps that hold in both': agrees(log.steps, check.solution) && agrees(log.steps, check.other),
    'assumes no uniqueness': log.steps.every(({ proof }) => proof?.every((truth) => !truth.deadly)),
    'makes no deduction': !expected.includes('no deduction') || log.steps.length === 0,
    'gets no rating': rating.error?.code === 'multiple-solutions' && !rating.hodoku,
  };
}

export default function* reportedFaults(reference: Reference) {
  const reports = JSON.parse(reference.text('reported-faults.json'));
  const failures = reports.flatMap(({ source, input, expected }) => {
    const unmet = Object.entries(demands(input, expected)).filter(([, met]) => !met);
    return unmet.length > 0 ? [`${source}: not so that it ${unmet.map(([name]) => name).join(', ')}`] : [];
  });
  yield tally('faults reported against other solvers come out right', reports.length, failures);
}
