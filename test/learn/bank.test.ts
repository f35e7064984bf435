import { expect, test } from 'vitest';
import { findIn } from '../../scripts/drill-mining.ts';
import { CATALOGUE } from '../../src/catalogue.ts';
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { Board } from '../../src/grid/board.ts';
import { hasOwnMarks } from '../../src/grid/grid.ts';
import { bankOf } from '../../src/learn/bank.ts';
import { hasDrills } from '../../src/learn/course.ts';
import { deal } from '../../src/learn/deal.ts';
import { judge } from '../../src/learn/judge.ts';
import { subjectNamed } from '../../src/learn/lesson.ts';
import { examine } from '../../src/solver/examine.ts';
import { isSingleStep } from '../../src/step/technique.ts';
import { audit } from '../support/audit.ts';

test.each(CATALOGUE.filter(hasDrills).map((technique) => [technique.id, technique] as const))(
  'every %s drill is what it claims (if not: npx tsx scripts/mine-drills.ts ID)',
  async (id, technique) => {
    const bank = await bankOf(id);
    expect(bank.length).toBeGreaterThanOrEqual(10);
    for (const { position, simplest } of bank) {
      const grid = fromPuzzleObject(position);
      const uniqueness = examine(grid);
      const find = findIn(Board.of(grid), technique);
      expect([uniqueness.kind, find?.step.technique.id, !find?.simpler]).toEqual(['unique', id, simplest]);
      expect(isSingleStep(technique) && hasOwnMarks(grid)).toBe(false);
      expect(audit(find.step, uniqueness.solution)).toBeUndefined();
    }
    const { grid, step } = await deal(technique, 1, 0);
    expect(judge(grid, technique, step).kind).toBe('right');
  },
);

test('the guess is shown where logic has really stalled', async () => {
  const [{ position }] = await bankOf('backtracking');
  expect(findIn(Board.of(fromPuzzleObject(position)), subjectNamed('backtracking'))?.simpler).toBeUndefined();
});

test('drills look new even once the bank has come round', async () => {
  const rounds = await Promise.all(Array.from({ length: 30 }, (_, round) => deal(subjectNamed('x-wing'), 5, round)));
  expect(new Set(rounds.map(({ grid }) => grid.givens.join())).size).toBe(30);
});
