// The pencil marks of a post, with a step drawn in them as a regular would: `a67`, `*39`, `14-6`.
import { marksOf } from '../formats/cells.ts';
import { writeCells } from '../formats/write.ts';
import { candidate, cellOf, cellsOf } from '../grid/candidate.ts';
import type { Grid } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { ExplainedStep } from '../step/explained.ts';
import { isSingleStep } from '../step/technique.ts';
import { CELLS, Cursor } from './cursor.ts';

/** Ahead of a digit, `u` would say that it was entered. */
const LETTERS = 'abcdefghijklmnopqrstvwxyzABCDEFGHIJKLMNOPQRSTVWXYZ';
const NODE = new RegExp(String.raw`\(([\d|=-]+)\)(${CELLS})`, 'g');

export function markedGrid(grid: Grid, step: ExplainedStep | undefined): string {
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
