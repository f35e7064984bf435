// Checks, repairs and fills the drill bank, fixtures/drills/ID.json:
//   tsx scripts/mine-drills.ts [ID...] [--seconds N] [--seed N] [--from FILE]...
// A technique keeps those of its positions that still hold. If it is short of ideal ones, more come from its test
// cases, from the files of puzzles or positions given with --from, and from the generator, for N CPU seconds in all.
// A file that is named after a technique is used for that technique alone.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_PIPELINE } from '../src/catalogue.ts';
import { fromPuzzleObject, type PuzzleObject, toPuzzleObject } from '../src/formats/puzzle-object.ts';
import { readText } from '../src/formats/read.ts';
import { needsGoal } from '../src/generator/goals.ts';
import { steer } from '../src/generator/steer.ts';
import { Board } from '../src/grid/board.ts';
import { createGrid, type Grid, hasOwnMarks } from '../src/grid/grid.ts';
import { orFault, PuzzleError } from '../src/grid/puzzle-error.ts';
import { Random } from '../src/grid/random.ts';
import { simplerThan } from '../src/learn/bank.ts';
import { DRILLED } from '../src/learn/course.ts';
import { TAUGHT } from '../src/learn/lesson.ts';
import { examine } from '../src/solver/examine.ts';
import { fitting } from '../src/solver/pipeline.ts';
import { named } from '../src/solver/selection.ts';
import { type Log, solve } from '../src/solver/solve.ts';
import { isSingleStep, type Step, type Technique } from '../src/step/technique.ts';
import { type Find, findIn, isIdeal, obscurity, purified, variantOf } from './drill-mining.ts';
import { loadPosition, type TechniqueCases } from './technique-cases.ts';

const KEPT = 12;
/** The clearest are chosen from this many, where they come easily. */
const SAMPLE = 60;
const TRIES_A_CLIMB = 300;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    from: { type: 'string', multiple: true, default: [] },
  },
});
const seedFiles = options.from.map((path) => ({
  name: parse(path).name,
  grids: readText(readFileSync(path, 'utf8')).flatMap(({ grid }) => grid ?? []),
}));

/** A file's puzzles are solved once, and serve every technique. */
const logs = new WeakMap<Grid, Log | PuzzleError>();

function fixture(folder: string, { id }: Technique): URL {
  return new URL(`../fixtures/${folder}/${id}.json`, import.meta.url);
}

function readJson<T>(file: URL): T | undefined {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

function cpuSeconds(): number {
  return process.cpuUsage().user / 1e6;
}

function hasOneSolution(grid: Grid): boolean {
  const uniqueness = orFault(() => examine(grid));
  return !grid.clues && !(uniqueness instanceof PuzzleError) && uniqueness.kind === 'unique';
}

function stepsFrom(grid: Grid): readonly Step[] {
  const log = logs.get(grid) ?? orFault(() => solve(grid, DEFAULT_PIPELINE));
  logs.set(grid, log);
  return log instanceof PuzzleError ? [] : log.steps;
}

/** Seeks the technique along a solve, where nothing simpler applies; and failing that, if `anyWillDo`, elsewhere. */
function bestFrom(grid: Grid, technique: Technique, anyWillDo: boolean): Find | undefined {
  const start = Board.of(grid);
  if (start.layout.isClassic !== (variantOf(technique) === 'classic')) return undefined;
  if (fitting([technique], start.layout, true).length === 0) return undefined;
  const simpler = simplerThan(technique);
  const steps = stepsFrom(grid);
  const stalls = steps.filter((step) => !simpler.includes(step.technique)).map(({ board }) => board);
  const others = [
    ...steps
      .filter((step) => !isSingleStep(step.technique))
      .map(({ board }) => board)
      .reverse(),
    start,
  ];
  for (const board of new Set([...stalls, ...(anyWillDo ? others : [])])) {
    const find = findIn(board, technique);
    if (find) return purified(find);
  }
  return undefined;
}

/** Positions to start from, the likeliest first; nothing for a climb that failed. It never ends. */
function* sources(technique: Technique): Generator<Grid | undefined> {
  for (const { name, grids } of seedFiles) if (name === technique.id) yield* grids;
  const cases = readJson<TechniqueCases>(fixture('techniques', technique));
  for (const { position } of cases?.finds ?? []) yield loadPosition(position);
  for (const { name, grids } of seedFiles) if (!TAUGHT.some(({ id }) => id === name)) yield* grids;
  const goal = needsGoal(
    technique,
    technique.level === 'easy' ? DEFAULT_PIPELINE : [...simplerThan(technique), technique],
  );
  for (let climb = 0; ; climb++) {
    const random = new Random(Number(options.seed) + TAUGHT.indexOf(technique) * 1000, climb);
    const { found } = steer({ variants: [variantOf(technique)] }, goal, random, TRIES_A_CLIMB);
    yield found && createGrid(found);
  }
}

/** The clearest positions, no two of them from one puzzle. */
function mine(technique: Technique, wanted: number): Find[] {
  const byPuzzle = new Map<string, { find: Find; score: number }>();
  const offer = (find: Find | undefined): void => {
    if (!find) return;
    const grid = find.step.board.toGrid();
    // Singles are drilled without pencil marks, so they must follow from the filled cells alone.
    if (isSingleStep(technique) && hasOwnMarks(grid)) return;
    const key = JSON.stringify([grid.rules, grid.givens]);
    const score = obscurity(find);
    if (score < (byPuzzle.get(key)?.score ?? Number.POSITIVE_INFINITY) && hasOneSolution(grid)) {
      byPuzzle.set(key, { find, score });
    }
  };
  const ideal = (): number => [...byPuzzle.values()].filter(({ find }) => isIdeal(find)).length;
  for (const position of readJson<PuzzleObject[]>(fixture('drills', technique)) ?? []) {
    const find = findIn(Board.of(fromPuzzleObject(position)), technique);
    offer(find && purified(find));
  }
  const start = cpuSeconds();
  const share = (): number => (cpuSeconds() - start) / Number(options.seconds);
  for (const grid of ideal() < wanted ? sources(technique) : []) {
    offer(grid && bestFrom(grid, technique, byPuzzle.size < SAMPLE / 2));
    if (share() >= 1 || ideal() >= SAMPLE || (ideal() >= wanted && share() >= 0.25)) break;
  }
  const ranked = [...byPuzzle.values()].sort((a, b) => a.score - b.score);
  return ranked.slice(0, wanted).map(({ find }) => find);
}

for (const technique of positionals.length > 0 ? positionals.flatMap((name) => named(TAUGHT, name)) : TAUGHT) {
  // The guess and the techniques of the Sudoku Explainer preset need only a worked example.
  const finds = mine(technique, DRILLED.includes(technique) ? KEPT : 1);
  const lines = finds.map(({ step }) => JSON.stringify(toPuzzleObject(step.board.toGrid())));
  writeFileSync(fixture('drills', technique), `[\n${lines.join(',\n')}\n]\n`);
  const pure = finds.filter(({ simpler }) => !simpler);
  console.error(`${technique.id}: ${finds.length}, with nothing simpler in ${pure.length}`);
}
