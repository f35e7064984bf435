import { type ReactNode, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { NUMBERED } from '../../step/telling.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import type { Binding } from '../frame/bindings.ts';
import type { Note } from '../frame/note.tsx';
import { useShell } from '../frame/shell.ts';
import { progressBar } from '../frame/text.ts';
import type { Theme } from '../theme.ts';
import { withCellsLit } from './step-text.ts';
import { stagesSoFar, walkView } from './walk-view.ts';

interface WalkProps {
  /** The position before the step. */
  readonly grid: Grid;
  readonly step: ExplainedStep;
}

export const WALK_KEYS = [
  { action: 'forward', keys: ['right', 'down', 'j', 'l', 'space'], does: 'Next link', hint: ['←→', 'link'] },
  { action: 'backward', keys: ['left', 'up', 'k', 'h'], does: 'Previous link' },
  { action: 'first', keys: ['home', 'g'], does: 'To the first assumption' },
  { action: 'last', keys: ['end', 'G'], does: 'To the conclusion', hint: ['G', 'conclusion'] },
  { action: 'close', keys: ['escape', 'c', 'enter'], does: 'Back to the step', hint: ['Esc', 'back to the step'] },
] as const satisfies readonly Binding[];

export function walkNote(theme: Theme, step: ExplainedStep, at: number): Note {
  const { walk = [] } = step.picture;
  if (at >= walk.length) {
    const gist = step.explanation.split('\n').filter((line) => line !== '' && !NUMBERED.test(line));
    return { title: step.title, corner: 'conclusion', paragraphs: gist.map((line) => withCellsLit(theme, line)) };
  }
  const branches = [...new Set(walk.map(({ branch }) => branch))];
  const earlier = stagesSoFar(walk, at).slice(0, -1);
  // The number stays unstyled, so that the line hangs from it.
  const numbered = (text: string, paint: (text: string) => string): string =>
    (NUMBERED.exec(text)?.[0] ?? '') + paint(text.replace(NUMBERED, ''));
  return {
    title: step.title,
    corner: branches.length > 1 ? `case ${branches.indexOf(walk[at].branch) + 1} of ${branches.length}` : undefined,
    paragraphs: [
      ...earlier.map(({ text }) => numbered(text, theme.muted)),
      numbered(walk[at].text, (text) => theme.strong(withCellsLit(theme, text))),
    ],
    showsEnd: true,
  };
}

/** A chain or net, one link at a time. */
export function Walk({ grid, step }: WalkProps): ReactNode {
  const { theme, back } = useShell();
  const [at, setAt] = useState(0);
  const { length } = step.picture.walk ?? [];
  const place = at < length ? `link ${at + 1} of ${length}` : 'conclusion';
  return (
    <BoardScreen
      title="Link by link"
      status={`${theme.muted(place)}  ${progressBar(theme, at / length, 12)}`}
      bindings={WALK_KEYS}
      actions={{
        forward: () => setAt(Math.min(at + 1, length)),
        backward: () => setAt(Math.max(at - 1, 0)),
        first: () => setAt(0),
        last: () => setAt(length),
        close: back,
      }}
      view={walkView(grid, step, at)}
      note={walkNote(theme, step, at)}
    />
  );
}
