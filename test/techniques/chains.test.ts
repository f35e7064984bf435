// The chain and set searches against plain searches that share no code with them.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadPosition } from '../../scripts/technique-cases.ts';
import { Board } from '../../src/grid/board.ts';
import { candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { bitsOf, countOf, digitsOf } from '../../src/grid/digits.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { excludes } from '../../src/grid/sight.ts';
import { examine } from '../../src/solver/examine.ts';
import { Budget } from '../../src/step/budget.ts';
import { explain, proofOf } from '../../src/step/explained.ts';
import { TECHNIQUES } from '../../techniques/index.ts';
import { audit } from '../support/audit.ts';

const fixture = (path) => JSON.parse(readFileSync(new URL(`../../fixtures/${path}.json`, import.meta.url), 'utf8'));
const boardsOf = (...ids) =>
  ids.flatMap((id) => fixture(`techniques/${id}`).finds.map(({ position }) => Board.of(loadPosition(position))));

function stepsBy(id, board, budget = new Budget()) {
  const technique = TECHNIQUES.find((item) => item.id === id);
  return [...technique.find(board, budget)].map((finding) => ({ technique, finding, board }));
}

const everyCandidate = (board) => board.candidatesIn(board.layout.allCells.cells());
const sorted = (items) => [...new Set<number>(items)].sort((a, b) => a - b);
const removedBy = (id, board) => sorted(stepsBy(id, board).flatMap(({ finding }) => finding.eliminations));

/** The fewest strong links by which supposing the candidate true makes it false. */
function shortestRefutation(board, strong, victim) {
  const { layout } = board;
  let on = [victim];
  const seen = new Set(on);
  for (let length = 1; on.length > 0; length++) {
    on = strong.filter(([a]) => on.some((item) => excludes(layout, item, a))).map(([, b]) => b);
    if (on.some((item) => excludes(layout, item, victim))) return length;
    on = on.filter((item) => !seen.has(item) && seen.add(item));
  }
  return Number.POSITIVE_INFINITY;
}

function plainStrongLinks(board) {
  const { layout } = board;
  const inCells = layout.allCells.cells().map((cell) => board.candidatesIn([cell]));
  const inHouses = layout.houses.flatMap((house) =>
    digitsOf(layout.allDigits).map((digit) => board.cellsIn(house, digit).map((cell) => candidate(cell, digit))),
  );
  return [...inCells, ...inHouses].filter(({ length }) => length === 2).flatMap((pair) => [pair, pair.toReversed()]);
}

function plainSets(board) {
  return board.layout.houses.flatMap(({ cells }) => {
    const open = cells.filter((cell) => board.candidates(cell));
    return Array.from({ length: 1 << open.length }, (_, choice) => bitsOf(choice).map((at) => open[at]))
      .filter((set) => countOf(set.reduce((all, cell) => all | board.candidates(cell), 0)) === set.length + 1)
      .map((set) => digitsOf(511).map((digit) => board.candidatesIn(set, 1 << (digit - 1))));
  });
}

function plainXzVictims(board) {
  const all = everyCandidate(board);
  const seesAll = (node) => (item) =>
    node.every((own) => digitOf(own) === digitOf(item) && excludes(board.layout, own, item));
  const victims = (node) => (node.length > 0 ? all.filter(seesAll(node)) : []);
  const sets = plainSets(board);
  return sets.flatMap((a, at) =>
    sets.slice(0, at).flatMap((b) => {
      const shared = [...a.keys()].filter((digit) => a[digit].length > 0 && b[digit].length > 0);
      const restricted = shared.filter((digit) => b[digit].every(seesAll(a[digit])));
      if (restricted.length === 0) return [];
      const inBoth = (digit) => victims([...a[digit], ...b[digit]]);
      if (restricted.length === 1) return shared.filter((digit) => digit !== restricted[0]).flatMap(inBoth);
      return [...a.keys()].flatMap((digit) =>
        restricted.includes(digit) ? inBoth(digit) : [...victims(a[digit]), ...victims(b[digit])],
      );
    }),
  );
}

describe('against a plain search', () => {
  it.each(boardsOf('aic', 'grouped-aic').filter(({ layout }) => layout.isClassic))(
    'an AIC is found if there is one, and the first is shortest (%#)',
    (board) => {
      const strong = plainStrongLinks(board);
      const shortest = Math.min(...everyCandidate(board).map((item) => shortestRefutation(board, strong, item)));
      const lengths = stepsBy('aic', board).map(({ finding }) => finding.pattern.links.length);
      expect(lengths[0] ?? Number.POSITIVE_INFINITY).toBe(shortest);
      expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    },
  );

  it.each(boardsOf('als-xz'))('ALS-XZ removes all that a pair of sets can, and no more (%#)', (board) => {
    expect(removedBy('als-xz', board)).toEqual(sorted(plainXzVictims(board)));
  });
});

describe('each technique keeps to its own kind of chain', () => {
  const cellCounts = (links) => links.map(({ from, to }) => from.length + to.length);
  it.each([
    ['x-chain', (links) => new Set(links.flatMap(({ from, to }) => [...from, ...to].map(digitOf))).size === 1],
    ['xy-chain', (links) => links.length >= 3 && links.every(({ source }) => source.kind === 'cell')],
    ['remote-pair', (links) => links.length >= 4 && links.length % 2 === 0],
    ['aic', (links) => cellCounts(links).every((count) => count === 2)],
    ['grouped-aic', (links) => cellCounts(links).some((count) => count > 2)],
    ['als-xy-wing', (links) => new Set(links.map(({ source }) => source)).size === 3],
    ['als-aic', (links) => links.some(({ source }) => source.kind === 'set' && source.segment.size > 1)],
  ])('%s', (id, fits) => {
    const steps = boardsOf(id).flatMap((board) => stepsBy(id, board));
    expect(steps.length).toBeGreaterThan(0);
    expect(steps.filter(({ finding }) => !fits(finding.pattern.links))).toEqual([]);
  });
});

describe('a chain in words', () => {
  const steps = boardsOf('aic', 'xy-chain')
    .filter(({ layout }) => layout.isClassic)
    .flatMap((board) => stepsBy('aic', board));

  it.each([
    [
      'an open chain',
      ({ pattern, placements }) => !pattern.loop && placements.length === 0,
      /one end or the other is true/,
    ],
    ['a discontinuous loop', ({ placements }) => placements.length > 0, /contradicts line 1.*\nPlace \d in r\dc\d\.$/],
    ['a continuous loop', ({ pattern }) => pattern.loop, /That is where we began/],
  ])('tells %s link by link', (_, fits, closing) => {
    const step = steps.find(({ finding }) => fits(finding));
    const { links, loop } = step.finding.pattern;
    const { explanation, notation, picture } = explain(step);
    expect(explanation).toMatch(closing);
    expect(explanation.match(/^\d+\. /gm)).toHaveLength(2 * links.length + Number(loop));
    expect(notation.split('=>')[0].match(/=/g)).toHaveLength(links.length);
    expect(picture.links.filter(({ strong }) => strong)).toHaveLength(links.length);
  });

  it('names every victim before the closing sentence', () => {
    for (const step of steps.slice(0, 40)) {
      const closing = explain(step)
        .explanation.split(/^\d+\. .*\n/m)
        .at(-1)
        .replace(/Remove .*/, '');
      for (const victim of step.finding.eliminations)
        expect(closing).toContain(step.board.layout.nameOf[cellOf(victim)]);
    }
  });
});

describe('on a killer grid', () => {
  const [board] = boardsOf('aic').filter(({ layout }) => layout.cages.length > 0);
  const steps = stepsBy('aic', board);
  const { solution } = examine(board.toGrid());

  it.each([
    ['a digit that a sum must hold', ({ links }) => links.some(({ source }) => source.kind === 'pattern')],
    ['two candidates that clash in a sum', ({ clashes }) => clashes.length > 0],
  ])('links through %s, and proves it by that sum', (_, uses) => {
    const found = steps.filter(({ finding }) => uses(finding.pattern)).slice(0, 10);
    expect(found.length).toBeGreaterThan(0);
    for (const step of found) {
      expect(proofOf(step).some(({ kind }) => kind === 'sum')).toBe(true);
      expect(audit(step, solution)).toBeUndefined();
    }
  });
});

describe('limits', () => {
  it.each(['aic', 'grouped-aic', 'als-xz', 'als-chain', 'als-aic'])('%s says when it is cut short', (id) => {
    const budget = new Budget({ work: 1 });
    expect(stepsBy(id, boardsOf(id)[0], budget)).toEqual([]);
    expect(budget.truncated).toBe(true);
  });

  it.each(TECHNIQUES.filter(({ family }) => family === 'chains').map(({ id }) => id))(
    '%s finds nothing on an empty grid',
    (id) => {
      const { rules, givens } = boardsOf('x-chain')[0].toGrid();
      expect(stepsBy(id, Board.of(createGrid({ rules, givens: givens.map(() => 0) })))).toEqual([]);
    },
  );

  it('gives the same sets whichever board was searched before', () => {
    const [one, other] = boardsOf('sue-de-coq');
    const again = () => ['sue-de-coq', 'als-xz'].map((id) => removedBy(id, Board.of(one.toGrid())));
    const first = again();
    stepsBy('sue-de-coq', other);
    expect(again()).toEqual(first);
    expect(again()).toEqual(first);
  });
});
