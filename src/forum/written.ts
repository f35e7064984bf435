// A chain as its author wrote it, before it is held against a position.
import type { Effects } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import { notePacked } from '../step/notation.ts';

/** Some digits in some cells, both in the order written. */
export interface Term {
  readonly digits: readonly number[];
  readonly cells: readonly number[];
  /** The digits are options, `(8|9)`, and not those of a set, `(5=237)`. */
  readonly isChoice?: boolean;
  /** It has the `*` or `^` of an earlier node, whose effects its author may count on. */
  readonly recalls?: boolean;
}

/** True if any of its terms is. Nearly every node has just one. */
export type WrittenNode = readonly Term[];

export interface WrittenLink {
  readonly strong: boolean;
  /** Its place among the links of the text, from 1. One that a nice loop implies has that of the link beside it. */
  readonly number: number;
  readonly opensLine?: boolean;
  /** How a nice loop wrote it. */
  readonly text?: string;
  /** Why it fails in any position. */
  readonly fault?: string;
}

/** A loop has as many links as nodes: its last leads back to the first. */
export interface WrittenBranch {
  readonly nodes: readonly WrittenNode[];
  readonly links: readonly WrittenLink[];
}

/** One branch, or for a Kraken one for each case. */
export type WrittenChain = readonly WrittenBranch[];

export interface WrittenText {
  /** The ways to read each chain, likeliest first. Only a second ending has several: it does not say where it forks. */
  readonly chains: readonly (readonly WrittenChain[])[];
  /** The conclusions that its author drew. */
  readonly stated: Effects;
  /** The cells that its heading names. */
  readonly headed: readonly number[];
  /** The text speaks of a rectangle, a BUG, a Tridagon or an almost hidden set. */
  readonly namesPattern: boolean;
  readonly finish?: 'singles' | 'basics';
}

export function haveSameCells(one: Pick<Term, 'cells'>, other: Pick<Term, 'cells'>): boolean {
  return one.cells.length === other.cells.length && one.cells.every((cell) => other.cells.includes(cell));
}

export function repeatsFirst(nodes: readonly WrittenNode[]): boolean {
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const isSame = (term: Term, at: number): boolean =>
    `${term.digits}` === `${last[at].digits}` && haveSameCells(term, last[at]);
  return nodes.length > 2 && first.length === last.length && first.every(isSame);
}

/** In Eureka. Neighbours in the same cells share a bracket. */
export function noteWritten(layout: Layout, { nodes, links }: WrittenBranch): string {
  const digitsOf = ({ digits, isChoice }: Term): string => digits.join(isChoice ? '|' : '');
  const signs = links.map(({ strong }) => (strong ? '=' : '-'));
  const text = nodes.reduce((before, node, at) => {
    const [term] = node;
    const own = node.map((each) => `(${digitsOf(each)})${noteInOrder(layout, each.cells)}`).join('|');
    if (at === 0) return own;
    if (node.length + nodes[at - 1].length > 2 || `${term.cells}` !== `${nodes[at - 1][0].cells}`)
      return `${before} ${signs[at - 1]} ${own}`;
    return before.replace(/\)(?=[^)]*$)/, `${signs[at - 1]}${digitsOf(term)})`);
  }, '');
  return links.length === nodes.length ? `${text} ${signs.at(-1)} loop` : text;
}

/** `r76c3`. The order may say which cell holds which digit. */
function noteInOrder(layout: Layout, cells: readonly number[]): string {
  const [rows, columns] = [layout.rowOf, layout.columnOf].map((lineOf) =>
    [...new Set(cells.map((cell) => lineOf[cell].number))].join(''),
  );
  if (rows.length === 1 || columns.length === 1) return `r${rows}c${columns}`;
  const isAscending = cells.every((cell, at) => at === 0 || cell > cells[at - 1]);
  return isAscending ? notePacked(layout, cells) : cells.map((cell) => layout.nameOf[cell]).join(',');
}
