// A core where two houses cross, and a wing in each house, with no core digit in both wings. Each digit can then fill
// just one of the cells, or one in each wing if only the wings have it. When that adds up to the number of cells, every
// digit is used, and goes from the rest of the house that holds its places.
import type { Board } from '../../src/grid/board.ts';
import { countOf } from '../../src/grid/digits.ts';
import { noteDigits, notePacked } from '../../src/step/notation.ts';
import { indexes, type Part } from '../../src/step/picture.ts';
import { cellTruth } from '../../src/step/proof/truth.ts';
import type { Description, Technique } from '../../src/step/technique.ts';
import { capitalised, sayCells, sayCount, sayDigits, sayHouses } from '../../src/step/wording.ts';
import { lockedIn, type SueDeCoq, sueDeCoqs } from './search/sue-de-coq.ts';

function patternCells({ core, wings }: SueDeCoq): number[] {
  return [...core, ...wings[0].cells, ...wings[1].cells];
}

function sayCounting(pattern: SueDeCoq): string {
  const [a, b] = pattern.wings;
  const count = sayCount(patternCells(pattern).length);
  const all = pattern.digits | a.digits | b.digits;
  const twice = a.digits & b.digits;
  const digits = `${sayCount(countOf(all))} digits, ${sayDigits(all)}`;
  const repeats = twice
    ? `Only ${sayDigits(twice)} can be used twice, once in each of ${sayHouses([a.group, b.group])}; the places of any other digit all see each other.`
    : 'No digit can be used twice, because its places in these cells all see each other.';
  return `That makes ${count} cells for ${digits}. ${repeats} So every digit is needed${twice ? ', as often as it can be used' : ''}.`;
}

function describeSueDeCoq(pattern: SueDeCoq, board: Board): Description {
  const { layout } = board;
  const { core, digits, wings } = pattern;
  const groups = wings.map(({ group }) => group);
  const added = wings.map(
    (wing) => `${capitalised(wing.group.name)} adds ${sayCells(layout, wing.cells)}, with ${sayDigits(wing.digits)}.`,
  );
  const supplied = groups.map((group, side) => `${group.name} gets its ${sayDigits(lockedIn(pattern, side))}`);
  const sets = [{ cells: core, digits }, ...wings];
  const part = (role: Part['role'], label: string, cells: readonly number[]): Part => ({
    role,
    label,
    sentence: `The ${label} is ${sayCells(layout, cells)}, with only ${sayDigits(board.digitsAmong(cells))}.`,
    cells,
    candidates: board.candidatesIn(cells),
  });
  return {
    notation: sets.map((set) => `(${noteDigits(set.digits)})${notePacked(layout, set.cells)}`).join(' + '),
    reasoning:
      `Where ${groups[0].name} crosses ${groups[1].name}, ${sayCells(layout, core)} have the candidates ${sayDigits(digits)}. ` +
      `${added.join(' ')}\n${sayCounting(pattern)}\nThen ${supplied[0]} from these cells, and ${supplied[1]}.`,
    picture: {
      parts: [
        {
          role: 'cover',
          label: 'houses',
          sentence: `The core lies where ${groups[0].name} crosses ${groups[1].name}, and each wing lies in one of the two.`,
          houses: indexes(groups.filter(({ kind }) => kind !== 'cage')),
        },
        part('pivot', 'core', core),
        part('set-a', `${groups[0].noun} wing`, wings[0].cells),
        part('set-b', `${groups[1].noun} wing`, wings[1].cells),
      ],
    },
  };
}

export const sueDeCoq: Technique<SueDeCoq> = {
  id: 'sue-de-coq',
  name: 'Sue de Coq',
  family: 'als',
  level: 'unfair',
  score: 250,
  fewestTruths: 4,
  lesson: {
    buildsOn: ['naked-quad', 'locked-triple'],
    otherNames: ['Two-Sector Disjoint Subsets'],
    gist: 'Some cells of a box and a line have just as many digits as cells, so they use them all up.',
    idea: 'Where a line crosses a box, find two cells with four candidates between them, or three with five: the core. Add a cell of the line that has just two of those digits, and a cell of the box that has just two others: the wings. The digits of the line wing are removed from the rest of the line, those of the box wing from the rest of the box, and a core digit that neither wing has is removed from both. A wing may be larger and bring digits of its own, if it brings a further cell for each.',
    why: 'Count cells and digits: there are as many of each. No digit can be used twice, because all its places in the pattern lie in the line, or all in the box. So every digit is used once, as in a naked subset bent round a corner. A digit that both wings bring and the core lacks counts twice, once for each wing.',
    spot: 'Look where a line and a box cross for two or three open cells with two more digits than cells. Then search the line and the box for cells with two candidates drawn from those digits.',
    mistake:
      'Letting the two wings share a digit of the core. It could then be used twice, and some other digit not at all.',
  },
  find: (board) =>
    sueDeCoqs(board).sort(
      (a, b) =>
        patternCells(a.pattern).length - patternCells(b.pattern).length ||
        b.eliminations.length - a.eliminations.length,
    ),
  prove: ({ pattern }) => patternCells(pattern).map(cellTruth),
  describe: ({ pattern }, board) => describeSueDeCoq(pattern, board),
};
