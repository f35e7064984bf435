import { isDeepStrictEqual } from 'node:util';
import { marksOf } from '../../../src/formats/cells.ts';
import { toPuzzleObject } from '../../../src/formats/puzzle-object.ts';
import type { Reading } from '../../../src/formats/reading.ts';
import { type Grid, withFullCandidates } from '../../../src/grid/grid.ts';
import { orFault, PuzzleError } from '../../../src/grid/puzzle-error.ts';
import { examine } from '../../../src/solver/examine.ts';
import { openSource } from '../../../src/system/source.ts';
import { type Reference, tally } from '../check.ts';

async function readFile(path: string): Promise<Reading[]> {
  const readings: Reading[] = [];
  for await (const batch of (await openSource(path)).batches) readings.push(...batch);
  return readings;
}

const differing = (found, expected, fields: string[]) =>
  fields.filter((field) => !isDeepStrictEqual(found[field], expected[field])).map((field) => `${field} differs`);

function classicFaults(readings: Reading[], { puzzles }): string[] {
  if (readings.length !== puzzles.length) return [`${readings.length} puzzles read, not ${puzzles.length}`];
  return readings.flatMap(({ grid, error }, at) => {
    if (error) return [error.message];
    const expected = { size: 9, candidates: marksOf(withFullCandidates(grid)), ...puzzles[at] };
    const found = { ...toPuzzleObject(grid), candidates: marksOf(grid) };
    return differing(found, expected, [
      'size',
      'givens',
      'placed',
      'candidates',
      'boxes',
      'diagonals',
      'regions',
      'cages',
    ]);
  });
}

function variantFaults(readings: Reading[], expected): string[] {
  const [{ grid, error }] = readings;
  if (error || readings.length > 1) return [error?.message ?? `${readings.length} puzzles read`];
  const verdict = orFault(() => examine(grid));
  if (verdict instanceof PuzzleError) return [verdict.message];
  const unordered = (cages) => cages?.map(({ sum, cells }) => `${[...cells].sort()}=${sum}`).sort();
  const object = toPuzzleObject(grid);
  const found = {
    ...object,
    cages: unordered(object.cages),
    solution: verdict.kind === 'unique' && verdict.solution.join(''),
  };
  const fields = ['size', 'givens', 'placed', 'boxes', 'diagonals', 'regions', 'cages', 'solution'];
  return differing(found, { ...expected, cages: unordered(expected.cages) }, fields);
}

function faultOf(grid: Grid): PuzzleError | undefined {
  const verdict = orFault(() => examine(grid));
  if (verdict instanceof PuzzleError) return verdict;
  return verdict.kind === 'multiple' ? new PuzzleError('multiple-solutions', '') : undefined;
}

function refusalFaults(readings: Reading[], { cause, mustName: _, puzzles = [], line, ...facts }): string[] {
  const judged = readings.map((reading) => ({ ...reading, error: reading.error ?? faultOf(reading.grid) }));
  const refused = judged.filter(({ error }) => error);
  if (refused.length !== 1) return [`${refused.length} refusals`];
  const [{ error, line: foundLine }] = refused;
  if (error.code !== cause) return [`refused as ${error.code}: ${error.message}`];
  // The two solutions are the solver's to show.
  if (cause === 'multiple-solutions') return [];
  const unsaid = ['found', 'cells', 'rows', 'character', 'house']
    .flatMap((fact) => facts[fact] ?? [])
    .filter((fact) => !error.message.includes(String(fact)));
  return [
    ...differing({ ...error.details, line: line && foundLine }, { ...facts, line }, [...Object.keys(facts), 'line']),
    ...unsaid.map((fact) => `the message leaves out ${fact}`),
    ...classicFaults(judged.filter((reading) => !reading.error) as Reading[], { puzzles }),
  ];
}

export default async function* formats(reference: Reference) {
  const folders = [
    ['formats', 'formats: samples read as expected', classicFaults],
    ['formats-bad', 'formats: bad inputs refused with their cause', refusalFaults],
    ['variants/formats', 'formats: variant samples read as expected', variantFaults],
  ] as const;
  for (const [folder, name, faultsOf] of folders) {
    const cases = Object.entries<never>(JSON.parse(reference.text(`${folder}/expected.json`)));
    const failures: string[] = [];
    for (const [file, expected] of cases) {
      const faults = faultsOf(await readFile(reference.path(`${folder}/${file}`)), expected);
      if (faults.length > 0) failures.push(`${file}: ${faults.join('; ')}`);
    }
    yield tally(name, cases.length, failures);
  }
}
