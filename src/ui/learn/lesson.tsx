import { type ReactNode, useState } from 'react';
import { isPuzzleId } from '../../learn/chapters.ts';
import type { Example, Scene } from '../../learn/example.ts';
import type { LessonPages } from '../../learn/lesson.ts';
import type { Part } from '../../step/picture.ts';
import { Pager } from '../board/pager.tsx';
import type { BoardView } from '../board/view.ts';
import { useJob } from '../engine/use-job.ts';
import { Place } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import type { Note } from '../frame/note.tsx';
import { Waiting } from '../frame/pages.tsx';
import { useShell } from '../frame/shell.ts';
import { walkNote, walkView } from '../stepper/walk.tsx';
import type { Theme } from '../theme.ts';
import { ChapterPuzzle } from './chapter-puzzle.tsx';
import { GLOSSARY_KEY } from './glossary.tsx';
import { useProgress } from './standing.tsx';

interface LessonProps {
  readonly id: string;
  /** The worked example for a technique that has none of its own, such as a plug-in. */
  readonly example?: Example;
}

/** Beside the pager's. */
export const LESSON_KEYS = [
  { ...bind('accept', undefined, 'start the drills'), action: 'practise' },
  { ...bind('accept', undefined, 'go on'), action: 'goOn' },
  bind('accept', 'Next page; at the end, go on'),
  bind('drills', 'To the drills', 'drills'),
  GLOSSARY_KEY,
];

function sceneOnBoard(theme: Theme, scene: Scene, example: Example | undefined): { view: BoardView; note: Note } {
  const { title, link, digit, notation } = scene;
  if (example && link !== undefined) {
    const view = { ...walkView(example.grid, example.step, link), digit };
    return { view, note: { ...walkNote(theme, example.step, link), title } };
  }
  const lit = (text: string): string =>
    theme.lit(text).replace(/`(.+?)`/g, (_, key) => theme.strong(theme.accent(key)));
  const paragraphs = scene.paragraphs.map((line) =>
    typeof line === 'string' ? lit(line) : { ...line, text: lit(line.text) },
  );
  return { view: scene, note: { title, paragraphs, formula: notation && theme.muted(notation) } };
}

/** Whether a page shows no pencil mark, but for a digit that it places. */
function isUnmarked({ hideMarks, digit, picture, effects, drawings }: Scene): boolean {
  const isMarked = ({ candidates = [] }: Part): boolean =>
    candidates.some((item) => !effects?.placements.includes(item));
  return Boolean(hideMarks && !digit && !drawings && !picture?.parts.some(isMarked) && !effects?.eliminations.length);
}

function LessonReader({ lesson }: { readonly lesson: LessonPages }): ReactNode {
  const { theme, open, replace } = useShell();
  const { recordLesson } = useProgress();
  const [page, setPage] = useState(0);
  const { id, name, otherNames, scenes, example, hasDrills, next } = lesson;
  const last = scenes.length - 1;
  const go = (to: number): void => {
    if (to === last) recordLesson(id);
    setPage(to);
  };
  const drills = hasDrills && ((): void => replace({ screen: 'drills', topics: [lesson], next }));
  const goOn = !hasDrills && next !== undefined && ((): void => replace({ screen: 'lesson', id: next.id }));
  return (
    <Pager
      noun="page"
      at={page}
      last={last}
      onGo={go}
      title={`${theme.strong(name)}${otherNames.length > 0 ? theme.muted(`, or ${otherNames[0]}`) : ''}`}
      status={<Place fraction={(page + 1) / scenes.length}>{`page ${page + 1} of ${scenes.length}`}</Place>}
      bindings={LESSON_KEYS}
      actions={{
        practise: page === last && drills,
        goOn: page === last && goOn,
        accept: page < last && (() => go(page + 1)),
        drills,
        glossary: () => open({ screen: 'glossary', from: id }),
      }}
      isBare={scenes.every(isUnmarked)}
      {...sceneOnBoard(theme, scenes[page], example)}
    />
  );
}

/** A lesson, a board and a few words at a time; or the puzzle that ends a chapter. */
export function Lesson({ id, example }: LessonProps): ReactNode {
  const { result, failure } = useJob('lesson', isPuzzleId(id) ? undefined : { id, example });
  if (isPuzzleId(id)) return <ChapterPuzzle id={id} />;
  if (result) return <LessonReader lesson={result} />;
  return <Waiting title="Lesson" failure={failure} doing="Opening the lesson" />;
}
