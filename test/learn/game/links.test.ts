import { expect, test } from 'vitest';
import { candidate } from '../../../src/grid/candidate.ts';
import { parseCell } from '../../../src/grid/cell-names.ts';
import { digitBit } from '../../../src/grid/digits.ts';
import { createGrid } from '../../../src/grid/grid.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { CLASSIC } from '../../../src/grid/rules.ts';
import { ownChain } from '../../../src/learn/game/coach.ts';
import { alternating, chainOf, drawLink, linksOf, noteChain } from '../../../src/learn/game/links.ts';
import { enter, wind } from '../../../src/learn/game/moves.ts';
import { Position, UNCOUNTED } from '../../../src/solver/position.ts';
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

test('a drawn chain is checked, be it a loop, a chain closed through its victim, or one with a group', () => {
  const grid = createGrid({ rules: CLASSIC, givens: new Array(81).fill(0) });
  const cellsOf = (names) => names.split(',').map((name) => parseCell(name, 9));
  const removed = (places, text) => {
    const isGone = (cell) => (cell < 9 || (cell >= 36 && cell < 45) ? !cellsOf(places).includes(cell) : false);
    const candidates = grid.candidates.map((digits, cell) => (isGone(cell) ? digits & ~digitBit(5) : digits));
    const nodes = text.split(/[=-]/).map((names) => cellsOf(names).map((cell) => candidate(cell, 5)));
    const links = text.match(/[=-]/g).map((sign, at) => ({ from: nodes[at], to: nodes[at + 1], strong: sign === '=' }));
    const position = Position.open({ ...grid, candidates }, [], UNCOUNTED);
    return ownChain(position, noteChain(layoutOf(CLASSIC), alternating(chainOf(links)))).steps[0].step.eliminations
      .length;
  };
  expect(removed('r1c1,r1c5,r5c1,r5c5', 'r1c1=r1c5-r5c5=r5c1-r1c1')).toBe(14);
  expect(removed('r1c1,r1c5,r5c2,r5c5', 'r1c1=r1c5-r5c5=r5c2-r2c2-r1c1')).toBe(4);
  expect(removed('r1c1,r1c2,r1c5,r5c1,r5c5', 'r1c1,r1c2=r1c5-r5c5=r5c1')).toBe(2);
});
