// A position and its steps as the Sudoku forums write them.
import type { Unlocks } from '../../types/step.d.ts';
import { printable } from '../formats/printable.ts';
import { cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import type { Grid } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { ExplainedStep } from '../step/explained.ts';
import { allLines, leadOf } from '../step/explanation.ts';
import { noteDigits, notePacked } from '../step/notation.ts';
import { isSingleStep } from '../step/technique.ts';
import { gathered } from '../step/wording.ts';
import { markedGrid } from './marked-grid.ts';

export interface PostStyle {
  /** In place of BBCode. */
  readonly markdown?: boolean;
  /** Each step's explanation too. */
  readonly words?: boolean;
}

/** A step, and what finishes the puzzle after it. */
export interface PostedStep {
  readonly step: ExplainedStep;
  readonly finish?: Unlocks['finish'];
}

const ENDINGS = { singles: '; stte', basics: '; btte' };

/** `-8 r7c589, -24 r1c1`, `+3 r1c2` */
export function postEffects(layout: Layout, { placements, eliminations }: Effects): string {
  return [
    ...gathered(eliminations).map(({ digits, cells }) => `-${noteDigits(digits)} ${notePacked(layout, cells)}`),
    ...placements.map((item) => `+${digitOf(item)} ${layout.nameOf[cellOf(item)]}`),
  ].join(', ');
}

/** One line, or for cases the title, a line for each branch, and the conclusion. */
export function postStep(layout: Layout, step: ExplainedStep): string {
  const { title, posted } = step;
  const effects = postEffects(layout, step);
  if (posted.length > 1) return [`${title}:`, ...posted, `=> ${effects}`].join('\n');
  return `${title}: ${[...posted, effects].join(' => ')}`;
}

/** A label as mere text. Markdown has an escape, and BBCode has none. */
export function postLabel(label: string, { markdown }: PostStyle): string {
  const text = printable(label).trim();
  if (!markdown) return text.replaceAll('[', '(').replaceAll(']', ')');
  return text.replace(/[\\`*_~^[\]<>#|&$@]|:(?=\S)|^[-+=]|(?<=^\d+)[.)]|(?<=www)\./gi, '\\$&');
}

/**
 * The pencil marks of `grid` with the first step drawn in them, and the steps taken from it in turn. `finish` says what
 * ends the puzzle after them. Singles in a row share a line, and those that only finish the puzzle are left to `stte`.
 */
export function postOf(
  grid: Grid,
  steps: readonly ExplainedStep[],
  finish?: Unlocks['finish'],
  style: PostStyle = {},
): string {
  const layout = layoutOf(grid.rules);
  const lastHard = steps.findLastIndex((step) => !isSingleStep(step));
  const shown = finish === 'singles' && lastHard >= 0 ? steps.slice(0, lastHard + 1) : steps;
  const runs: ExplainedStep[][] = [];
  for (const [at, step] of shown.entries()) {
    if (at > 0 && !style.words && isSingleStep(step) && isSingleStep(shown[at - 1])) runs[runs.length - 1].push(step);
    else runs.push([step]);
  }
  const blocks = runs.map((run, at) => {
    const own = at === runs.length - 1 ? finish : null;
    if (run.length === 1) return blockOf(layout, { step: run[0], finish: own }, style);
    return `Singles: ${run.map((step) => postEffects(layout, step)).join(', ')}${own ? ENDINGS[own] : ''}`;
  });
  const isSpaced = style.markdown || blocks.some((block) => block.includes('\n'));
  return withGrid(markedGrid(grid, steps[0]), blocks.join(isSpaced ? '\n\n' : '\n'), style);
}

/** Steps to choose from, each of which starts at the grid. Only a lone one is drawn in it. */
export function postOfChoices(grid: Grid, choices: readonly PostedStep[], style: PostStyle): string {
  const blocks = choices.map((choice) => blockOf(layoutOf(grid.rules), choice, style));
  return withGrid(markedGrid(grid, choices.length === 1 ? choices[0].step : undefined), blocks.join('\n\n'), style);
}

function withGrid(grid: string, text: string, { markdown }: PostStyle): string {
  return (markdown ? `${fenced(grid)}\n\n${text}` : `[code]\n${grid}\n[/code]\n${text}`).trimEnd();
}

function fenced(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}

/** Markdown runs lines together, unless they are fenced, items of a list, or paragraphs. */
function blockOf(layout: Layout, { step, finish }: PostedStep, { markdown, words }: PostStyle): string {
  const notation = `${postStep(layout, step)}${finish ? ENDINGS[finish] : ''}`;
  const lines = words ? allLines(step.words) : [];
  const told = lines.map((line, at) => {
    const last = lines[at - 1];
    const isListed =
      last && line.depth === last.depth && ((line.number && last.number) || (line.bullet && last.bullet));
    return `${markdown && !isListed ? '\n\n' : '\n'}${leadOf(line)}${line.text}`;
  });
  return `${markdown && notation.includes('\n') ? fenced(notation) : notation}${told.join('')}`;
}
