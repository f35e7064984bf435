// Each of N base lines holds the digit once. If all their places lie in N crossing lines, those N digits supply every
// one of the crossing lines, and the digit can be nowhere else in them.

import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import { perDigit } from '../../../src/grid/memo.ts';
import { houseTruth, type Truth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Reasoning } from '../../../src/step/technique.ts';
import { tightSets, unionOf } from '../../../src/step/tight-sets.ts';
import { digitIn } from '../../../src/step/victims.ts';
import { sayCount, sayHouses } from '../../../src/step/wording.ts';
import { onDoomedDigits } from '../../shared/templates.ts';
import type { Fish } from './finned.ts';
import { drawFish, noteFish } from './wording.ts';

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
  const finless = { digit, base, cover, fins: NONE, endoFins: NONE, thin: undefined };
  const picture = { parts: drawFish(finless, board) };
  return { title: `${name} on ${digit}`, notation: noteFish(board.layout, finless), reasoning, picture };
}

export function proveFish({ pattern: { base, digit } }: Finding<Fish>): Truth[] {
  return base.map((house) => houseTruth(house, digit));
}

export function basicFish(name: string, size: number): Reasoning<Fish, 'name' | 'family'> {
  const search = perDigit((board, digit) =>
    basicFishOn(board, digit, size, 'row').concat(basicFishOn(board, digit, size, 'column')),
  );
  return {
    name,
    family: 'fish',
    find: (board) => onDoomedDigits(board, search),
    prove: proveFish,
    describe: ({ pattern }, board) => describeBasicFish(name, pattern, board),
  };
}
