// Alternating chains of three strong links that forums know by name.
import { digitOf } from '../../../src/grid/candidate.ts';
import { type Chain, endsOf, type StrongLink } from '../../shared/links/chain.ts';

/** Each strong link as its digits, lettered as they are met: two for a cell, one for a house. */
const WINGS: Readonly<Record<string, string>> = {
  'xy y x': 'M-Wing',
  'x xy y': 'S-Wing',
  'xy yz z': 'H-Wing',
  'xy y y': 'H-Wing',
  'x x y': 'L-Wing',
  'x y x': 'L-Wing',
  'x y z': 'L-Wing',
};

function shapeOf(links: readonly StrongLink[]): string {
  const digits = links.map(({ from, to }) => [...new Set([from[0], to[0]].map(digitOf))]);
  const met = [...new Set(digits.flat())];
  return digits.map((own) => own.map((digit) => 'xyzuvw'[met.indexOf(digit)]).join('')).join(' ');
}

/** Whichever end it is read from, and for a loop wherever it is entered. */
export function wingName(chain: Chain): string | undefined {
  const { links, loop, clashes } = chain;
  const [start, end] = endsOf(chain);
  const isPlain = links.every(({ source }) => source.kind === 'cell' || source.kind === 'house');
  if (links.length !== 3 || !isPlain || clashes.length > 0 || start[0] === end[0]) return undefined;
  const backwards = links.map(({ from, to, source }) => ({ from: to, to: from, source })).reverse();
  const readings = [links, backwards].flatMap((own) =>
    loop ? own.map((_, at) => [...own.slice(at), ...own.slice(0, at)]) : [own],
  );
  const names = readings.map((reading) => WINGS[shapeOf(reading)]);
  if (loop) return names.includes('M-Wing') ? 'M-Ring' : undefined;
  return names.find(Boolean);
}
