// The rows that the checks of the Sudoku Explainer scale share.
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { seRating } from '../../src/rating/se.ts';
import { solve } from '../../src/solver/solve.ts';
import type { Step } from '../../src/step/technique.ts';
import { EXPLAINER } from '../../techniques/explainer-preset.ts';
import { audit } from '../support/audit.ts';
import { gridOf, tally } from './check.ts';

export const EXACT = 0.98;

/** A step's rating and effects, in a form that does not depend on the order of the effects. */
const traced = (rating: string, effects: string[]) => `${rating} ${effects.sort().join(', ')}`;

export function traceOf({ finding: { placements, eliminations, rating }, board }: Step): string {
  const note = (sign: string) => (item: number) => `${board.layout.nameOf[cellOf(item)]}${sign}${digitOf(item)}`;
  return traced((rating / 10).toFixed(1), [...placements.map(note('=')), ...eliminations.map(note('<>'))]);
}

export function* ratings(name: string, rows: Record<string, string>[]) {
  const misses: string[] = [];
  const faults: string[] = [];
  let steps = 0;
  for (const { puzzle, er, ep, ed } of rows) {
    const log = solve(gridOf(puzzle), EXPLAINER);
    const rating = seRating(log);
    const figures = [rating.er, rating.ep, rating.ed].map((figure) => figure.toFixed(1)).join('/');
    const ours = `${rating.lowerBound ? 'at least ' : ''}${figures}`;
    if (ours !== `${er}/${ep}/${ed}`) misses.push(`${puzzle} ${ours}, not ${er}/${ep}/${ed}`);
    const solution = log.uniqueness.kind === 'unique' ? log.uniqueness.solution : [];
    faults.push(...log.steps.flatMap((step) => audit(step, solution) ?? []).map((fault) => `${puzzle} ${fault}`));
    steps += log.steps.length;
  }
  yield tally(`${name}: ER, EP and ED all exact`, rows.length, misses, EXACT);
  yield tally(`${name}: steps true and proved`, steps, faults);
}

export function paths(name: string, text: string) {
  const traces = text.split(/^puzzle\t/m).slice(1);
  const departures = traces.flatMap((trace) => {
    const [[puzzle], ...lines] = trace
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split('\t'));
    const theirs = lines.map(([rating, , effects]) => traced(rating, effects.split(', ')));
    const ours = solve(gridOf(puzzle), EXPLAINER).steps.map(traceOf);
    const at = theirs.findIndex((step, index) => step !== ours[index]);
    return at < 0 ? [] : [`${puzzle} step ${at + 1}: ${ours[at]}, not ${theirs[at]}`];
  });
  return tally(`${name}: paths the same step for step`, traces.length, departures, EXACT);
}
