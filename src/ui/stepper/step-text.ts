import type { Layout } from '../../grid/layout.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { noteEffects } from '../../step/notation.ts';
import { isSingleStep } from '../../step/technique.ts';
import type { Note } from '../frame/note.tsx';
import { clamp } from '../frame/size.ts';
import { fit } from '../frame/text.ts';
import type { Theme } from '../theme.ts';

type RowWriter = (step: ExplainedStep, number: string, width: number) => string;

/** Sets off the names of cells, which the eye has to find on the board. */
export function withCellsLit(theme: Theme, text: string): string {
  return text.replace(/\br\dc\d\b/g, (name) => theme.accent(name));
}

export function stepNote(theme: Theme, step: ExplainedStep): Note {
  return {
    title: step.title,
    corner: theme[step.level](step.rating ? `SE ${(step.rating / 10).toFixed(1)}` : step.level),
    paragraphs: withCellsLit(theme, step.explanation).split('\n').filter(Boolean),
    formula: theme.muted(step.notation),
  };
}

/** Writes the steps of a log, each on a line. Singles stand back, so that the hard steps can be picked out. */
export function stepRows(theme: Theme, layout: Layout, steps: readonly ExplainedStep[]): RowWriter {
  const longest = Math.max(...steps.map(({ name }) => name.length));
  return (step, number, width) => {
    const name = fit(step.name, Math.min(longest + 1, clamp(width - 18, 13, 28)));
    const shown = (isSingleStep(step) ? theme.muted : theme[step.level])(name);
    return `${theme.muted(number.padStart(3))} ${shown} ${theme.muted(noteEffects(layout, step))}`;
  };
}
