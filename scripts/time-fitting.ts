import { DEFAULT_PIPELINE } from '../src/catalogue.ts';
import { readText } from '../src/formats/read.ts';
import { Random } from '../src/grid/random.ts';
import { type Effort, effortOf, secondsFor, type TimeWeights } from '../src/rating/time.ts';
import { solve } from '../src/solver/solve.ts';

export interface Sample {
  readonly effort: Effort;
  readonly seconds: number;
}

const ROUNDS = 8;
const FOLDS = 10;
const NUDGE = 1e-4;

/** Reads a table with a header, a puzzle in its first column and the mean seconds in its last. */
export function samplesOf(table: string): Sample[] {
  const rows = table.trim().split(/\r?\n/).slice(1);
  return rows.map((row) => {
    const fields = row.split('\t');
    const [{ grid, error }] = readText(fields[0]);
    if (error) throw error;
    return { effort: effortOf(solve(grid, DEFAULT_PIPELINE).steps), seconds: Number(fields.at(-1)) };
  });
}

/** The fit works on the logarithms of the weights, which keeps them positive. */
function weightsOf(logs: readonly number[]): TimeWeights {
  const [writing, looking, inLine, naked, point] = logs.map(Math.exp);
  return { writing, looking, inLine, naked, point };
}

/** Least squares on the logarithm of the time, by Gauss-Newton steps. */
export function fit(samples: readonly Sample[]): TimeWeights {
  const errorsAt = (logs: readonly number[]): number[] => {
    const weights = weightsOf(logs);
    return samples.map(({ effort, seconds }) => Math.log(secondsFor(effort, weights) / seconds));
  };
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  let logs = [0, 0, 0, 0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const errors = errorsAt(logs);
    const slopes = logs.map((log, at) =>
      errorsAt(logs.with(at, log + NUDGE)).map((error, row) => (error - errors[row]) / NUDGE),
    );
    const step = solveLinear(slopes.map((a) => [...slopes.map((b) => dot(a, b)), dot(a, errors)]));
    logs = logs.map((log, at) => log - Math.max(-1, Math.min(1, step[at])));
  }
  return weightsOf(logs);
}

/** Gauss-Jordan elimination on a positive definite system, with the right-hand side as the last column. */
function solveLinear(rows: number[][]): number[] {
  for (let pivot = 0; pivot < rows.length; pivot++) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    for (const [at, row] of rows.entries()) {
      rows[at] = at === pivot ? unit : row.map((value, column) => value - row[pivot] * unit[column]);
    }
  }
  return rows.map((row) => row[rows.length]);
}

/** Each sample's time as predicted by weights fitted without it (ten folds). */
export function crossValidated(samples: readonly Sample[]): number[] {
  const folds = new Random(1).shuffled(samples.map((_, at) => at % FOLDS));
  const weights = Array.from({ length: FOLDS }, (_, fold) => fit(samples.filter((_, at) => folds[at] !== fold)));
  return samples.map(({ effort }, at) => secondsFor(effort, weights[folds[at]]));
}
