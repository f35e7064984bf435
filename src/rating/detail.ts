import { explain } from '../step/explained.ts';
import type { Level, Step } from '../step/technique.ts';
import { hardestIndex } from './hodoku.ts';

interface Usage {
  readonly name: string;
  readonly level: Level;
  readonly count: number;
  readonly points: number;
}

/** How a rating came about. */
export interface Detail {
  /** The techniques used, cheapest first. */
  readonly usage: readonly Usage[];
  /** The score of each step in turn. */
  readonly scores: readonly number[];
  readonly hardest?: { readonly index: number; readonly title: string; readonly level: Level; readonly blanks: number };
}

export function detailOf(steps: readonly Step[]): Detail {
  const techniques = steps.map(({ technique }) => technique);
  const usage = [...new Set(techniques)]
    .sort((a, b) => a.score - b.score)
    .map((technique) => {
      const count = techniques.filter((other) => other === technique).length;
      return { name: technique.name, level: technique.level, count, points: count * technique.score };
    });
  const index = hardestIndex(steps);
  const hardest = steps[index] && {
    index,
    title: explain(steps[index]).title,
    level: techniques[index].level,
    blanks: steps[index].board.openCount,
  };
  return { usage, scores: techniques.map(({ score }) => score), hardest };
}
