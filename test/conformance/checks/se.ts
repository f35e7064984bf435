import type { Reference } from '../check.ts';
import { paths, ratings } from '../se-rows.ts';

export default function* se(reference: Reference) {
  yield* ratings('se', reference.sample(reference.table('puzzles/se-ratings.tsv'), 600));
  yield paths('se', reference.text('puzzles/se-traces.txt'));
}
