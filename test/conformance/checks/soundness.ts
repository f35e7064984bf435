import { CATALOGUE, DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { Board } from '../../../src/grid/board.ts';
import { fitting, stepsOf } from '../../../src/solver/pipeline.ts';
import { select } from '../../../src/solver/selection.ts';
import { type Log, solve } from '../../../src/solver/solve.ts';
import { Budget } from '../../../src/step/budget.ts';
import { guessesIn, isSingleStep } from '../../../src/step/technique.ts';
import { audit } from '../../support/audit.ts';
import { gridOf, type Reference, tally } from '../check.ts';

/** Each set, its size in the quick run, and how many of its positions are probed in the quick and the full run. */
const SETS = [
  ['everyday', 1000, 20, 300],
  ['17-clue', 1000, 10, 100],
  ['top1465', 150, 15, 300],
  ['hardest', 10, 3, 40],
  ['tridagon', 25, 3, 40],
] as const;

/** The share of a set that must need no guess, where that is not all of it. */
const WITHOUT_GUESS = { hardest: 220 / 375, tridagon: 0.92 };

const solutionOf = ({ uniqueness }: Log) => (uniqueness.kind === 'unique' ? uniqueness.solution : []);

function spread<T>(items: T[], count: number): T[] {
  return items.filter((_, at) => at % Math.ceil(items.length / count) === 0);
}

/** Solves and audits one puzzle, keeping little: whole logs of ten thousand puzzles would not fit in memory. */
function study(puzzle: string, techniques = DEFAULT_PIPELINE) {
  const log = solve(gridOf(puzzle), techniques);
  const hard = log.steps.filter(({ technique }) => !isSingleStep(technique));
  return {
    puzzle,
    solution: solutionOf(log),
    solved: log.status === 'solved',
    guesses: guessesIn(log.steps),
    steps: log.steps.length,
    faults: log.steps.flatMap((step) => audit(step, solutionOf(log)) ?? []).map((fault) => `${puzzle} ${fault}`),
    position: hard[log.steps.length % hard.length]?.board.toGrid(),
  };
}

type Study = ReturnType<typeof study>;
const puzzlesWhere = (studies: Study[], test: (item: Study) => boolean) =>
  studies.filter(test).map(({ puzzle }) => puzzle);
const soundSteps = (name: string, studies: Study[]) =>
  tally(
    `${name}: steps true and proved`,
    studies.reduce((sum, { steps }) => sum + steps, 0),
    studies.flatMap(({ faults }) => faults),
  );

function probe(name: string, studies: Study[]) {
  const only = process.env.TECHNIQUES?.split(',');
  const faults: string[] = [];
  let steps = 0;
  for (const { puzzle, position, solution } of studies) {
    const board = Board.of(position);
    for (const technique of fitting(select(CATALOGUE, { techniques: only ?? ['all'] }), board.layout, true)) {
      for (const step of stepsOf(board, technique, new Budget())) {
        const fault = audit(step, solution);
        if (fault) faults.push(`${puzzle} ${fault}`);
        steps++;
      }
    }
  }
  return tally(`${name}: all steps at ${studies.length} positions true and proved`, steps, faults);
}

export default function* soundness(reference: Reference) {
  for (const [name, quick, quickProbes, fullProbes] of SETS) {
    const puzzles = reference.sample(reference.lines(`puzzles/${name}.txt`), quick);
    const studies = puzzles.map((puzzle) => study(puzzle));
    yield tally(
      `${name}: solved`,
      studies.length,
      puzzlesWhere(studies, ({ solved }) => !solved),
    );
    const guessed = puzzlesWhere(studies, ({ guesses }) => guesses > 0);
    yield tally(`${name}: no guess`, studies.length, guessed, WITHOUT_GUESS[name]);
    yield soundSteps(name, studies);
    yield probe(
      name,
      spread(
        studies.filter(({ position }) => position),
        reference.full ? fullProbes : quickProbes,
      ),
    );
    if (name === 'hardest' && reference.full) {
      const nested = puzzles.map((puzzle) => study(puzzle, select(CATALOGUE, { with: ['nested-forcing-net'] })));
      yield tally(
        'hardest with nested nets: no guess',
        nested.length,
        puzzlesWhere(nested, ({ guesses, solved }) => guesses > 0 || !solved),
      );
      yield soundSteps('hardest with nested nets', nested);
    }
  }
}
