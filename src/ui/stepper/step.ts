// A step, wherever one is shown: its note, its row in a list, and its keys.
import truncate from 'cli-truncate';
import type { Grid } from '../../grid/grid.ts';
import type { Layout } from '../../grid/layout.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { allLines, type Line } from '../../step/explanation.ts';
import { noteEffects, notePacked } from '../../step/notation.ts';
import { isSingleStep } from '../../step/technique.ts';
import { type Actions, bind } from '../frame/keys.ts';
import type { Note } from '../frame/note.tsx';
import type { Shell } from '../frame/shell.ts';
import { clamp, fit } from '../frame/text.ts';
import { savePicture } from '../sharing.ts';
import type { Theme } from '../theme.ts';

/** Less of a pattern than this tells nothing. */
const SHORTEST_PATTERN = 20;
const ARROW = ' => ';

type RowWriter = (step: ExplainedStep, number: string, width: number) => string;

export function linesLit(theme: Theme, lines: readonly Line[]): Line[] {
  return lines.map((line) => ({ ...line, text: theme.lit(line.text) }));
}

/** A step's notation for a row. Where it is too long it loses its middle, and where room is short, all but what it does. */
export function notationIn(layout: Layout, step: ExplainedStep, width: number): string {
  if (step.notation.length <= width) return step.notation;
  const effects = noteEffects(layout, step, notePacked);
  const { pattern } = step;
  const room = width - effects.length - ARROW.length;
  if (!pattern || room < Math.min(pattern.length, SHORTEST_PATTERN)) return effects;
  return truncate(pattern, room, { preferTruncationOnSpace: true }) + ARROW + effects;
}

export function stepNote(theme: Theme, step: ExplainedStep): Note {
  return {
    title: step.title,
    corner: theme[step.level](step.rating ? `SE ${(step.rating / 10).toFixed(1)}` : step.level),
    paragraphs: linesLit(theme, allLines(step.words)),
    formula: theme.muted(step.notation),
  };
}

/** Writes the steps of a log, each on a line. Singles stand back, so that the hard steps can be picked out. */
export function stepRows(theme: Theme, layout: Layout, steps: readonly ExplainedStep[]): RowWriter {
  const longest = Math.max(...steps.map(({ name }) => name.length));
  return (step, number, width) => {
    const nameWidth = Math.min(longest + 1, clamp(width - 22, 13, 28));
    const name = fit(step.name, nameWidth);
    const shown = isSingleStep(step) ? name : theme[step.level](name);
    return theme.muted(`${number.padStart(3)} ${shown} ${notationIn(layout, step, width - nameWidth - 5)}`);
  };
}

export const WALK_KEY = bind('walk', 'Walk a chain link by link', 'walk the chain');

export const SHARE_KEYS = [
  bind('post', 'Copy the step for a forum', 'forum'),
  bind('picture', 'Save it as a picture', 'picture'),
];

/** What can be done with a step, wherever one is shown. */
export const STEP_KEYS = [WALK_KEY, ...SHARE_KEYS];

/** `grid` is the position before the step. With no step, the position alone is posted or drawn. */
export function stepActions(shell: Shell, grid: Grid, step: ExplainedStep | undefined): Actions {
  return {
    walk: !!step?.picture.walk?.length && (() => shell.open({ screen: 'walk', grid, step })),
    post: () => shell.open({ screen: 'post', grid, step }),
    picture: () => savePicture(shell, grid, step),
  };
}
