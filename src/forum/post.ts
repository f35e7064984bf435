// A position and its steps as the Sudoku forums write them.
import type { Unlocks } from '../../types/step.d.ts';
import { marksOf } from '../formats/cells.ts';
import { printable } from '../formats/printable.ts';
import { writeCells } from '../formats/write.ts';
import { candidate, cellOf, cellsOf, digitOf, type Effects } from '../grid/candidate.ts';
import type { Grid } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { ExplainedStep } from '../step/explained.ts';
import { allLines, leadOf } from '../step/explanation.ts';
import { noteDigits, notePacked } from '../step/notation.ts';
import { isSingleStep } from '../step/technique.ts';
import { gathered } from '../step/wording.ts';
import { CELLS, Cursor } from './cursor.ts';

export interface PostStyle {
  /** In place of BBCode. */
  readonly markdown?: boolean;
  /** Each step's explanation too. */
  readonly words?: boolean;
}

/** A step, and what finishes the puzzle after it. */
interface PostedStep {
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

/** Ahead of a digit, `u` would say that it was entered. */
const LETTERS = 'abcdefghijklmnopqrstvwxyzABCDEFGHIJKLMNOPQRSTVWXYZ';
const NODE = new RegExp(String.raw`\(([\d|=-]+)\)(${CELLS})`, 'g');

/** The pencil marks, with a step drawn in them as a regular would: `a67`, `*39`, `14-6`. */
function markedGrid(grid: Grid, step: ExplainedStep | undefined): string {
  const fields = marksOf(grid);
  if (!step || isSingleStep(step)) return writeCells(grid, fields);
  const layout = layoutOf(grid.rules);
  const signs = signsOf(layout, step);
  const marked = fields.map((field, cell) => {
    const placed = step.placements.find((item) => cellOf(item) === cell);
    const goes = (digit: string): boolean => {
      const item = candidate(cell, Number(digit));
      return placed === undefined ? step.eliminations.includes(item) : item !== placed;
    };
    const [kept, gone] = [false, true].map((wanted) => [...field].filter((digit) => goes(digit) === wanted).join(''));
    // The digits of a column stay in line.
    const width = Math.max(...layout.columnOf[cell].cells.map((own) => signs.get(own)?.length ?? 0));
    return `${(signs.get(cell) ?? '').padStart(width)}${kept}${gone && `-${gone}`}`;
  });
  return writeCells(grid, marked);
}

/** A chain's cells have letters in the order of its notation. Those of a pattern have `*`, or the letter of their set. */
function signsOf(layout: Layout, step: ExplainedStep): Map<number, string> {
  const signs = new Map<number, string>();
  const nodes = nodesOf(layout, step);
  for (const [at, cells] of nodes.slice(0, LETTERS.length).entries()) {
    for (const cell of cells) signs.set(cell, `${signs.get(cell) ?? ''}${LETTERS[at]}`.slice(0, 2));
  }
  for (const { role, letter, cells = [], candidates = [] } of step.picture.parts.toReversed()) {
    const isChained = nodes.length > 0 && (role === 'on' || role === 'pivot');
    if (role === 'cover' || role === 'off' || isChained) continue;
    const own = candidates.filter((item) => !step.eliminations.includes(item));
    for (const cell of [...cells, ...cellsOf(own)].filter((each) => !signs.has(each)))
      signs.set(cell, role === 'fin' ? '#' : nodes.length > 0 ? '*' : (letter ?? '*'));
  }
  return signs;
}

/** The cells of each node that has a link, but for the victims at which the cases of a Kraken end. */
function nodesOf(layout: Layout, { posted, eliminations, picture }: ExplainedStep): number[][] {
  const chains = posted.map((line) => line.slice(line.lastIndexOf(':') + 1));
  if (!picture.links?.length || chains.some((line) => line.includes('->'))) return [];
  const cursor = new Cursor('');
  const nodes = chains.flatMap((line) => [...line.matchAll(NODE)]);
  return nodes.flatMap(({ 0: node, 1: digits, 2: place, index, input }) => {
    const cells = cursor.cells(layout, place);
    const isExit = input.endsWith(` - ${node}`) && index + node.length === input.length && digits.length === 1;
    return isExit && cells.some((cell) => eliminations.includes(candidate(cell, Number(digits)))) ? [] : [cells];
  });
}
