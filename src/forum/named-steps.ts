// Patterns that are written as chains, and have techniques of their own.
import { emptyRectangle } from '../../techniques/single-digit/empty-rectangle.ts';
import { skyscraper } from '../../techniques/single-digit/skyscraper.ts';
import { turbotFish } from '../../techniques/single-digit/turbot-fish.ts';
import { twoStringKite } from '../../techniques/single-digit/two-string-kite.ts';
import { wWing } from '../../techniques/wings/w-wing.ts';
import { xyWing } from '../../techniques/wings/xy-wing.ts';
import { fitting, stepsOf } from '../solver/pipeline.ts';
import { Budget } from '../step/budget.ts';
import { proofOf } from '../step/explained.ts';
import { noteEffects } from '../step/notation.ts';
import { truthKey } from '../step/proof/truth.ts';
import type { Step, Technique } from '../step/technique.ts';

const NAMED: readonly Technique[] = [skyscraper, twoStringKite, turbotFish, emptyRectangle, wWing, xyWing];

/** The step of such a technique that has the same truths and conclusions, or else this one. */
export function underItsName(step: Step): Step {
  const { board } = step;
  const keyOf = (own: Step): string => {
    const truths = proofOf(own).map((truth) => truthKey(board.layout, truth));
    return `${truths.sort()} ${noteEffects(board.layout, own.finding)}`;
  };
  const key = keyOf(step);
  const named = fitting(NAMED, board.layout, false).flatMap((technique) => [
    ...stepsOf(board, technique, new Budget()),
  ]);
  return named.find((own) => keyOf(own) === key) ?? step;
}
