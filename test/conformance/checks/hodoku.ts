import { sampleRankCorrelation } from 'simple-statistics';
import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { hodokuRating } from '../../../src/rating/hodoku.ts';
import { solve } from '../../../src/solver/solve.ts';
import { gridOf, type Reference, tally } from '../check.ts';

export default function* hodoku(reference: Reference) {
  for (const name of ['everyday', '17-clue']) {
    const rows = reference.table(`puzzles/${name}.hodoku.tsv`);
    const ours = rows.map(({ puzzle }) => hodokuRating(solve(gridOf(puzzle), DEFAULT_PIPELINE).steps));
    const misses = rows.flatMap(({ puzzle, level, score }, at) =>
      ours[at].level === level ? [] : [`${puzzle} ${ours[at].level} ${ours[at].score}, HoDoKu ${level} ${score}`],
    );
    yield tally(`${name}: same level as HoDoKu`, rows.length, misses, 0.992);
    const rho = sampleRankCorrelation(
      ours.map(({ score }) => score),
      rows.map(({ score }) => Number(score)),
    );
    yield {
      name: `${name}: Spearman with HoDoKu's score`,
      measured: rho.toFixed(4),
      target: 'at least 0.99',
      met: rho >= 0.99,
    };
  }
}
