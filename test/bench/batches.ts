// Long runs: against qqwing on one job, on two jobs, and over a million lines.
import { BIN } from '../support/bin.ts';
import { atMost, type Bench, inRounds, type Measure, type Row, timed, timedStepdoku } from './measure.ts';

const HODOKU = ['rate', '--scale', 'hodoku'];
const MOST_MEGABYTES = 300;

function repeated(bench: Bench, name: string, times: number): string {
  const lines = bench.lines(name === 'nested' ? 'nested/timing.txt' : `puzzles/${name}.txt`);
  return bench.write(`${name}-${times}.txt`, `${lines.join('\n')}\n`.repeat(times));
}

function measureQ(file: string): Measure {
  try {
    return timed('qqwing', ['--solve', '--count-solutions', '--one-line'], file);
  } catch {
    console.error('The bench measures against qqwing, which did not run. On Debian: apt-get install qqwing');
    process.exit(2);
  }
}

interface Workload {
  work: string;
  /** For so many times the usual work. */
  args(times: number): string[];
  /** How many times make a run of some ten seconds. */
  times: number;
  /** As a share of the release's time, where it is to be less. */
  most?: number;
}

export function workloadsOf(bench: Bench): Workload[] {
  const on = (command: string, name: string, times: number): Workload => ({
    work: `${command}, ${name}`,
    args: (times) => [...command.split(' '), repeated(bench, name, times), '--jobs', '1'],
    times,
  });
  const generate = (count: number, flags: string, times: number): Workload => ({
    work: `generate --count ${count} ${flags}`,
    args: (times) => `generate --count ${count * times} ${flags} --jobs 1`.split(' '),
    times,
  });
  const twentieth = bench.lines('puzzles/top1465.txt').filter((_, at) => at % 20 === 0);
  const easiest = ['solve', '--path', 'easiest', bench.write('twentieth.txt', twentieth.join('\n'))];
  return [
    on('rate --scale hodoku', 'everyday', 10),
    on('rate --scale hodoku', '17-clue', 6),
    on('rate --scale hodoku', 'top1465', 1),
    on('rate --scale se', 'se-mixed', 40),
    on('rate --scale se', 'se-hard', 12),
    on('rate --scale se', 'nested', 3),
    on('rate', 'everyday', 4),
    { work: 'solve --path easiest, a twentieth of top1465', args: () => easiest, times: 1, most: 0.6 },
    {
      ...on('check', 'top1465', 8),
      work: 'check, top1465 twenty times',
      args: (times) => on('check', 'top1465', 1).args(20 * times),
    },
    on('select --unique', '17-clue', 8),
    generate(1000, '--seed 1', 30),
    generate(40, '--level easy-unfair --seed 1', 40),
  ].filter(({ work }) => work.includes(bench.word));
}

/** Each time is the best of its runs, since a busy machine can only slow one down. */
export function* batches(bench: Bench): Generator<Row> {
  const chosen = workloadsOf(bench);
  const works = chosen.map(
    ({ args }) =>
      () =>
        timedStepdoku(args(1)),
  );
  const rounds = inRounds(bench.runs, [() => measureQ(bench.path('puzzles/top1465.txt')), ...works]);
  const [q, ...measures] = rounds.map(([best]) => best);
  yield { work: `Q: qqwing on top1465; all best of ${bench.runs}`, ...q };
  for (const [at, { work }] of chosen.entries()) {
    yield { work, ...measures[at], ...atMost(measures[at].seconds / q.seconds, undefined, 'Q') };
  }
}

export function* jobs(bench: Bench): Generator<Row> {
  const long = [...HODOKU, repeated(bench, 'everyday', 40), '--jobs'];
  const one = timedStepdoku([...long, '1']);
  yield { work: 'rate everyday forty times, one job', ...one, ...atMost(one.megabytes, MOST_MEGABYTES, 'MB') };
  const two = timedStepdoku([...long, '2']);
  yield { work: 'the same, two jobs', ...two, figure: `${(one.seconds / two.seconds).toFixed(2)} x` };
  // Cores that share their hardware allow less than double, whatever the program does.
  const half = [process.execPath, BIN, ...HODOKU, repeated(bench, 'everyday', 20), '--jobs', '1'];
  const apart = timed('sh', ['-c', '"$@" & "$@" && wait $!', 'sh', ...half]);
  yield {
    work: 'the same, as two separate processes',
    ...apart,
    figure: `${(one.seconds / apart.seconds).toFixed(2)} x`,
  };
  yield { work: 'two jobs against two processes', ...atMost(two.seconds / apart.seconds, 1.3, 'x') };
}

export function* million(bench: Bench): Generator<Row> {
  const measure = timedStepdoku([...HODOKU, repeated(bench, 'everyday', 250), '--jobs', '1']);
  yield { work: 'rate 1,000,000 lines, one job', ...measure, ...atMost(measure.megabytes, MOST_MEGABYTES, 'MB') };
}
