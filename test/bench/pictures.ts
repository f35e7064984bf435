// A photograph at a phone's full size, and a picture past the limit.
import sharp from 'sharp';
import { atMost, type Bench, inRounds, type Row, timedStepdoku } from './measure.ts';

export async function* pictures(bench: Bench): AsyncGenerator<Row> {
  const { file } = JSON.parse(bench.lines('pictures/newspapers/truth.jsonl')[0]);
  const photo = bench.write('photo.jpg', '');
  // The reference photographs are scaled down. Grain makes the copy as costly to decode as a camera's.
  const size = { width: 4000, height: 3000 };
  const noise = { type: 'gaussian', mean: 128, sigma: 12 };
  const grain = { input: { create: { ...size, channels: 3, background: 'grey', noise } }, blend: 'overlay' };
  await sharp(bench.path(`pictures/newspapers/${file}`))
    .resize({ ...size, fit: 'contain', background: 'grey' })
    .composite([grain])
    .jpeg({ quality: 92 })
    .toFile(photo);
  const [runs] = inRounds(bench.runs, [() => timedStepdoku(['hint', photo])]);
  const median = runs[runs.length >> 1];
  yield { work: 'hint for a photograph of 12 megapixels', ...median, ...atMost(median.seconds, 2, 's') };
  yield { work: 'its memory', ...atMost(Math.max(...runs.map(({ megabytes }) => megabytes)), 400, 'MB') };

  const largest = bench.write('largest.png', '');
  await sharp({ create: { width: 10_400, height: 10_400, channels: 4, background: 'white' } }).toFile(largest);
  const refusal = timedStepdoku(['hint', largest], 1);
  yield { work: 'find no grid in a PNG of 108 megapixels', ...refusal, ...atMost(refusal.megabytes, 1000, 'MB') };
}
