import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import type { Example } from '../../learn/example.ts';
import type { LessonPages } from '../../learn/lesson.ts';
import type { Scene } from '../../learn/scene.ts';
import { sayList } from '../../step/wording.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { aboutTheBoard } from '../board/marks.ts';
import type { BoardView } from '../board/view.ts';
import { useJob } from '../engine/use-job.ts';
import { Lines, panelLines } from '../frame/lines.tsx';
import type { Note } from '../frame/note.tsx';
import { insideOf } from '../frame/panel.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp } from '../frame/size.ts';
import { progressBar, wrap } from '../frame/text.ts';
import { withCellsLit } from '../stepper/step-text.ts';
import { walkNote } from '../stepper/walk.tsx';
import { walkView } from '../stepper/walk-view.ts';
import type { Theme } from '../theme.ts';
import { LESSON_KEYS } from './keys.ts';
import { useProgress } from './use-progress.ts';
import { Waiting } from './waiting.tsx';

export interface LessonProps {
  readonly id: string;
  /** The worked example for a technique that has none of its own, such as a plug-in. */
  readonly example?: Example;
}

const WIDEST = 88;

/** The text of a lesson, with each heading on a line of its own if `rows` has room for that. */
function textLines(theme: Theme, { sections, grounds }: LessonPages, columns: number, rows: number): string[] {
  const lead = grounds.length > 0 ? [theme.muted(`Builds on ${sayList(grounds)}.`)] : [];
  const styled = (heading: string): string => theme.strong(theme.accent(heading));
  const [airy, close] = [
    sections.map(({ heading, text }) => [styled(heading), text]),
    sections.map(({ heading, text }) => [`${styled(`${heading}.`)} ${text}`]),
  ].map((blocks) =>
    [...blocks, lead].flatMap((block, at) => [
      ...(at > 0 && block.length > 0 ? [''] : []),
      ...block.flatMap((each) => wrap(each, columns)),
    ]),
  );
  return airy.length <= rows ? airy : close;
}

function sceneOnBoard(theme: Theme, scene: Scene, example: Example | undefined): { view: BoardView; note: Note } {
  if (example && scene.link !== undefined) {
    const view = { ...walkView(example.grid, example.step, scene.link), digit: scene.digit };
    return { view, note: { ...walkNote(theme, example.step, scene.link), title: scene.title } };
  }
  const paragraphs = scene.paragraphs.map((paragraph) => withCellsLit(theme, paragraph));
  return { view: scene, note: { title: scene.title, corner: example && theme.muted('worked example'), paragraphs } };
}

function LessonReader({ lesson }: { readonly lesson: LessonPages }): ReactNode {
  const { theme, body, replace } = useShell();
  const { recordLesson } = useProgress();
  const [page, setPage] = useState(0);
  const [scrolled, setScrolled] = useState(0);
  const { id, name, level, sections, scenes, example, hasDrills, next } = lesson;
  const pages = sections.length > 0 ? [undefined, ...scenes] : scenes;
  const scene = pages[page];
  const last = pages.length - 1;
  const go = (to: number) => (): void => {
    if (to === last) recordLesson(id);
    setPage(to);
  };
  const drills = hasDrills && ((): void => replace({ screen: 'drills', topics: [lesson], next }));
  const screen = {
    title: theme.strong(name),
    status: `${theme.muted(`page ${page + 1} of ${pages.length}`)}  ${progressBar(theme, (page + 1) / pages.length, 12)}`,
    bindings: LESSON_KEYS,
    about: aboutTheBoard(theme),
    actions: {
      practise: page === last && drills,
      goOn:
        page === last && !hasDrills && next !== undefined && ((): void => replace({ screen: 'lesson', id: next.id })),
      forward: page < last && go(page + 1),
      backward: page > 0 && go(page - 1),
      first: go(0),
      last: go(last),
      drills,
    },
  };
  if (scene) return <BoardScreen {...screen} {...sceneOnBoard(theme, scene, example)} />;

  const room = { ...body, columns: Math.min(body.columns, WIDEST) };
  const inside = insideOf(room);
  const lines = textLines(theme, lesson, inside.columns, inside.rows);
  const hidden = Math.max(0, lines.length - inside.rows);
  const scroll = Math.min(scrolled, hidden);
  const scrollBy = (key: string): void =>
    setScrolled(clamp(scroll + (key === 'up' || key === 'k' ? -3 : 3), 0, hidden));
  const foot = example && `${theme.accent('→')} ${theme.muted('a worked example')}`;
  const panel = { title: name, corner: level && theme[level](level), foot, lines, scroll };
  return (
    <Screen {...screen} actions={{ ...screen.actions, scroll: hidden > 0 && scrollBy }}>
      <Box height={body.rows} justifyContent="center" alignItems="center">
        <Lines lines={panelLines(theme, panel, { ...room, rows: Math.min(room.rows, lines.length + 2) })} />
      </Box>
    </Screen>
  );
}

/** A lesson's text, and then its boards one page at a time. */
export function Lesson({ id, example }: LessonProps): ReactNode {
  const { result, failure } = useJob(
    'lesson',
    useMemo(() => ({ id, example }), [id, example]),
  );
  return result ? <LessonReader lesson={result} /> : <Waiting title="Lesson" failure={failure} />;
}
