// Fits the model of solving time and writes src/rating/time-model.json:
//   tsx scripts/fit-time.ts human-times.tsv
import { readFileSync, writeFileSync } from 'node:fs';
import { quantile, sampleRankCorrelation } from 'simple-statistics';
import { crossValidated, fit, samplesOf } from './time-fitting.ts';

const samples = samplesOf(readFileSync(process.argv[2], 'utf8'));
const times = samples.map(({ seconds }) => seconds);
const predicted = crossValidated(samples);
const ratios = times.map((seconds, at) => seconds / predicted[at]);
const blanks = samples.map(({ labour }) => labour.blanks);
const model = {
  weights: fit(samples),
  range: { low: quantile(ratios, 0.1), high: quantile(ratios, 0.9) },
  blanks: { least: Math.min(...blanks), most: Math.max(...blanks) },
  mostPoints: quantile(
    samples.map(({ labour }) => labour.points),
    0.99,
  ),
  mostSeconds: quantile(predicted, 0.99),
};
const json = JSON.stringify(model, (_, value) => (typeof value === 'number' ? Number(value.toPrecision(3)) : value), 2);
writeFileSync(new URL('../src/rating/time-model.json', import.meta.url), `${json}\n`);
console.log(`${json}\nSpearman in cross-validation: ${sampleRankCorrelation(predicted, times).toFixed(3)}`);
