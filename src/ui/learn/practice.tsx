// The screens that draw on the whole record of skill: the page that shows it, and today's practice.
import { type ReactNode, useEffect, useState } from 'react';
import type { Chapter, Topic } from '../../learn/chapters.ts';
import type { Progress } from '../../learn/progress.ts';
import { skillSections } from '../../learn/skills.ts';
import { useJob } from '../engine/use-job.ts';
import { type Binding, bind } from '../frame/keys.ts';
import { Waiting } from '../frame/pages.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import type { Route } from '../routes.ts';
import { ChapterPuzzle } from './chapter-puzzle.tsx';
import { Drills } from './drills.tsx';
import { progressStore, Sections, useProgress } from './standing.tsx';

export const MIXED_KEY = {
  action: 'mixed',
  keys: ['m'],
  does: 'Mixed drills, which name no technique',
  hint: ['m', 'mixed drills'],
} as const;

const SKILLS_KEYS = [
  { action: 'practice', keys: ['enter'], does: "Today's practice", hint: ['Enter', "today's practice"] },
  MIXED_KEY,
  bind('lesson', 'The next lesson', 'next lesson'),
] as const satisfies readonly Binding[];

function topicsOf(chapters: readonly Chapter[]): Topic[] {
  return chapters.flatMap(({ topics }) => topics);
}

/** Shows a screen once the course has been listed. */
export function WithCourse(props: { title: string; children: (chapters: readonly Chapter[]) => ReactNode }): ReactNode {
  const { result, failure } = useJob('course', {});
  if (result) return props.children(result);
  return <Waiting title={props.title} failure={failure} doing="Opening the course" />;
}

/** How many techniques are due. It reads nothing until the screen has been drawn. */
export function useDueCount(): number {
  const isActive = useIsActive();
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    if (!isActive) return undefined;
    const timer = setTimeout(() => setProgress(progressStore().progress(new Date())));
    return () => clearTimeout(timer);
  }, [isActive]);
  // Only the course knows which techniques have drills.
  const { result = [] } = useJob('course', progress?.hasDue() ? {} : undefined);
  return progress?.review(topicsOf(result)).length ?? 0;
}

/** The course opens with this many singles. */
const SINGLES = 3;

/** Drills among the techniques that have been passed. While those are few, the singles make up the mix. */
export function mixedDrills(topics: readonly Topic[], progress: Progress): Route {
  const drilled = topics.filter(({ hasDrills }) => hasDrills);
  const passed = drilled.filter((topic) => progress.isDone(topic));
  const known = passed.length < SINGLES ? [...new Set([...drilled.slice(0, SINGLES), ...passed])] : passed;
  return { screen: 'drills', topics: known, isMixed: true };
}

function SkillsPage({ topics }: { readonly topics: readonly Topic[] }): ReactNode {
  const { open } = useShell();
  const { progress } = useProgress();
  return (
    <Sections
      title="Your progress"
      sections={skillSections(progress, topics)}
      bindings={SKILLS_KEYS}
      actions={{
        practice: () => open({ screen: 'practice' }),
        lesson: () => open({ screen: 'lesson', id: progress.nextIn(topics).id }),
        mixed: () => open(mixedDrills(topics, progress)),
      }}
    />
  );
}

export function Skills(): ReactNode {
  return <WithCourse title="Your progress">{(chapters) => <SkillsPage topics={topicsOf(chapters)} />}</WithCourse>;
}

function Session({ topics }: { readonly topics: readonly Topic[] }): ReactNode {
  const { progress } = useProgress();
  const [due, setDue] = useState(() => progress.review(topics));
  const [passed] = useState(() => progress.passed());
  if (due.length > 0) return <Drills topics={due} isReview onDone={() => setDue([])} />;
  const { id, name } = progress.weakest(topics);
  return <ChapterPuzzle {...{ id, name, passed }} />;
}

/** A drill for each technique that is due, and then a puzzle that needs the weakest. */
export function Practice(): ReactNode {
  return <WithCourse title="Today's practice">{(chapters) => <Session topics={topicsOf(chapters)} />}</WithCourse>;
}
