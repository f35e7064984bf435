// N cells that see each other hold N different digits. If they have only N candidates between them, they use up all
// of those digits, and no other cell of a house or cage that they lie in can have one.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, type Digits, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { Group } from '../../../src/grid/layout.ts';
import { noteCells, noteDigits } from '../../../src/step/notation.ts';
import { cellTruth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Reasoning } from '../../../src/step/technique.ts';
import { tightSets, unionOf } from '../../../src/step/tight-sets.ts';
import { digitsIn } from '../../../src/step/victims.ts';
import { sayCells, sayCount, sayDigits, sayHouses } from '../../../src/step/wording.ts';
import { boxesWithSubsets, housesWithSubsets } from './houses-with-subsets.ts';

export interface NakedSubset {
  readonly cells: readonly number[];
  readonly digits: Digits;
  /** The groups that lose the digits. */
  readonly groups: readonly Group[];
}

/** The naked subsets of one group, whether or not they remove anything. */
export function nakedSubsetsIn(board: Board, group: Group, size: number): NakedSubset[] {
  for (let place = 0; place < group.cells.length; place++) options[place] = board.candidates(group.cells[place]);
  const subsets: NakedSubset[] = [];
  for (const places of tightSets(options, group.cells.length, size)) {
    const cells = bitsOf(places).map((place) => group.cells[place]);
    subsets.push({ cells, digits: unionOf(options, places), groups: [group] });
  }
  return subsets;
}

const options = new Uint16Array(MAX_SIZE);

/** What a naked subset removes from its groups. */
export function nakedFinding(board: Board, pattern: NakedSubset): Finding<NakedSubset> {
  const reach = CellSet.ofAll(pattern.groups).minus(CellSet.of(pattern.cells));
  return { placements: NONE, eliminations: digitsIn(board, pattern.digits, reach), pattern };
}

function losesAny(board: Board, group: Group, { cells, digits }: NakedSubset): boolean {
  return group.cells.some((cell) => board.candidates(cell) & digits && !cells.includes(cell));
}

/** A subset is locked when it removes candidates from two of its houses at once. */
function* findNaked(board: Board, size: number, locked: boolean): Generator<Finding<NakedSubset>> {
  const { layout } = board;
  const houses = locked ? boxesWithSubsets(board) : housesWithSubsets(board);
  const scanned = locked || layout.cages.length === 0 ? houses : [...houses, ...layout.cages];
  for (let index = 0; index < scanned.length; index++) {
    const group = scanned[index];
    for (const subset of nakedSubsetsIn(board, group, size)) {
      if (!losesAny(board, group, subset)) continue;
      const set = CellSet.of(subset.cells);
      const groups = layout.groupsOf[set.first].filter((own) => set.isWithin(own.set) && losesAny(board, own, subset));
      if (locked ? groups.length > 1 : groups[0] === group) yield nakedFinding(board, { ...subset, groups });
    }
  }
}

function describeNaked({ pattern: { cells, digits, groups } }: Finding<NakedSubset>, board: Board): Description {
  const { layout } = board;
  const count = sayCount(cells.length);
  const names = sayCells(layout, cells);
  const houses = sayHouses(groups);
  const reasoning =
    cells.length === 2
      ? `${names} can each only be ${sayDigits(digits, 'or')}. They share ${houses}, so one takes each digit, and no other cell there can have either.`
      : `${names} have only ${sayDigits(digits)} between them. They share ${houses}, so these ${count} cells use up all ${count} digits, and no other cell there can have one.`;
  return {
    notation: `${noteDigits(digits)} ${noteCells(layout, cells)}`,
    reasoning,
    picture: {
      parts: [
        {
          role: 'cover',
          label: houses,
          sentence: `These cells share ${houses}.`,
          cells: groups.flatMap((group) => group.cells),
        },
        {
          role: 'pattern',
          label: `${count} cells`,
          sentence: `${names} have only ${sayDigits(digits)} between them.`,
          cells,
          candidates: board.candidatesIn(cells),
        },
      ],
    },
  };
}

export function nakedSubset(name: string, size: number, locked = false): Reasoning<NakedSubset, 'name' | 'family'> {
  return {
    name,
    family: 'subsets',
    find: (board) => findNaked(board, size, locked),
    prove: ({ pattern }) => pattern.cells.map(cellTruth),
    describe: describeNaked,
  };
}
