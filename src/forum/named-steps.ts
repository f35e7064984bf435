// Patterns that are written as chains, and have techniques of their own.
import { skLoop } from '../../techniques/exotic/sk-loop.ts';
import { emptyRectangle } from '../../techniques/single-digit/empty-rectangle.ts';
import { skyscraper } from '../../techniques/single-digit/skyscraper.ts';
import { turbotFish } from '../../techniques/single-digit/turbot-fish.ts';
import { twoStringKite } from '../../techniques/single-digit/two-string-kite.ts';
import { wWing } from '../../techniques/wings/w-wing.ts';
import { xyWing } from '../../techniques/wings/xy-wing.ts';
import type { Footing } from '../solver/footing.ts';
import { fitting, stepsOf } from '../solver/pipeline.ts';
import { Budget } from '../step/budget.ts';
import { proofOf } from '../step/explained.ts';
import { noteEffects } from '../step/notation.ts';
import { truthKey } from '../step/proof/truth.ts';
import type { Step, Technique } from '../step/technique.ts';
import { readEureka, type WrittenChain, type WrittenNode } from './read-eureka.ts';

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

/** An SK Loop is written like a loop, but its links join pairs of digits, and hold only all together. */
export function skLoopIn({ board, repertoire }: Footing, { branches: [{ nodes }] }: WrittenChain): Step | undefined {
  if (nodes.length !== 16 || !repertoire.techniques.includes(skLoop)) return undefined;
  const keyOf = ([{ digits, cells }]: WrittenNode): string => `${digits.toSorted()} ${cells}`;
  const same = (text: string): boolean =>
    `${readEureka(board.layout, text).branches[0].nodes.map(keyOf).sort()}` === `${nodes.map(keyOf).sort()}`;
  const finding = [...skLoop.find(board, new Budget())].find((own) => same(skLoop.describe(own, board).notation));
  return finding && { technique: skLoop, finding, board };
}
