// What it costs to get going: the start of the command, and the size of a page.
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { BIN, ROOT } from '../support/bin.ts';
import { atMost, type Bench, inRounds, type Row, timed } from './measure.ts';
import { NO_SLOWER, RELEASE, releasedBin } from './release.ts';

export function* start(bench: Bench): Generator<Row> {
  const [puzzle] = bench.lines('puzzles/everyday.txt');
  const commands = {
    'solve one everyday puzzle': ['solve', puzzle],
    'hint for it': ['hint', puzzle],
    'hint for it, from a file': ['hint', bench.write('puzzle.txt', puzzle)],
  };
  const bins = [BIN, releasedBin()];
  const works = Object.values(commands).flatMap((args) =>
    bins.map((bin) => () => timed(process.execPath, [bin, ...args])),
  );
  const rounds = inRounds(10 * bench.runs, [() => timed(process.execPath, ['-e', '']), ...works]);
  const [bare, ...medians] = rounds.map((sorted) => sorted[sorted.length >> 1]);
  yield { work: `a bare node; all medians of ${10 * bench.runs}`, ...bare };
  for (const [at, work] of Object.keys(commands).entries()) {
    const [today, before] = medians.slice(2 * at);
    yield { work: `${work}, against ${RELEASE}`, ...today, ...atMost(today.seconds / before.seconds, NO_SLOWER, 'x') };
  }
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
