import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { parseCell } from '../../../src/grid/cell-names.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import { createGrid } from '../../../src/grid/grid.ts';
import type { SeenReading } from '../../../src/picture/kinds.ts';
import { pictureReading } from '../../../src/picture/reading.ts';
import { type Reference, type Row, tally } from '../check.ts';

interface Truth {
  file: string;
  part?: string;
  kind?: string;
  size?: number;
  digits?: string;
  givens?: string;
  placed?: string;
  marks?: string[];
  marksLayout?: string;
  regions?: string;
  cages?: { sum: number; cells: string[] }[];
}

/** A misread is a wrong result that a command would go on with. A miss is a refusal, or something left out. */
interface Outcome {
  misread?: string;
  miss?: string;
}

const line = (digits: readonly number[]) => digits.join('').replaceAll('0', '.');
const pieces = (regions: readonly unknown[] = []) => String(regions.map((region) => regions.indexOf(region)));

function compare(truth: Truth, { grid, error, warning }: SeenReading): Outcome {
  if (error) return { miss: error.message };
  const { rules, givens, entries } = grid;
  const size = truth.size ?? 9;
  const digits =
    truth.digits ?? [...(truth.givens ?? '')].map((given, at) => (given === '.' ? truth.placed?.[at] : given)).join('');
  if (line(givens.map((given, at) => given || entries[at])) !== digits) return { misread: 'digits' };
  if (!rules.boxes || rules.diagonals || pieces(rules.regions) !== pieces([...(truth.regions ?? '')]))
    return { misread: 'houses' };
  const cages = (list: readonly { sum?: number; cells: readonly unknown[] }[] = []) =>
    String(list.map(({ sum, cells }) => `${sum}:${cells.toSorted()}`).sort());
  const drawn = truth.cages?.map(({ sum, cells }) => ({ sum, cells: cells.map((name) => parseCell(name, size)) }));
  if (cages(rules.cages) !== cages(drawn)) return { misread: 'cages' };
  if (entries.some((entry, at) => entry && truth.givens && truth.givens[at] !== '.'))
    return { misread: 'a given as an entry' };

  const open = createGrid({ rules, givens, entries }).candidates;
  const marks = open.map((all, at) => (truth.marks?.[at] ? all & digitSet([...truth.marks[at]].map(Number)) : all));
  const differing = marks.flatMap((wanted, at) => (wanted === grid.candidates[at] ? [] : [at]));
  if (differing.some((at) => !warning || grid.candidates[at] !== open[at])) return { misread: 'marks' };
  if (differing.length > 0) return { miss: 'marks left out' };
  return truth.givens && line(givens) !== truth.givens ? { miss: 'entries as givens' } : {};
}

export default async function* pictures(reference: Reference): AsyncIterable<Row> {
  const truths = (folder: string): Truth[] =>
    reference.lines(`pictures/${folder}/truth.jsonl`).map((text) => {
      const truth = JSON.parse(text);
      return { ...truth, file: `${folder}/${truth.file}` };
    });
  const screenshots = truths('screenshots');
  const classic = screenshots.filter(({ regions, cages }) => !regions && !cages);
  const fixed = classic.filter(({ kind, marksLayout }) => kind === 'full' && marksLayout === 'fixed');
  // What is held out of training follows the rule in scripts/picture-model/train.py.
  const rows: [string, Truth[], number][] = [
    ['newspaper photographs', truths('newspapers').filter(({ digits = '' }) => crc32(digits) % 4 === 0), 0.95],
    ['photographs with handwriting', truths('handwritten').filter(({ part }) => part === 'check'), 0.88],
    ['classic screenshots', classic, 0.9],
    ['full marks in fixed places', fixed, 0.8],
    ['killer and jigsaw screenshots', screenshots.filter((truth) => !classic.includes(truth)), 0.5],
  ];

  const outcomes = new Map<string, Outcome>();
  for (const [name, all, share] of rows) {
    const sample = reference.sample(all, 5);
    for (const truth of sample.filter(({ file }) => !outcomes.has(file))) {
      const reading = await pictureReading(readFileSync(reference.path(`pictures/${truth.file}`)));
      outcomes.set(truth.file, compare(truth, reading));
    }
    const failures = sample.flatMap(({ file }) =>
      Object.values(outcomes.get(file) ?? {}).map((why) => `${file}: ${why}`),
    );
    // A sample of five cannot tell 80% from 95%, so the quick run allows it one failure.
    yield tally(
      `Pictures wholly right: ${name}`,
      sample.length,
      failures,
      reference.full ? share : Math.min(share, 0.75),
    );
  }
  const misread = [...outcomes].flatMap(([file, { misread }]) => (misread ? [`${file}: ${misread}`] : []));
  yield {
    name: 'Pictures read wrongly, with no doubt raised',
    measured: `${misread.length} of ${outcomes.size}`,
    target: 'at most 2%',
    met: misread.length <= 0.02 * outcomes.size,
    notes: misread,
  };
}
