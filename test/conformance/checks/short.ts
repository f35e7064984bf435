import { mean } from '../../../scripts/statistics.ts';
import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { shortened } from '../../../src/solver/short.ts';
import { guessesIn, type Log, solve } from '../../../src/solver/solve.ts';
import { isSingleStep, levelRank } from '../../../src/step/technique.ts';
import { audit } from '../../support/audit.ts';
import { gridOf, type Reference, tally } from '../check.ts';

const hardCount = ({ steps }: Log) => steps.filter(({ technique }) => !isSingleStep(technique)).length;
const topRank = ({ steps }: Log) => Math.max(...steps.map(({ technique }) => levelRank(technique.level)));

export default function* short(reference: Reference) {
  const rows = reference.sample(reference.table('puzzles/top1465.hodoku.tsv'), 40);
  const results = rows.map(({ puzzle }) => {
    const normal = solve(gridOf(puzzle), DEFAULT_PIPELINE);
    const log = shortened(normal, DEFAULT_PIPELINE);
    const last = log.steps.at(-1);
    const fault =
      log.steps.map((step) => audit(step, normal.end.values())).find(Boolean) ??
      (last.board.after(last.finding).openCount > 0 ? 'it leaves cells open' : undefined) ??
      (topRank(log) > topRank(normal) || guessesIn(log.steps) > guessesIn(normal.steps)
        ? 'it needs a higher level'
        : undefined);
    return { hard: hardCount(log), normal: hardCount(normal), fault: fault && `${puzzle} ${fault}` };
  });
  yield tally(
    '--short on top1465: logs valid, at no higher level',
    rows.length,
    results.flatMap(({ fault }) => fault ?? []),
  );
  const ours = mean(results.map(({ hard }) => hard));
  const theirs = mean(rows.map((row) => Number(row.non_single_steps)));
  yield {
    name: `--short: steps beyond singles (HoDoKu ${theirs.toFixed(1)}, normal log ${mean(results.map(({ normal }) => normal)).toFixed(1)})`,
    measured: `${ours.toFixed(1)} (${((100 * ours) / theirs).toFixed(0)}%)`,
    target: "at most 70% of HoDoKu's",
    met: ours <= 0.7 * theirs,
  };
}
