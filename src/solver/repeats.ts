import type { Board } from '../grid/board.ts';
import { proofOf } from '../step/explained.ts';
import { truthKey } from '../step/proof/truth.ts';
import type { Step } from '../step/technique.ts';

/**
 * Each argument among the steps of one position, once. A step is left out if an earlier one does all that it does with
 * some of its truths: it is that step again, reversed, padded or under a wider name.
 */
export function* withoutRepeats(steps: Iterable<Step>): Generator<Step> {
  const kept: { truths: string[]; after: Board }[] = [];
  for (const step of steps) {
    const { board, finding } = step;
    const truths = proofOf(step).map((truth) => truthKey(board.layout, truth));
    const after = board.after(finding);
    const isRepeat = kept.some(
      (earlier) => earlier.truths.every((truth) => truths.includes(truth)) && covers(earlier.after, after),
    );
    if (isRepeat) continue;
    kept.push({ truths, after });
    yield step;
  }
}

/** Whether one position has lost every candidate that the other has. */
function covers(one: Board, other: Board): boolean {
  const allowed = other.domains();
  return one.domains().every((digits, cell) => (digits & ~allowed[cell]) === 0);
}
