import { describe, expect, test } from 'vitest';
import { fromLibraryLine } from '../../src/formats/library-line.ts';
import { Board } from '../../src/grid/board.ts';
import { cellOf } from '../../src/grid/candidate.ts';
import { bankOf } from '../../src/learn/bank.ts';
import { judge } from '../../src/learn/judge.ts';
import { subjectNamed } from '../../src/learn/lesson.ts';
import { candidatesNamed } from '../../src/learn/primers/sketch.ts';
import { Budget } from '../../src/step/budget.ts';

describe('a Skyscraper that removes 9 from r7c3 and r8c4', () => {
  const grid = fromLibraryLine(
    '3+7+52+189+6+4+6+21.5.+8+738..+7+6+3+52+1..78+3+1+69.1.8+67.+3+4..6+3+5..+7+1+8+7+8.1.+5.36.3+2.+86+15+7+5+16+3.7.+8+9:461 265',
  );
  const verdictOn = (removed: string, placed = '') =>
    judge(grid, subjectNamed('skyscraper'), {
      placements: candidatesNamed(grid, placed),
      eliminations: candidatesNamed(grid, removed),
    });

  test('is right when whole', () => {
    expect(verdictOn('9r8c4 9r7c3')).toMatchObject({ kind: 'right', step: { technique: 'skyscraper' } });
  });

  test('is right so far when half marked', () => {
    expect(verdictOn('9r7c3')).toEqual({ kind: 'partial', reasons: [expect.stringContaining('1 more candidate ')] });
  });

  test.each([
    ['a true digit removed', '4r7c3', '', /^4 is true in r7c3/],
    ['a false digit placed', '', '4r8c1', /^4 is false in r8c1/],
    ['a false digit that it does not remove', '4r8c1', '', /^4 is indeed false in r8c1, but no Skyscraper removes/],
    ['a true digit that it does not place', '', '9r3c3', /^9 is indeed true in r3c3, but no Skyscraper places/],
  ])('is wrong with %s, and blames that mark alone', (_, removed, placed, reason) => {
    expect(verdictOn(`9r7c3 9r8c4 ${removed}`, placed)).toEqual({
      kind: 'wrong',
      reasons: [expect.stringMatching(reason)],
      faulty: candidatesNamed(grid, removed || placed),
    });
  });

  test('may be answered by placing the digits that it leaves', () => {
    expect(verdictOn('', '4r7c3 4r8c4').kind).toBe('right');
  });
});

test.each(['hidden-single', 'pointing', 'naked-pair', 'xy-chain', 'cage-combinations'])('any %s counts', async (id) => {
  const technique = subjectNamed(id);
  let others = 0;
  for (const grid of (await bankOf(id)).slice(0, 6)) {
    const findings = [...technique.find(Board.of(grid), new Budget())].slice(1, 5);
    for (const finding of findings) expect(judge(grid, technique, finding).kind).toBe('right');
    others += findings.length;
  }
  expect(others).toBeGreaterThan(0);
});

test('a Hidden Single may be answered by removing the rest of its cell', async () => {
  const technique = subjectNamed('hidden-single');
  const [grid] = await bankOf(technique.id);
  const board = Board.of(grid);
  const [{ placements }] = technique.find(board, new Budget());
  const eliminations = board.candidatesIn(placements.map(cellOf)).filter((item) => item !== placements[0]);
  expect(judge(grid, technique, { placements: [], eliminations }).kind).toBe('right');
});
