import { type ReactNode, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import type { Binding } from '../frame/bindings.ts';
import type { Note } from '../frame/note.tsx';
import { ProgressBar } from '../frame/progress-bar.tsx';
import { useShell } from '../frame/shell.ts';
import { Tone } from '../frame/tone.tsx';
import type { Theme } from '../theme.ts';
import { linesLit, withCellsLit } from './step-text.ts';
import { walkView } from './walk-view.ts';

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
  const { opening, lines, closing, conclusion } = step.words;
  const { title, notation } = step;
  if (at >= walk.length) {
    const paragraphs = linesLit(theme, [...closing, { text: conclusion }]);
    return { title, corner: 'conclusion', paragraphs, formula: theme.muted(notation) };
  }
  const branches = [...new Set(walk.map(({ branch }) => branch))];
  const { branch } = walk[at];
  const earlier = [...opening, ...lines.slice(0, at).filter((_, index) => walk[index].branch === branch)];
  const latest = lines[at];
  return {
    title,
    corner: branches.length > 1 ? `case ${branches.indexOf(branch) + 1} of ${branches.length}` : undefined,
    paragraphs: [
      ...earlier.map((line) => ({ ...line, text: theme.muted(line.text) })),
      { ...latest, text: theme.strong(withCellsLit(theme, latest.text)) },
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
      status={
        <Tone tone="muted">
          {`${place}  `}
          <ProgressBar fraction={at / length} width={12} />
        </Tone>
      }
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
