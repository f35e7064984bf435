import { expect, test } from 'vitest';
import { candidate } from '../../../src/grid/candidate.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { CLASSIC } from '../../../src/grid/rules.ts';
import { alternating, chainOf, drawLink, linksOf, noteChain } from '../../../src/learn/game/links.ts';
import { enter, wind } from '../../../src/learn/game/moves.ts';
import { gameOf, marksAt } from './games.ts';

/** `1=2` is a strong link between the 5s of r1c1 and r1c2. */
const linksIn = (text) =>
  text
    .split(' ')
    .map(([from, sign, to]) => ({ from: [candidate(from - 1, 5)], to: [candidate(to - 1, 5)], strong: sign === '=' }));

test.each([
  ['drawn in any order', '3=4 2=1 2-3', '1=2-3=4'],
  ['with a strong link for a weak one', '1=2 2=3 3=4', '1=2-3=4'],
  ['with weak ends', '9-1 1=2 2-3 3=4 4-8', '1=2-3=4'],
  ['closed through its victim', '1=2 2-3 3=4 4-9 9-1', '1=2-3=4'],
  ['that is a loop', '1=2 2-3 3=4 4-1', '1=2-3=4-1'],
  ['beside an older one', '7=8 1=2', '1=2'],
  ['with two weak links in a row', '1=2 2-3 3-4 4=5', ''],
])('a chain %s is read', (_, drawn, read) => {
  const text = noteChain(layoutOf(CLASSIC), alternating(chainOf(linksIn(drawn))));
  expect(text.replace(/\(5\)r1c| /g, '')).toBe(read);
});

test('links that fork are no chain', () => {
  expect(chainOf(linksIn('1=2 2-3 2-4'))).toBeUndefined();
});

test('a link writes its marks, goes when it is drawn again, and gives way to an entry', () => {
  const [link] = linksIn('2=3');
  const linked = drawLink(gameOf(), link);
  expect([linksOf(linked), marksAt(linked, 'r1c3')]).toEqual([[link], '5']);
  expect([drawLink(linked, linksIn('3=2')[0]), enter(linked, 5)].map(linksOf)).toEqual([[], []]);
  expect(linksOf(wind(enter(linked, 5), 1))).toEqual([link]);
});
