import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import { DEFAULT_PIPELINE } from '../src/catalogue.ts';
import { readText } from '../src/formats/read.ts';
import { Random } from '../src/grid/random.ts';
import type { See } from '../src/rating/playthrough.ts';
import { Labour, secondsFor, type TimeWeights } from '../src/rating/time.ts';
import { solveBare } from '../src/solver/solve.ts';

interface Sample {
  readonly labour: Pick<Labour, 'blanks' | 'points' | 'replay'>;
  readonly seconds: number;
}

const FOLDS = 10;
const FITTING = { initialValues: [0, 0, 0, 0, 0], damping: 1, gradientDifference: 1e-4, maxIterations: 8 };

/** Reads a table with a header, a puzzle in its first column and the mean seconds in its last. */
export function samplesOf(table: string): Sample[] {
  const rows = table.trim().split(/\r?\n/).slice(1);
  return rows.map((row) => {
    const fields = row.split('\t');
    const [{ grid, error }] = readText(fields[0]);
    if (error) throw error;
    const labour = new Labour();
    solveBare(grid, DEFAULT_PIPELINE, { onStep: (step) => labour.note(step) });
    return { labour: recorded(labour), seconds: Number(fields.at(-1)) };
  });
}

/** The fit replays each solve many times, so the players' moves are kept. */
function recorded(labour: Labour): Sample['labour'] {
  const moves: number[] = [];
  labour.replay((...outlook) => moves.push(...outlook));
  const replay = (see: See): void => {
    for (let at = 0; at < moves.length; at += 4) see(moves[at], moves[at + 1], moves[at + 2], moves[at + 3]);
  };
  return { blanks: labour.blanks, points: labour.points, replay };
}

/** The fit works on the logarithms of the weights, which keeps them positive. */
function weightsOf(logs: readonly number[]): TimeWeights {
  const [writing, looking, inLine, naked, point] = logs.map(Math.exp);
  return { writing, looking, inLine, naked, point };
}

/** Least squares on the logarithm of the time. */
export function fit(samples: readonly Sample[]): TimeWeights {
  const data = { x: samples.map((_, at) => at), y: samples.map(({ seconds }) => Math.log(seconds)) };
  const model =
    (logs: number[]) =>
    (at: number): number =>
      Math.log(secondsFor(samples[at].labour, weightsOf(logs)));
  return weightsOf(levenbergMarquardt(data, model, FITTING).parameterValues);
}

/** Each sample's time as predicted by weights fitted without it (ten folds). */
export function crossValidated(samples: readonly Sample[]): number[] {
  const folds = new Random(1).shuffled(samples.map((_, at) => at % FOLDS));
  const weights = Array.from({ length: FOLDS }, (_, fold) => fit(samples.filter((_, at) => folds[at] !== fold)));
  return samples.map(({ labour }, at) => secondsFor(labour, weights[folds[at]]));
}
