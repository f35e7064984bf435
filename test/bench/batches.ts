// Long runs: against qqwing on one job, on two jobs, and over a million lines.
import { BIN } from '../support/bin.ts';
import { atMost, type Bench, inRounds, type Measure, type Row, timed, timedStepdoku } from './measure.ts';

const HODOKU = ['rate', '--scale', 'hodoku'];
const MOST_MEGABYTES = 300;

function repeated(bench: Bench, name: string, times: number): string {
  return bench.write(`${name}-${times}.txt`, `${bench.lines(`puzzles/${name}.txt`).join('\n')}\n`.repeat(times));
}

function measureQ(file: string): Measure {
  try {
    return timed('qqwing', ['--solve', '--count-solutions', '--one-line'], file);
  } catch {
    console.error('The bench measures against qqwing, which did not run. On Debian: apt-get install qqwing');
    process.exit(2);
  }
}

/** Each time is the best of its runs, since a busy machine can only slow one down. */
export function* batches(bench: Bench): Generator<Row> {
  const set = (name: string) => bench.path(`puzzles/${name}.txt`);
  const alone = (...args: string[]) => [...args, '--jobs', '1'];
  const hard = bench.write(
    'hard.txt',
    bench
      .lines('puzzles/top1465.txt')
      .filter((_, at) => at % 30 === 0)
      .join('\n'),
  );
  const workloads: [work: string, args: string[], mostQ?: number][] = [
    ['rate --scale hodoku, everyday', alone(...HODOKU, set('everyday')), 1],
    ['rate --scale hodoku, 17-clue', alone(...HODOKU, set('17-clue'))],
    ['rate --scale hodoku, top1465', alone(...HODOKU, set('top1465')), 10],
    ['rate --scale se, se-mixed', alone('rate', '--scale', 'se', set('se-mixed')), 0.8],
    ['rate --scale se, se-hard', alone('rate', '--scale', 'se', set('se-hard')), 2.4],
    ['rate --scale se, nested', alone('rate', '--scale', 'se', bench.path('nested/timing.txt')), 18],
    ['rate on all three scales, everyday', alone('rate', set('everyday')), 2.5],
    ['solve --path easiest, 49 of top1465', ['solve', '--path', 'easiest', hard]],
    ['check, top1465 twenty times', alone('check', repeated(bench, 'top1465', 20)), 1.5],
    ['select --unique, 17-clue', alone('select', '--unique', set('17-clue')), 3],
    ['generate --count 1000', alone('generate', '--count', '1000', '--seed', '1'), 0.9],
    [
      'generate --count 40 --level easy-unfair',
      alone(...'generate --count 40 --level easy-unfair --seed 1'.split(' ')),
    ],
  ];
  const chosen = workloads.filter(([work]) => work.includes(bench.word));
  const works = [
    () => measureQ(set('top1465')),
    ...chosen.map(
      ([, args]) =>
        () =>
          timedStepdoku(args),
    ),
  ];
  const [q, ...measures] = inRounds(bench.runs, works).map(([best]) => best);
  yield { work: `Q: qqwing on top1465; all best of ${bench.runs}`, ...q };
  for (const [at, [work, , most]] of chosen.entries()) {
    yield { work, ...measures[at], ...atMost(measures[at].seconds / q.seconds, most, 'Q') };
  }
}

export function* jobs(bench: Bench): Generator<Row> {
  const long = [...HODOKU, repeated(bench, 'everyday', 40), '--jobs'];
  const one = timedStepdoku([...long, '1']);
  yield { work: 'rate everyday forty times, one job', ...one, ...atMost(one.megabytes, MOST_MEGABYTES, 'MB') };
  const two = timedStepdoku([...long, '2']);
  const gain = one.seconds / two.seconds;
  yield {
    work: 'the same, two jobs',
    ...two,
    figure: `${gain.toFixed(2)} x`,
    limit: 'at least 1.7 x',
    met: gain >= 1.7,
  };
  // Cores that share their hardware allow less than double, whatever the program does.
  const half = [process.execPath, BIN, ...HODOKU, repeated(bench, 'everyday', 20), '--jobs', '1'];
  const apart = timed('sh', ['-c', '"$@" & "$@" && wait $!', 'sh', ...half]);
  yield {
    work: 'the same, as two separate processes',
    ...apart,
    figure: `${(one.seconds / apart.seconds).toFixed(2)} x`,
  };
}

export function* million(bench: Bench): Generator<Row> {
  const measure = timedStepdoku([...HODOKU, repeated(bench, 'everyday', 250), '--jobs', '1']);
  yield { work: 'rate 1,000,000 lines, one job', ...measure, ...atMost(measure.megabytes, MOST_MEGABYTES, 'MB') };
}
