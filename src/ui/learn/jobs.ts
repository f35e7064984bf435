import type { Effects } from '../../grid/candidate.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Chapter } from '../../learn/chapters.ts';
import type { Drill } from '../../learn/deal.ts';
import type { Example } from '../../learn/example.ts';
import type { Game } from '../../learn/game/game.ts';
import type { Verdict } from '../../learn/judge.ts';
import type { LessonPages } from '../../learn/lesson.ts';
import type { Turn } from '../../learn/review/review.ts';
import type { Technique } from '../../step/technique.ts';
import type { JobContext } from '../engine/jobs.ts';

interface Attempt {
  /** The drill's technique or, if `isAny` step will do, those that the learner knows. */
  readonly ids: readonly string[];
  readonly isAny: boolean;
  readonly grid: Grid;
  readonly answer: Effects;
  readonly isPatternShown: boolean;
}

async function techniqueOf(id: string, plugins: readonly Technique[] = []): Promise<Technique> {
  const found = [...(await import('../../learn/lesson.ts')).TAUGHT, ...plugins].find(
    (technique) => technique.id === id,
  );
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

  /** With several ids it is a mixed drill. */
  async deal({ from, seed, round }: { from: string | readonly string[]; seed: number; round: number }): Promise<Drill> {
    const techniques = await Promise.all([from].flat().map((id) => techniqueOf(id)));
    return (await import('../../learn/deal.ts')).dealAny(techniques, seed, round);
  },

  async judge({ ids, isAny, grid, answer, isPatternShown }: Attempt, { techniques }: JobContext): Promise<Verdict> {
    const { judge, judgeAny } = await import('../../learn/judge.ts');
    const known = await Promise.all(ids.map((id) => techniqueOf(id, techniques)));
    return isAny ? judgeAny(grid, known, answer, isPatternShown) : judge(grid, known[0], answer, isPatternShown);
  },

  async review({ game }: { game: Game }, { techniques, limits }: JobContext): Promise<readonly Turn[]> {
    return (await import('../../learn/review/review.ts')).reviewGame(game, techniques, limits);
  },

  /** With `passed`, the id is that of a technique which the puzzle must need. Otherwise it is a chapter's puzzle's. */
  async wholePuzzle({ id, passed, seed }: { id: string; passed?: readonly string[]; seed: number }): Promise<Game> {
    const { chapterPuzzle, practiceGame, puzzleNeeding } = await import('../../learn/practice.ts');
    if (passed) return practiceGame(await puzzleNeeding(await techniqueOf(id), passed, seed));
    return { ...practiceGame(await chapterPuzzle(id, seed)), chapter: id };
  },
};
