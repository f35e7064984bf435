import { describe, expect, it } from 'vitest';
import { cellOf } from '../../../src/grid/candidate.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { CLASSIC } from '../../../src/grid/rules.ts';
import { commonPeers } from '../../../src/grid/sight.ts';
import { proofFault } from '../../../src/step/proof/checker.ts';
import { proveFish } from '../../../techniques/fish/search/basic.ts';
import { fishOn } from '../../../techniques/fish/search/finned.ts';
import { scatter } from '../single-digit/scatter.ts';

const choose = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, at) => choose(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]));
const union = (houses) => houses.reduce((all, { set }) => all.or(set), CellSet.EMPTY);

/** What fish of one size remove, by trying every base against every cover. */
function victimsByBruteForce(board, size, bases, covers) {
  const cells = board.cellsWith(1);
  const coverings = choose(covers, size).map((cover) => ({ cover, covered: union(cover) }));
  let victims = CellSet.EMPTY;
  for (const base of choose(bases, size)) {
    const body = union(base).and(cells);
    const endoFins = CellSet.of(body.cells().filter((cell) => base.filter(({ set }) => set.has(cell)).length > 1));
    for (const { cover, covered } of endoFins.size > 2 ? [] : coverings) {
      const fins = body.minus(covered).or(endoFins);
      if (fins.size > 5 || cover.some((house) => base.includes(house) || !house.set.meets(body))) continue;
      victims = victims.or(covered.and(cells).minus(body).and(commonPeers(board.layout, fins.cells())));
    }
  }
  return victims;
}

/** Boards on which no single or intersection removes a 1. */
function* stalled(count) {
  for (let seed = 0, made = 0; made < count; seed++) {
    const board = scatter(CLASSIC, seed, 30);
    const { layout } = board;
    if (layout.houses.some((house) => commonPeers(layout, board.cellsIn(house, 1)).meets(board.cellsWith(1)))) continue;
    made++;
    yield board;
  }
}

describe('the fish search', () => {
  const boards = [...stalled(12)];

  it.each([
    ['basic', 4, ['basic']],
    ['franken', 3, ['basic', 'franken']],
  ] as const)('removes what trying every %s fish up to size %i does', (breed, largest, breeds) => {
    let total = 0;
    for (const board of boards) {
      const { rows, columns, boxes } = board.layout;
      const [down, across] = [rows, columns].map((lines) => (breed === 'basic' ? lines : [...lines, ...boxes]));
      let expected = CellSet.EMPTY;
      const found = [];
      for (let size = 2; size <= largest; size++) {
        expected = expected.or(victimsByBruteForce(board, size, down, across));
        expected = expected.or(victimsByBruteForce(board, size, across, down));
        found.push(...breeds.flatMap((each) => fishOn(board, 1, each, size)));
        expect(CellSet.of(found.flatMap(({ eliminations }) => eliminations.map(cellOf))).cells()).toEqual(
          expected.cells(),
        );
      }
      total += expected.size;
    }
    expect(total).toBeGreaterThan(5);
  });

  it('proves every mutant fish, and keeps to five fins and two endo fins', () => {
    const steps = boards.flatMap((board) =>
      [2, 3, 4].flatMap((size) => fishOn(board, 1, 'mutant', size).map((finding) => ({ board, finding }))),
    );
    expect(steps.some(({ finding }) => finding.pattern.endoFins.length > 0)).toBe(true);
    for (const { board, finding } of steps) {
      expect(proofFault(board, finding, proveFish(finding), false)).toBeUndefined();
      expect(finding.pattern.fins.length).toBeLessThanOrEqual(5);
      expect(finding.pattern.endoFins.length).toBeLessThanOrEqual(2);
    }
  });
});
