import { mean } from 'simple-statistics';
import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { Board } from '../../../src/grid/board.ts';
import type { Path } from '../../../src/solver/paths/names.ts';
import { Position } from '../../../src/solver/position.ts';
import { type Log, solve } from '../../../src/solver/solve.ts';
import { explain } from '../../../src/step/explained.ts';
import { guessesIn, levelRank } from '../../../src/step/technique.ts';
import { audit } from '../../support/audit.ts';
import {
  beyondBasics,
  beyondSingles,
  heavilyNamed,
  largestProof,
  outOfTurn,
  pastBoxSingles,
  spareRemovals,
  topRank,
  usesNet,
} from '../../support/paths.ts';
import { gridOf, type Reference, type Row, tally } from '../check.ts';

const VARIANTS = ['latin', 'small', 'diagonal', 'jigsaw', 'killer'];
/** In the full run, every this-many-th puzzle has the shortest path, which tries every open step, or is a variant. */
const STRIDE = 10;

const logOf = (puzzle: string, path: Path) => solve(gridOf(puzzle), DEFAULT_PIPELINE, { path });
const strided = <T>(items: T[]) => items.filter((_, at) => at % STRIDE === 0);
const longestText = ({ steps }: Log) => Math.max(...steps.map((step) => explain(step).explanation.split(/\s+/).length));

function atMost(name: string, measured: number, limit: number, target = `at most ${limit}`): Row {
  return { name, measured: measured.toFixed(2), target, met: measured <= limit };
}

function faultIn(log: Log, standard: Log): string | undefined {
  if (log.status !== 'solved') return `its status is ${log.status}`;
  if (outOfTurn(Board.of(log.start), log.steps).length > 0) return 'a step starts from another position';
  if (guessesIn(log.steps) > 0 && guessesIn(standard.steps) === 0) return 'it guesses';
  return log.steps.map((step) => audit(step, standard.end.values())).find(Boolean);
}

function studyEasiest(puzzle: string) {
  const [log, standard] = [logOf(puzzle, 'easiest'), logOf(puzzle, 'standard')];
  const both = (measure: (one: Log) => number) => ({ easiest: measure(log), standard: measure(standard) });
  return {
    puzzle,
    fault: faultIn(log, standard),
    unscanned: pastBoxSingles(log.steps)[0]?.technique.id,
    spare: spareRemovals(log.steps)[0]?.technique.id,
    misnamed: heavilyNamed(log.steps)[0]?.technique.id,
    nets: both(({ steps }) => Number(usesNet(steps))),
    largest: largestProof(log.steps),
    hard: both(({ steps }) => beyondSingles(steps).length),
    words: both(longestText),
  };
}

function* easiest(reference: Reference) {
  const graded = reference.sample(reference.table('puzzles/braids.tsv'), 40);
  const braids = graded.map(({ puzzle }) => studyEasiest(puzzle));
  const limit = mean(graded.map(({ b }) => Number(b))) + 0.25;
  const largest = (studies: typeof braids) => mean(studies.map((study) => study.largest));
  yield atMost('easiest, braids: mean largest proof', largest(braids), limit, `at most B + 0.25, ${limit.toFixed(2)}`);

  const top = reference.sample(reference.lines('puzzles/top1465.txt'), 40).map(studyEasiest);
  const ratio = (key: 'hard' | 'words') =>
    mean(top.map((study) => study[key].easiest)) / mean(top.map((study) => study[key].standard));
  yield atMost('easiest, top1465: mean largest proof', largest(top), 5.5);
  yield atMost("easiest, top1465: steps beyond singles, over standard's", ratio('hard'), 1.1);
  yield atMost("easiest, top1465: longest explanation, over standard's", ratio('words'), 0.85);
  const netless = top.filter(({ nets }) => !nets.standard);
  const needless = netless.filter(({ nets }) => nets.easiest).map(({ puzzle }) => puzzle);
  yield tally('easiest, top1465: no net where the standard path has none', netless.length, needless, 0.98);

  // The published killers are built to defeat solvers, and take minutes each.
  const variants = VARIANTS.flatMap((set) => {
    const graded = reference.lines(`variants/${set}.jsonl`).filter((line) => JSON.parse(line).source.includes('Solo'));
    return reference.sample(strided(graded), 2);
  });
  const all = [...braids, ...top, ...variants.map(studyEasiest)];
  const misses = (key: 'fault' | 'unscanned' | 'spare' | 'misnamed') =>
    all.flatMap((study) => (study[key] ? `${study.puzzle.slice(0, 120)} ${study[key]}` : []));
  yield tally('easiest, with variants: logs sound and proved', all.length, misses('fault'));
  yield tally('easiest: logs that never pass a box single', all.length, misses('unscanned'));
  yield tally('easiest: logs whose every removal the next digit needs', all.length, misses('spare'));
  yield tally('easiest: logs with no plain chain under a heavier name', all.length, misses('misnamed'));
}

/** Whether, once basics stall, one open step of a level that the puzzle needs lets them finish. */
function hasOneStepSolution({ start, steps }: Log): boolean {
  const within = DEFAULT_PIPELINE.filter(({ level, guesses }) => !guesses && levelRank(level) <= topRank(steps));
  const { offers } = Position.open(start, within).afterBasics().offers();
  return offers.some(({ unlocks }) => unlocks.finish);
}

function* shortest(reference: Reference) {
  const rows = reference.sample(strided(reference.table('puzzles/top1465.hodoku.tsv')), 8);
  const studies = rows.map(({ puzzle }) => {
    const [log, standard] = [logOf(puzzle, 'shortest'), logOf(puzzle, 'standard')];
    const count = beyondBasics(log.steps).length;
    let fault = faultIn(log, standard);
    if (topRank(log.steps) > topRank(standard.steps)) fault ??= 'it needs a higher level';
    if (count > beyondBasics(standard.steps).length) fault ??= 'it is longer than the standard path';
    if (heavilyNamed(log.steps).length > 0) fault ??= 'it has a plain chain under a heavier name';
    if (count > 1 && hasOneStepSolution(standard)) fault ??= 'it misses a one-step solution';
    return { hard: beyondSingles(log.steps).length, fault: fault && `${puzzle} ${fault}` };
  });
  const faults = studies.flatMap(({ fault }) => fault ?? []);
  yield tally('shortest, top1465: sound, no harder, one step where one will do', rows.length, faults);
  const share = mean(studies.map(({ hard }) => hard)) / mean(rows.map((row) => Number(row.non_single_steps)));
  yield atMost("shortest, top1465: steps beyond singles, over HoDoKu's", share, 0.7);
}

function* lists(reference: Reference) {
  const puzzles = reference.sample(strided(reference.lines('puzzles/top1465.txt')), 8);
  const faults = puzzles.flatMap((puzzle) => {
    const position = Position.open(gridOf(puzzle), DEFAULT_PIPELINE);
    const solution = position.solve('standard').end.values();
    const steps = position
      .afterBasics()
      .offers()
      .offers.map(({ step }) => step);
    const [misnamed] = heavilyNamed(steps).map((step) => explain(step).notation);
    const fault = misnamed ?? steps.map((step) => audit(step, solution)).find(Boolean);
    return fault ? `${puzzle} ${fault}` : [];
  });
  yield tally('lists, top1465: sound, with no plain chain under a heavier name', puzzles.length, faults);
}

export default function* paths(reference: Reference) {
  yield* easiest(reference);
  yield* shortest(reference);
  yield* lists(reference);
}
