import { sampleRankCorrelation } from 'simple-statistics';
import { crossValidated, samplesOf } from '../../../scripts/time-fitting.ts';
import { secondsFor } from '../../../src/rating/time.ts';
import model from '../../../src/rating/time-model.json' with { type: 'json' };
import type { Reference } from '../check.ts';

export default function* time(reference: Reference) {
  const samples = samplesOf(reference.text('puzzles/human-times.tsv'));
  const row = (name: string, predicted: number[]) => {
    const rho = sampleRankCorrelation(
      predicted,
      samples.map(({ seconds }) => seconds),
    );
    return { name, measured: rho.toFixed(3), target: 'at least 0.70', met: rho >= 0.7 };
  };
  yield row('human time: Spearman in ten-fold cross-validation', crossValidated(samples));
  yield row(
    'human time: Spearman of the shipped weights',
    samples.map(({ labour }) => secondsFor(labour, model.weights)),
  );
}
