// What it costs to get going: the start of the command, and the size of a page.
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { BIN, ROOT } from '../support/bin.ts';
import { atMost, type Bench, inRounds, type Row, timed } from './measure.ts';

export function* start(bench: Bench): Generator<Row> {
  const [puzzle] = bench.lines('puzzles/everyday.txt');
  const [bare, solve, hint] = inRounds(10 * bench.runs, [
    () => timed(process.execPath, ['-e', '']),
    () => timed(process.execPath, [BIN, 'solve', puzzle]),
    () => timed(process.execPath, [BIN, 'hint', puzzle]),
  ]).map((sorted) => sorted[sorted.length >> 1]);
  yield { work: `a bare node; all medians of ${10 * bench.runs}`, ...bare };
  yield { work: 'solve one everyday puzzle', ...solve, ...atMost(solve.seconds / bare.seconds, 4, 'x') };
  yield { work: 'hint for it', ...hint, ...atMost(hint.seconds / bare.seconds, undefined, 'x') };
}

/** As esbuild minifies them, and gzipped. */
export function* pages(): Generator<Row> {
  for (const names of ['{ toSvg, applyStep }', '{ parse, solve }', '*']) {
    const stdin = { contents: `export ${names} from 'stepdoku';`, resolveDir: ROOT };
    const [{ contents }] = buildSync({ stdin, bundle: true, format: 'esm', minify: true, write: false }).outputFiles;
    const [whole, gzipped] = [contents, gzipSync(contents)].map(({ length }) => Math.round(length / 1000));
    yield { work: `a page that imports ${names}`, figure: `${whole} kB`, limit: `${gzipped} kB gzipped` };
  }
}
