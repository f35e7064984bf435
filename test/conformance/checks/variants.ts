import { CATALOGUE, DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { fitting, stepsOf } from '../../../src/solver/pipeline.ts';
import { solve } from '../../../src/solver/solve.ts';
import { Budget } from '../../../src/step/budget.ts';
import { guessesIn, isSingleStep, type Step } from '../../../src/step/technique.ts';
import { audit } from '../../support/audit.ts';
import { gridOf, type Reference, tally } from '../check.ts';

const SETS = ['latin', 'small', 'diagonal', 'jigsaw', 'killer'];
/** The grades that Solo gives to puzzles which it solves by logic. */
const LOGICAL = ['trivial', 'basic', 'intermediate', 'advanced', 'extreme'];
/** How many puzzles of each set the quick run takes, and at how many positions it tries every technique. */
const QUICK_LOGICAL = 60;
const QUICK_PUBLISHED = 2;
const QUICK_PROBES = 2;
const FULL_PROBES = 20;
/** Of one technique at one position. */
const MOST_PROBED = 40;

function entriesOf(reference: Reference, set: string) {
  return reference.lines(`variants/${set}.jsonl`).map((line, at) => {
    const { solution, source, grade } = JSON.parse(line);
    const graded = source.includes('Solo');
    return {
      line,
      name: `${set}.jsonl:${at + 1}`,
      solution: [...solution].map(Number),
      kind: !graded ? 'published' : LOGICAL.includes(grade) ? 'logical' : 'unreasonable',
    };
  });
}

type Entry = ReturnType<typeof entriesOf>[number];

function faultsIn(steps: readonly Step[], { name, solution }: Entry): string[] {
  return steps.flatMap((step) => audit(step, solution) ?? []).map((fault) => `${name} ${fault}`);
}

function study(entry: Entry) {
  const log = solve(gridOf(entry.line), DEFAULT_PIPELINE);
  const hard = log.steps.filter(({ technique }) => !isSingleStep(technique));
  return {
    ...entry,
    status: log.status,
    byLogic: log.status === 'solved' && guessesIn(log.steps) === 0,
    steps: log.steps.length,
    faults: faultsIn(log.steps, entry),
    board: hard[hard.length >> 1]?.board,
  };
}

type Study = ReturnType<typeof study>;

/** The steps of every technique, optional ones too, in the middle of a solve. */
function probe(item: Study): { steps: number; faults: string[] } {
  const steps: Step[] = [];
  for (const technique of fitting(CATALOGUE, item.board.layout, true)) {
    if (technique.guesses) continue;
    const limit = steps.length + MOST_PROBED;
    for (const step of stepsOf(item.board, technique, new Budget())) if (steps.push(step) === limit) break;
  }
  return { steps: steps.length, faults: faultsIn(steps, item) };
}

function soundSteps(name: string, audits: { steps: number; faults: string[] }[]) {
  const total = audits.reduce((sum, { steps }) => sum + steps, 0);
  return tally(
    name,
    total,
    audits.flatMap(({ faults }) => faults),
  );
}

function noGuess(name: string, studies: Study[], atLeast = 1) {
  return tally(
    name,
    studies.length,
    studies.filter(({ byLogic }) => !byLogic).map(({ name }) => name),
    atLeast,
  );
}

export default function* variants(reference: Reference) {
  const unreasonable: Study[] = [];
  const published: Study[] = [];
  for (const set of SETS) {
    const entries = entriesOf(reference, set);
    const ofKind = (kind: string) => entries.filter((entry) => entry.kind === kind);
    const logical = reference.sample(ofKind('logical'), QUICK_LOGICAL).map(study);
    const beyond = ofKind('unreasonable').map(study);
    const others = reference.sample(ofKind('published'), QUICK_PUBLISHED).map(study);
    unreasonable.push(...beyond);
    published.push(...others);
    yield noGuess(`${set}: no guess, trivial to extreme`, logical);
    yield soundSteps(`${set}: steps true and proved`, [...logical, ...beyond, ...others]);
    const probed = [...logical, ...beyond]
      .filter(({ board }) => board)
      .slice(reference.full ? -FULL_PROBES : -QUICK_PROBES);
    yield soundSteps(`${set}: all techniques at ${probed.length} positions true and proved`, probed.map(probe));
  }
  yield noGuess('variants graded unreasonable: no guess', unreasonable, 0.85);
  yield tally(
    `published variants: finish or stop (${published.filter(({ byLogic }) => byLogic).length} by logic alone)`,
    published.length,
    published
      .filter(({ status }) => status !== 'solved' && status !== 'limit')
      .map(({ name, status }) => `${name} ${status}`),
  );
}
