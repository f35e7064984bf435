import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { allSteps } from '../../../src/solver/pipeline.ts';
import { solve } from '../../../src/solver/solve.ts';
import { Budget } from '../../../src/step/budget.ts';
import { noteEffects } from '../../../src/step/notation.ts';
import { audit } from '../../support/audit.ts';
import { gridOf, type Reference, type Row } from '../check.ts';

/** A row of the table in the reference README: name, pattern, givens. */
const TABLE_ROW = /^\| (.+?) \| (.+?) \| `([.\d]{81})` \|$/;

function study(name: string, pattern: string, givens: string): Row {
  const row = { name: `${name}: shows its ${pattern}`, target: 'in the log and in all steps' };
  const log = solve(gridOf(givens), DEFAULT_PIPELINE);
  const at = log.steps.findIndex(({ technique }) => technique.name.toLowerCase() === pattern.toLowerCase());
  if (at < 0 || log.uniqueness.kind !== 'unique') return { ...row, measured: 'not in the log', met: false };

  const step = log.steps[at];
  const effectsOf = ({ finding, board }) => noteEffects(board.layout, finding);
  const listed = [...allSteps(step.board, DEFAULT_PIPELINE, new Budget())].some(
    (other) => other.technique === step.technique && effectsOf(other) === effectsOf(step),
  );
  const fault = audit(step, log.uniqueness.solution) ?? (listed ? undefined : 'it is missing from all steps');
  return { ...row, measured: `step ${at + 1} of ${log.steps.length}`, met: !fault, notes: fault ? [fault] : [] };
}

export default function* namedPuzzles(reference: Reference) {
  const rows = reference
    .lines('README.md')
    .map((line) => TABLE_ROW.exec(line))
    .filter(Boolean);
  if (rows.length === 0) yield { name: 'named puzzles', measured: 'none listed', target: 'some', met: false };
  for (const [, name, pattern, givens] of rows) yield study(name, pattern, givens);
}
