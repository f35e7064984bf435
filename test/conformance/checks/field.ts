import { spawnSync } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import { BIN } from '../../support/bin.ts';
import { type Reference, type Row, tally } from '../check.ts';

function run(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8' });
  const lines = stdout.split('\n').filter(Boolean);
  return { status, stderr, records: lines.map((line) => JSON.parse(line)) };
}

function readingFaults(path: string, { puzzles, says, or, flags = [] }): string[] {
  const { status, stderr, records } = run('convert', path, '--to', 'json', ...flags);
  const refusals = records.flatMap(({ line, error }) => (error ? `line ${line}: ${error.message}` : []));
  // The file's own name must not do the saying.
  const said = [stderr.replaceAll(path, ''), ...refusals].join('\n');
  if (or && status === 1 && new RegExp(or, 'i').test(said)) return [];
  const read = records.filter(({ error }) => !error);
  const differing = (expected: object, at: number) =>
    Object.entries(expected).filter(([field, value]) => !isDeepStrictEqual(read[at]?.[field] ?? null, value));
  return [
    ...(says && !new RegExp(says, 'i').test(said) ? [`nothing says ${says}`] : []),
    ...(!says && status !== 0 ? [said.trim()] : []),
    ...(puzzles && read.length !== puzzles.length ? [`${read.length} puzzles read, not ${puzzles.length}`] : []),
    ...(puzzles ?? []).flatMap(differing).map(([field]) => `${field} differs`),
  ];
}

function stepFaults(path: string, { technique, eliminations }): string[] {
  const [{ steps = [] } = {}] = run('hint', path, '--all', '--techniques', technique, '--json').records;
  const makes = (step) =>
    eliminations.every((wanted) => step.eliminations.some((made) => isDeepStrictEqual(made, wanted)));
  return steps.some(makes) ? [] : [`no ${technique} makes its eliminations`];
}

/** What people post and save, through the command as they would run it. */
export default function* field(reference: Reference): Iterable<Row> {
  for (const [file, expected] of Object.entries<never>(JSON.parse(reference.text('field/expected.json')))) {
    const faults = ('technique' in expected ? stepFaults : readingFaults)(reference.path(`field/${file}`), expected);
    yield tally(`field: ${file}`, 1, faults.length > 0 ? [faults.join('; ')] : []);
  }
}
