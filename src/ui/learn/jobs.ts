import type { Effects } from '../../grid/candidate.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Drill } from '../../learn/deal.ts';
import type { Example } from '../../learn/example.ts';
import type { Verdict } from '../../learn/judge.ts';
import type { LessonPages } from '../../learn/lesson.ts';
import type { Chapter } from '../../learn/outline.ts';
import type { Technique } from '../../step/technique.ts';

async function techniqueOf(id: string): Promise<Technique> {
  const found = (await import('../../learn/lesson.ts')).TAUGHT.find((technique) => technique.id === id);
  if (!found) throw new Error(`There is no technique "${id}".`);
  return found;
}

/** What the course asks of the worker thread. Its code is loaded only then, so that the stepper starts without it. */
export const LEARN_JOBS = {
  async course(_: object): Promise<Chapter[]> {
    return (await import('../../learn/course.ts')).course();
  },

  async lesson(
    { id, example }: { id: string; example?: Example },
    { techniques }: { techniques: readonly Technique[] },
  ): Promise<LessonPages> {
    const { lessonPages, subjectNamed } = await import('../../learn/lesson.ts');
    return lessonPages(subjectNamed(id, techniques), example);
  },

  async deal({ id, seed, round }: { id: string; seed: number; round: number }): Promise<Drill> {
    return (await import('../../learn/deal.ts')).deal(await techniqueOf(id), seed, round);
  },

  async judge({ id, grid, answer }: { id: string; grid: Grid; answer: Effects }): Promise<Verdict> {
    return (await import('../../learn/judge.ts')).judge(grid, await techniqueOf(id), answer);
  },
};
