import { spawnSync } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import { parseCell } from '../../../src/grid/cell-names.ts';
import { check, parse } from '../../../src/index.ts';
import { BIN } from '../../support/bin.ts';
import { type Reference, type Row, tally } from '../check.ts';

/** The fields of `expected` that `found` lacks or has otherwise. An object may hold more than is expected of it. */
function differences(found, expected, path: string): string[] {
  if (typeof expected !== 'object' || expected === null || Array.isArray(expected))
    return isDeepStrictEqual(found ?? null, expected) ? [] : [`${path} differs`];
  return Object.entries(expected).flatMap(([field, value]) => differences(found?.[field], value, `${path}.${field}`));
}

function run(name: string, path: string, flags: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, name, path, ...flags, '--json'], {
    encoding: 'utf8',
  });
  const printed = stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  // The file's own name must not do the saying.
  const said = [stderr, ...printed.map(({ error }) => error?.message ?? '')].join('\n').replaceAll(path, '');
  return { status, stdout, printed, said };
}

function faultsOf(path: string, { command: [name, ...flags] = ['convert'], records, says, or, never, eliminations }) {
  const { status, stdout, printed, said } = run(name, path, flags);
  const matches = (pattern: string, text: string) => new RegExp(pattern, 'i').test(text);
  if (or && status === 1 && matches(or, said)) return [];
  const made = printed.flatMap(({ steps = [] }) => steps.flatMap((step) => step.eliminations));
  return [
    ...(says && !matches(says, said) ? [`nothing says ${says}`] : []),
    ...(never && matches(never, stdout + said) ? [`it prints ${never}`] : []),
    ...(records && printed.length !== records.length ? [`${printed.length} records, not ${records.length}`] : []),
    ...(records ?? []).flatMap((record, at) => differences(printed[at], record, `record ${at + 1}`)),
    ...(eliminations ?? [])
      .filter((wanted) => !made.some((one) => isDeepStrictEqual(one, wanted)))
      .map(({ cell, digit }) => `no step removes ${digit} from ${cell}`),
  ];
}

/** Inputs that a release got wrong, each through the command that it was wrong in. */
export default function* inputs(reference: Reference): Iterable<Row> {
  for (const [file, expected] of Object.entries<never>(JSON.parse(reference.text('inputs/expected.json')))) {
    const faults = faultsOf(reference.path(`inputs/${file}`), expected);
    yield tally(`inputs: ${file}`, 1, faults.length > 0 ? [faults.join('; ')] : []);
  }
  const file = 'inputs/repair-entries-1.json';
  const puzzle = JSON.parse(reference.text(file));
  const [{ add }] = run('check', reference.path(file), ['--repair']).printed;
  const givens = [...puzzle.givens];
  for (const { cell, digit } of add) givens[parseCell(cell, 9)] = digit;
  // The entries must be right for the repaired puzzle.
  const { solutions, solution } = check(
    parse(JSON.stringify({ ...puzzle, givens: givens.join(''), placed: undefined })),
  );
  const isKept = solutions === 1 && new RegExp(puzzle.placed).test(solution);
  yield tally(file.replace('/', ': '), 1, isKept ? [] : ['the repair contradicts the entries']);
}
