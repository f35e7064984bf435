import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/catalogue.ts';
import { logStart } from '../../src/generator/goals.ts';
import { simplerThan, simplestStep } from '../../src/learn/bank.ts';
import { CHAPTER_PLANS, puzzleIdOf } from '../../src/learn/chapters.ts';
import { course } from '../../src/learn/course.ts';
import { subjectNamed } from '../../src/learn/lesson.ts';
import { chapterPuzzle, puzzleFrom, puzzleNeeding, syllabusOf } from '../../src/learn/practice.ts';
import { solve } from '../../src/solver/solve.ts';
import { isSingleStep } from '../../src/step/technique.ts';

const withIds = (ids: readonly string[]) => CATALOGUE.filter(({ id }) => ids.includes(id));

test.each(CHAPTER_PLANS.map((plan, index) => [plan.id, plan, index] as const))(
  'the puzzle of %s needs that chapter and no later one (if not: npx tsx scripts/mine-chapter-puzzles.ts ID)',
  async (_, plan, index) => {
    const { puzzle, techniques } = await chapterPuzzle(puzzleIdOf(plan), 1);
    const taught = course()
      .slice(0, index + 1)
      .flatMap(({ topics }) => topics.map(({ id }) => id));
    expect(taught).toEqual(expect.arrayContaining([...techniques]));
    expect(solve(puzzle, withIds(techniques)).status).toBe('solved');
    expect(solve(puzzle, syllabusOf(plan).earlier).status).toBe('stalled');
  },
);

test.each([[[]], [['pointing']], [['pointing', 'claiming', 'naked-pair', 'x-wing']]])(
  'a puzzle from %j needs the last of them, and nothing that is not passed',
  async (passed) => {
    const { puzzle, techniques } = await puzzleFrom(passed, 2);
    expect(
      withIds(techniques)
        .filter((technique) => !isSingleStep(technique))
        .map(({ id }) => id),
    ).toEqual(passed);
    expect(solve(puzzle, withIds(techniques)).status).toBe('solved');
    const fewer = withIds(techniques.filter((id) => id !== passed.at(-1)));
    expect(solve(puzzle, fewer).status).toBe(passed.length > 0 ? 'stalled' : 'solved');
  },
);

test.each(['hidden-single', 'pointing', 'jellyfish', 'rule-of-45'])("today's puzzle for %s needs it", async (id) => {
  const technique = subjectNamed(id);
  const { puzzle, techniques } = await puzzleNeeding(technique, [], 1);
  expect(simplestStep(logStart(puzzle, simplerThan(technique)).end, technique)).toBeDefined();
  expect(
    logStart(
      puzzle,
      techniques.map((each) => subjectNamed(each)),
    ).end.openCount,
  ).toBe(0);
});
