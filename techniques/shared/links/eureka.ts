import { type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { notePacked } from '../../../src/step/notation.ts';
import type { Chain, StrongLink } from './chain.ts';

/** A chain in Eureka notation: `(5)r1c2 = (5-3)r1c7 = (3)r4c7 - (3=5)r4c23`. Nodes in one place share a bracket. */
export function noteChain(layout: Layout, { links, loop }: Chain): string {
  let text = '';
  let place = '';
  const add = (sign: string, { source }: StrongLink, node: readonly Candidate[]): void => {
    const next = notePacked(layout, source.kind === 'set' ? source.segment.cells : node.map(cellOf));
    text += next === place ? sign : `${place && `)${place} ${sign} `}(`;
    text += digitOf(node[0]);
    place = next;
  };
  for (const link of links) {
    add('-', link, link.from);
    add('=', link, link.to);
  }
  return `${text})${place}${loop ? ' - loop' : ''}`;
}
