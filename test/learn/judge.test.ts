import { describe, expect, test } from 'vitest';
import { fromLibraryLine } from '../../src/formats/library-line.ts';
import { Board } from '../../src/grid/board.ts';
import { candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { parseCell } from '../../src/grid/cell-names.ts';
import { applyEffects, createGrid } from '../../src/grid/grid.ts';
import { bankOf } from '../../src/learn/bank.ts';
import { judge, judgeAny } from '../../src/learn/judge.ts';
import { subjectNamed } from '../../src/learn/lesson.ts';
import { examine } from '../../src/solver/examine.ts';
import { Budget } from '../../src/step/budget.ts';
import { isSingleStep } from '../../src/step/technique.ts';

/** From names such as `9r7c3`. */
const candidatesNamed = (text: string) =>
  (text.match(/\S+/g) ?? []).map((name) => candidate(parseCell(name.slice(1), 9), Number(name[0])));

describe('a Skyscraper that removes 9 from r7c3 and r8c4', () => {
  const grid = fromLibraryLine(
    '3+7+52+189+6+4+6+21.5.+8+738..+7+6+3+52+1..78+3+1+69.1.8+67.+3+4..6+3+5..+7+1+8+7+8.1.+5.36.3+2.+86+15+7+5+16+3.7.+8+9:461 265',
  );
  const verdictOn = (removed: string, placed = '', isPatternShown = true) =>
    judge(
      grid,
      subjectNamed('skyscraper'),
      {
        placements: candidatesNamed(placed),
        eliminations: candidatesNamed(removed),
      },
      isPatternShown,
    );

  test('is right when whole', () => {
    expect(verdictOn('9r8c4 9r7c3')).toMatchObject({ kind: 'right', step: { technique: 'skyscraper' } });
  });

  test('is right so far when half marked', () => {
    expect(verdictOn('9r7c3')).toEqual({ kind: 'partial', paragraphs: [expect.stringContaining('1 more candidate ')] });
  });

  test.each([
    ['a true digit removed', '4r7c3', '', /^r7c3 could still be 4\./],
    ['a false digit placed', '', '4r8c1', /^4 could also go in /],
    ['a corner of the pattern removed', '9r6c1', '', /^r6c1 could still be 9\. .* with 9 in r7c5\.$/],
  ])('is wrong with %s, and blames that mark alone', (_, removed, placed, reason) => {
    const { kind, paragraphs, faulty } = verdictOn(`9r7c3 9r8c4 ${removed}`, placed);
    expect([kind, paragraphs[0], faulty]).toEqual([
      'wrong',
      expect.stringMatching(reason),
      candidatesNamed(removed || placed),
    ]);
  });

  test('is not drawn by a wrong mark, until a hint has drawn it', () => {
    const { paragraphs, picture, faulty } = verdictOn('4r7c3', '', false);
    expect(picture.parts).toMatchObject([{ candidates: faulty, cells: faulty.map(cellOf) }]);
    expect(new Set(paragraphs.join().match(/r\dc\d/g))).toEqual(new Set(['r7c3']));
  });

  test('is right in a mixed drill, passed or not, where a true digit removed is wrong', () => {
    const any = (id, removed) =>
      judgeAny(grid, [subjectNamed(id)], { placements: [], eliminations: candidatesNamed(removed) });
    for (const id of ['skyscraper', 'xy-chain']) expect(any(id, '9r8c4 9r7c3').kind).toBe('right');
    const { kind, paragraphs } = any('skyscraper', '4r7c3');
    expect([kind, paragraphs.join().includes('Skyscraper')]).toEqual(['wrong', false]);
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

test.each([
  'hidden-single',
  'naked-single',
  'pointing',
  'hidden-pair',
  'xy-wing',
  'unique-rectangle-2',
  'cage-combinations',
])('a wrong mark in a %s drill is answered on the board, by candidates that could be true instead', async (id) => {
  const technique = subjectNamed(id);
  const [grid] = await bankOf(id);
  const board = Board.of(grid);
  const { solution } = examine(grid);
  const isPlacing = isSingleStep(technique);
  const wrong = board
    .candidatesIn(board.layout.allCells.cells())
    .filter((item) => (solution[cellOf(item)] === digitOf(item)) !== isPlacing);
  for (const item of wrong.slice(0, 12)) {
    const verdict = judge(
      grid,
      technique,
      {
        placements: isPlacing ? [item] : [],
        eliminations: isPlacing ? [] : [item],
      },
      true,
    );
    expect(verdict).toMatchObject({ kind: 'wrong', faulty: [item] });
    expect(verdict.paragraphs.join(' ')).toMatch(/could (also|still)/);
    const shown = verdict.picture.parts.find(({ role }) => role === 'on').candidates;
    expect(shown.filter((other) => !board.has(cellOf(other), digitOf(other)))).toEqual([]);
    // Beside a placement they are its alternatives. Beside a candidate that was removed, they can all be true with it.
    if (isPlacing) expect(shown.length).toBeGreaterThan(0);
    else expect(() => createGrid(applyEffects(grid, { placements: [item, ...shown], eliminations: [] }))).not.toThrow();
  }
});
