// The strong and weak links that a player draws, and the chain that they make.
import { type Candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { hasDigit } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import { noteNode } from '../../step/notation.ts';
import type { Link } from '../../step/picture.ts';
import { type Game, gridNow, sheetNow } from './game.ts';
import { present } from './history.ts';
import { withChanges, withMark } from './moves.ts';

/** A candidate, or one digit in several cells. */
export type ChainNode = readonly Candidate[];

export function isSameNode(a: ChainNode, b: ChainNode): boolean {
  return a.length === b.length && a.every((item) => b.includes(item));
}

function touches({ from, to }: Link, node: ChainNode): boolean {
  return isSameNode(from, node) || isSameNode(to, node);
}

export function isOpenNode(game: Game, node: ChainNode): boolean {
  const { candidates } = gridNow(game);
  return node.every((item) => hasDigit(candidates[cellOf(item)], digitOf(item)));
}

/** A link gives way when one of its candidates goes, and is back if that is undone. */
export function linksOf(game: Game): Link[] {
  return present(game.history).links.filter(({ from, to }) => isOpenNode(game, [...from, ...to]));
}

/** Draws a link in place of any between the same nodes, and writes their marks. The same link again takes it away. */
export function drawLink(game: Game, link: Link): Game {
  const { links } = present(game.history);
  const former = links.find((other) => touches(other, link.from) && touches(other, link.to));
  const others = links.filter((other) => other !== former);
  const sheet = [...sheetNow(game)];
  for (const item of [...link.from, ...link.to]) {
    sheet[cellOf(item)] = { ...sheet[cellOf(item)], ...withMark(sheet[cellOf(item)], digitOf(item)) };
  }
  return withChanges(game, [...sheet.entries()], {
    links: former?.strong === link.strong ? others : [...others, link],
  });
}

/** The links that hang together with the one drawn last, end to end. None if they fork. */
export function chainOf(links: readonly Link[]): Link[] | undefined {
  const chain = links.slice(-1);
  const rest = new Set(links.slice(0, -1));
  const take = (node: ChainNode): Link | undefined => {
    const link = [...rest].find((other) => touches(other, node));
    if (link) rest.delete(link);
    return link && (isSameNode(link.from, node) ? link : { ...link, from: link.to, to: link.from });
  };
  if (chain.length === 0) return chain;
  for (let link = take(chain[0].from); link; link = take(chain[0].from)) {
    chain.unshift({ ...link, from: link.to, to: link.from });
  }
  for (let link = take(chain[chain.length - 1].to); link; link = take(link.to)) chain.push(link);
  const isFork = ({ from, to }: Link): boolean =>
    [from, to].some((node) => links.filter((other) => touches(other, node)).length > 2);
  return chain.some(isFork) ? undefined : chain;
}

/** In Eureka notation, link for link. */
export function noteChain(layout: Layout, chain: readonly Link[]): string {
  const rest = chain.map(({ to, strong }) => ` ${strong ? '=' : '-'} ${noteNode(layout, to)}`);
  return chain.length === 0 ? '' : noteNode(layout, chain[0].from) + rest.join('');
}

/**
 * A drawn chain as an argument: from a strong link to a strong link, or round a loop. People draw weak links on to
 * what they mean to remove, and draw a link as strong even where it serves as a weak one.
 */
export function alternating(drawn: readonly Link[]): Link[] {
  const isClosed = isSameNode(drawn[0].from, drawn[drawn.length - 1].to);
  const turns = isClosed ? [...drawn.keys()].map((at) => [...drawn.slice(at), ...drawn.slice(0, at)]) : [[...drawn]];
  const isLoop = isClosed && drawn.length % 2 === 0;
  const trimmed = (chain: Link[]): Link[] =>
    chain.slice(chain[0].strong ? 0 : 1, chain[chain.length - 1].strong ? undefined : -1);
  const readings = isLoop ? turns : [...turns.map(trimmed), ...turns.map((chain) => chain.slice(1, -1))];
  const sound = readings.find(
    (chain) => (isLoop || chain.length % 2 === 1) && chain.every(({ strong }, at) => strong || at % 2 === 1),
  );
  return sound?.map((link, at) => ({ ...link, strong: at % 2 === 0 })) ?? [];
}
