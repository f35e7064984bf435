// Input at and past the stated limits, and the limit on time.
import { atMost, type Bench, type Row, timedStepdoku } from './measure.ts';

const MOST_MEGABYTES = 512;
/** Just within the limit on a document. */
const LENGTH = 31_000_000;

export function* limits(bench: Bench): Generator<Row> {
  const puzzles = bench.lines('puzzles/everyday.txt').map((line) => line.replaceAll('.', '0'));
  const items = (length: number, item: (puzzle: string) => string) =>
    Array.from({ length: length / (item(puzzles[0]).length + 1) }, (_, at) => item(puzzles[at % puzzles.length]));
  const xml = (length: number) =>
    `<opensudoku>\n${items(length, (puzzle) => `<game data="${puzzle}"/>`).join('\n')}\n</opensudoku>`;
  const convert = (text: string, status = 0) =>
    timedStepdoku(['convert', bench.write('input', text), '--to', 'line'], status);

  const documents = {
    'an OpenSudoku file': xml(LENGTH),
    'a JSON list': `[${items(LENGTH, (puzzle) => `"${puzzle}"`)}]`,
  };
  for (const [name, text] of Object.entries(documents)) {
    const measure = convert(text);
    yield { work: `convert ${name} of 31 MB`, ...measure, ...atMost(measure.megabytes, MOST_MEGABYTES, 'MB') };
  }
  const refusal = convert(`[${items(3 * LENGTH, (puzzle) => `"${puzzle}"`)}]`, 1);
  yield { work: 'refuse a JSON list of 93 MB', ...refusal, ...atMost(refusal.megabytes, MOST_MEGABYTES, 'MB') };

  // The same amount of text either way, so a reader that takes linear time takes as long.
  const words = (count: number) => convert(`${`${'word '.repeat(count)}\n`.repeat(640_000 / count)}${puzzles[0]}`);
  const [short, long] = [words(2000), words(16_000)];
  yield {
    work: 'lines of 16,000 equal words, against 2,000',
    ...long,
    ...atMost(long.seconds / short.seconds, 2, 'x'),
  };

  const killer = bench.write('killer.json', bench.lines('variants/killer.jsonl')[174]);
  const limited = timedStepdoku(['solve', killer, '--time-limit', '1']);
  yield { work: 'solve --time-limit 1, a killer hard to count', ...limited, ...atMost(limited.seconds, 1.5, 's') };
}
