import { expect, onTestFinished, test } from 'vitest';
import { obscurity } from '../../scripts/drill-mining.ts';
import { CATALOGUE } from '../../src/catalogue.ts';
import { Board } from '../../src/grid/board.ts';
import { hasOwnMarks } from '../../src/grid/grid.ts';
import { bankOf, simplestStep } from '../../src/learn/bank.ts';
import { DRILLED } from '../../src/learn/course.ts';
import { deal } from '../../src/learn/deal.ts';
import { judge } from '../../src/learn/judge.ts';
import { subjectNamed } from '../../src/learn/lesson.ts';
import { examine } from '../../src/solver/examine.ts';
import { isSingleStep } from '../../src/step/technique.ts';
import { audit } from '../support/audit.ts';

// Nothing here depends on the other techniques, so adding or changing one of them breaks no test of this one.
test.each(DRILLED.map((technique) => [technique.id, technique] as const))(
  '%s has enough drills, with sound steps (if not: npx tsx scripts/mine-drills.ts ID)',
  async (id, technique) => {
    const steps = (await bankOf(id)).flatMap((grid) => {
      const uniqueness = examine(grid);
      const step = simplestStep(Board.of(grid), technique);
      expect(uniqueness.kind).toBe('unique');
      expect(isSingleStep(technique) && hasOwnMarks(grid)).toBe(false);
      expect(step && audit(step, uniqueness.solution)).toBeUndefined();
      return step ?? [];
    });
    expect(steps.length).toBeGreaterThanOrEqual(8);
    const { grid, step } = await deal(technique, 1, 0);
    expect(judge(grid, technique, step).kind).toBe('right');
  },
);

test('a drill says whether anything simpler applies, as the catalogue stands when it is dealt', async () => {
  const pointing = subjectNamed('pointing');
  expect((await deal(pointing, 1, 0)).simplest).toBe(true);
  CATALOGUE.unshift({ ...pointing, id: 'newcomer' });
  onTestFinished(() => void CATALOGUE.shift());
  expect(await deal(pointing, 1, 0)).toMatchObject({ simplest: false, step: { technique: 'pointing' } });
});

test('a position in which the search finds nothing any more is passed over', async () => {
  const xWing = subjectNamed('x-wing');
  const kept = (await bankOf('x-wing'))[3].givens;
  const fussy = {
    ...xWing,
    find: (board, budget) => (`${board.toGrid().givens}` === `${kept}` ? xWing.find(board, budget) : []),
  };
  for (const round of [0, 1]) expect((await deal(fussy, 1, round)).grid.givens).toEqual(kept);
});

test('drills look new even once the bank has come round', async () => {
  const rounds = await Promise.all(Array.from({ length: 30 }, (_, round) => deal(subjectNamed('x-wing'), 5, round)));
  expect(new Set(rounds.map(({ grid }) => grid.givens.join())).size).toBe(30);
});

test('a position is the poorer drill the longer its explanation, in however many paragraphs', async () => {
  const technique = DRILLED.find(({ id }) => id === 'x-wing');
  const step = simplestStep(Board.of((await bankOf('x-wing'))[0]), technique);
  const toldIn = (reasoning: string[]) => {
    const describe = (finding, board) => ({ ...technique.describe(finding, board), reasoning });
    return obscurity({ step: { ...step, technique: { ...technique, describe } } });
  };
  expect(toldIn(['So it is. '.repeat(30)])).toBeGreaterThan(toldIn(['So it is.', 'So it is.']) + 1);
});
