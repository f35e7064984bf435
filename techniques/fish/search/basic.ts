// Each of N base lines holds the digit once. If all their places lie in N crossing lines, those N digits supply every
// one of the crossing lines, and the digit can be nowhere else in them.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import { perDigit } from '../../../src/grid/memo.ts';
import { noteHouses } from '../../../src/step/notation.ts';
import { indexes } from '../../../src/step/picture.ts';
import { houseTruth, type Truth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../../src/step/technique.ts';
import { tightSets, unionOf } from '../../../src/step/tight-sets.ts';
import { digitIn } from '../../../src/step/victims.ts';
import { sayCount, sayHouses } from '../../../src/step/wording.ts';
import { onDoomedDigits } from '../../shared/templates.ts';

export interface Fish {
  readonly digit: number;
  readonly base: readonly House[];
  readonly cover: readonly House[];
}

const options = new Uint16Array(MAX_SIZE);

/** The fish of one digit and size, with rows or columns as the base, that remove something. */
export function basicFishOn(board: Board, digit: number, size: number, kind: 'row' | 'column'): Finding<Fish>[] {
  const { rows, columns } = board.layout;
  const lines = kind === 'row' ? rows : columns;
  const across = kind === 'row' ? columns : rows;
  for (let line = 0; line < lines.length; line++) options[line] = board.places(lines[line], digit);
  const findings: Finding<Fish>[] = [];
  for (const chosen of tightSets(options, lines.length, size)) {
    const covered = unionOf(options, chosen);
    if (!(unionOf(options, board.layout.allDigits & ~chosen) & covered)) continue;
    const base = bitsOf(chosen).map((line) => lines[line]);
    const cover = bitsOf(covered).map((line) => across[line]);
    const eliminations = digitIn(board, digit, CellSet.ofAll(cover).minus(CellSet.ofAll(base)));
    findings.push({ placements: NONE, eliminations, pattern: { digit, base, cover } });
  }
  return findings;
}

function describeBasicFish(name: string, { digit, base, cover }: Fish, board: Board): Description {
  const count = sayCount(base.length);
  const line = base[0].kind;
  const crossing = cover[0].kind;
  const reasoning =
    base.length === 2
      ? `In ${base[0].name} the ${digit} can only go in ${sayHouses(cover, 'or')}, and the same is true in ${base[1].name}. ` +
        `One ${line} takes ${cover[0].name} and the other ${cover[1].name}, so both ${crossing}s get their ${digit} from these ${line}s.`
      : `In ${sayHouses(base)} the ${digit} can only go in ${sayHouses(cover, 'or')}. ` +
        `The ${count} ${line}s must each use a different ${crossing}, so all ${count} ${crossing}s get their ${digit} from these ${line}s.`;
  return {
    title: `${name} on ${digit}`,
    notation: `${digit} ${noteHouses(base)} / ${noteHouses(cover)}`,
    reasoning,
    picture: {
      parts: [
        {
          role: 'cover',
          label: 'cover',
          sentence: `All those places lie in ${sayHouses(cover)}, the covers.`,
          houses: indexes(cover),
        },
        {
          role: 'pattern',
          label: 'base',
          sentence: `The base is ${sayHouses(base)}, whose places for ${digit} are marked.`,
          houses: indexes(base),
          candidates: digitIn(board, digit, CellSet.ofAll(base)),
        },
      ],
    },
  };
}

export function proveFish({ pattern: { base, digit } }: Finding<Fish>): Truth[] {
  return base.map((house) => houseTruth(house, digit));
}

export function basicFish(name: string, size: number): Pick<Technique<Fish>, 'name' | 'find' | 'prove' | 'describe'> {
  const search = perDigit((board, digit) =>
    basicFishOn(board, digit, size, 'row').concat(basicFishOn(board, digit, size, 'column')),
  );
  return {
    name,
    find: (board) => onDoomedDigits(board, search),
    prove: proveFish,
    describe: ({ pattern }, board) => describeBasicFish(name, pattern, board),
  };
}
