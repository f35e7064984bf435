import { CATALOGUE } from '../../../src/catalogue.ts';
import { fromLibraryLine } from '../../../src/formats/library-line.ts';
import { Board } from '../../../src/grid/board.ts';
import { candidate, cellOf } from '../../../src/grid/candidate.ts';
import { stepsOf } from '../../../src/solver/pipeline.ts';
import { Budget } from '../../../src/step/budget.ts';
import { proofOf } from '../../../src/step/explained.ts';
import { noteEffects } from '../../../src/step/notation.ts';
import { proofFault } from '../../../src/step/proof/checker.ts';
import { type Reference, tally } from '../check.ts';

const triples = (list = '') =>
  (list.match(/\d{3}/g) ?? []).map(([digit, row, column]) => candidate((+row - 1) * 9 + +column - 1, +digit));

/** A placement counts as removing the other candidates of its cell. */
const removals = (board: Board, { placements, eliminations }) => [
  ...eliminations,
  ...placements.flatMap((placed) => board.candidatesIn([cellOf(placed)]).filter((other) => other !== placed)),
];

function judge(line: string, ids: string[]): { miss?: string; faults: string[]; steps: number } {
  const [, code, , , , eliminations, placements] = line.split(':');
  const board = Board.of(fromLibraryLine(line));
  const budget = new Budget();
  const steps = CATALOGUE.filter(({ id }) => ids.includes(id)).flatMap((found) => [...stepsOf(board, found, budget)]);
  const faults = steps.flatMap((step) => {
    const fault = proofFault(board, step.finding, proofOf(step), true);
    return fault ? [`${step.technique.id} ${noteEffects(board.layout, step.finding)}: ${fault}`] : [];
  });
  if (code.endsWith('-x')) return { miss: steps.length > 0 ? 'fires' : undefined, faults, steps: steps.length };

  const wanted = { placements: triples(placements), eliminations: triples(eliminations) };
  const removed = new Set(steps.flatMap(({ finding }) => removals(board, finding)));
  const placed = new Set(steps.flatMap(({ finding }) => finding.placements));
  const isPlaced = (item: number) => {
    const others = removals(board, { placements: [item], eliminations: [] });
    return placed.has(item) || (others.length > 0 && others.every((other) => removed.has(other)));
  };
  const unmet = {
    placements: wanted.placements.filter((item) => !isPlaced(item)),
    eliminations: wanted.eliminations.filter((item) => !removed.has(item)),
  };
  const effects = noteEffects(board.layout, unmet);
  const reason = budget.truncated
    ? 'the search was cut short'
    : `no instance here reaches it; ${steps.length} other steps found`;
  return { miss: effects ? `no step gives ${effects} (${reason})` : undefined, faults, steps: steps.length };
}

export default function* positions(reference: Reference) {
  const catalogue = reference
    .table('techniques.tsv')
    .map(({ id, library_codes = '' }) => ({ id, codes: library_codes.split(' ') }));
  const listing = (code: string) => catalogue.filter(({ codes }) => codes.includes(code)).map(({ id }) => id);
  // TECHNIQUES=x-wing,swordfish narrows the run while one is being worked on.
  const only = process.env.TECHNIQUES?.split(',');
  const results = reference.lines('positions.txt').flatMap((line, at) => {
    const code = line.split(':')[1];
    const ids = [code, code.split('-')[0], code.slice(0, 4)].map(listing).find((found) => found.length > 0) ?? [];
    if (only && !ids.some((id) => only.includes(id))) return [];
    const { miss, faults, steps } = judge(line, ids);
    const place = `line ${at + 1} (${code})`;
    return [
      {
        id: ids[0],
        silent: code.endsWith('-x'),
        steps,
        miss: miss && `${place}: ${miss}`,
        faults: faults.map((fault) => `${place}: ${fault}`),
      },
    ];
  });
  const missesOf = (cases: typeof results) => cases.flatMap(({ miss }) => miss ?? []);
  const cases = results.filter(({ silent }) => !silent);
  for (const { id } of catalogue) {
    const own = cases.filter((result) => result.id === id);
    if (own.length === 0) continue;
    // No technique has a hundred cases, so the 99% is held over all of them, and each may miss one at the most.
    const misses = missesOf(own);
    const met = misses.length <= 1 && misses.length < own.length;
    yield { ...tally(`positions: ${id}`, own.length, misses), target: 'at most one miss', met };
  }
  yield { ...tally('positions: all cases met', cases.length, missesOf(cases), 0.99), notes: [] };
  const silent = results.filter((result) => result.silent);
  if (!only || silent.length > 0)
    yield tally('positions: must-not-fire cases stay silent', silent.length, missesOf(silent));
  const steps = results.reduce((sum, result) => sum + result.steps, 0);
  yield tally(
    'positions: steps found pass the checker',
    steps,
    results.flatMap(({ faults }) => faults),
  );
}
