import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import type { Generated } from '../../../src/generator/generate.ts';
import type { Request } from '../../../src/generator/request.ts';
import { digitLine } from '../../../src/grid/grid.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { hodokuRating } from '../../../src/rating/hodoku.ts';
import { clueDomains } from '../../../src/solver/examine.ts';
import { generalSearch } from '../../../src/solver/search/general.ts';
import { search } from '../../../src/solver/search/search.ts';
import { solve } from '../../../src/solver/solve.ts';
import { LEVELS } from '../../../src/step/technique.ts';
import { generated, solutionsOf, spareGivens } from '../../support/generated.ts';
import { rateSe } from '../../support/se.ts';
import { gridOf, type Reference, tally } from '../check.ts';

const COMMON = [
  'pointing',
  'naked-triple',
  'hidden-pair',
  'x-wing',
  'swordfish',
  'skyscraper',
  'w-wing',
  'xy-wing',
  'unique-rectangle-1',
  'finned-x-wing',
  'xy-chain',
  'aic',
  'als-xz',
];
const KINDS = [[], ['latin'], ['diagonal'], ['jigsaw'], ['killer']] as const;
const SE_RANGES = [
  [1.5, 2],
  [3, 4],
  [4.2, 4.6],
  [6.5, 7.2],
  [8, 8.5],
];
/** Killers built to defeat search: for these alone, giving up is allowed. */
const MONSTER_GRADE = 'hardest';

function classicRow(reference: Reference) {
  const lines = ['17-clue', 'top1465', 'hardest'].flatMap((set) =>
    reference.sample(reference.lines(`puzzles/${set}.txt`), 300),
  );
  const failures = lines.filter((line) => {
    const grid = gridOf(line);
    const { solutions } = generalSearch(layoutOf(grid.rules), clueDomains(grid), 2, () => true);
    return solutions.length !== 1 || String(solutionsOf(grid)) !== String(solutions);
  });
  return tally('search: bands and the general search find the one solution', lines.length, failures);
}

function variantRow(reference: Reference) {
  const lines = ['latin', 'small', 'diagonal', 'jigsaw', 'killer']
    .flatMap((set) => reference.lines(`variants/${set}.jsonl`))
    .filter((line) => reference.full || JSON.parse(line).grade !== MONSTER_GRADE);
  let gaveUp = 0;
  const failures = lines.flatMap((line) => {
    const { solution, grade, source } = JSON.parse(line);
    const grid = gridOf(line);
    const { solutions, complete } = search(layoutOf(grid.rules), clueDomains(grid));
    if (!complete) gaveUp++;
    return (complete ? solutions.map(digitLine).join() === solution : grade === MONSTER_GRADE) ? [] : [source];
  });
  return tally(`search: variants have their recorded solution (gave up on ${gaveUp})`, lines.length, failures);
}

function faultOf({ puzzle, solution }: Generated, { level, needs, se }: Partial<Request>) {
  if (String(solutionsOf(puzzle)) !== String(solution)) return 'not one solution';
  if (spareGivens(puzzle).length > 0) return 'a given is spare';
  const er = se && rateSe(puzzle).er;
  if (er && (er < se.least || er > se.most)) return `SE ${er}`;
  if (!level && !needs) return undefined;
  const { steps } = solve(puzzle, DEFAULT_PIPELINE);
  if (level && hodokuRating(steps).level !== level) return `rated ${hodokuRating(steps).level}`;
  const rank = DEFAULT_PIPELINE.findIndex(({ id }) => id === needs);
  const first = steps.find(({ technique }) => DEFAULT_PIPELINE.indexOf(technique) >= rank)?.technique.id;
  return needs && first !== needs ? `${first} comes first` : undefined;
}

async function generatedRow(name: string, each: number, requests: Partial<Request>[]) {
  const failures: string[] = [];
  for (const request of requests) {
    const faults = (await generated(each, request)).flatMap((item) => faultOf(item, request) ?? []);
    failures.push(...faults.map((fault) => `${JSON.stringify(request)}: ${fault}`));
  }
  return tally(`generate: unique, minimal${name}`, each * requests.length, failures);
}

export default async function* generator(reference: Reference) {
  const each = reference.full ? 10 : 1;
  yield classicRow(reference);
  yield variantRow(reference);
  yield generatedRow('', 200 * each, [{}]);
  yield generatedRow(
    ' and at its level, in each variant',
    each,
    KINDS.flatMap((variants) => LEVELS.map((level) => ({ variants, level }))),
  );
  yield generatedRow(
    ' and in its SE range',
    each,
    SE_RANGES.map(([least, most]) => ({ se: { least, most } })),
  );
  yield generatedRow(
    ' and needing its technique',
    2 * each,
    COMMON.map((needs) => ({ needs })),
  );
}
