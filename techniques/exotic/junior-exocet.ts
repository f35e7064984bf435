// A digit that is true in the base needs a place in each of three cross-lines. Outside the band two houses hold all its
// places, so it is in a cross-line inside the band, and there only the targets are open to it. The base holds two
// different digits, so the two targets hold the same two.

import type { Board } from '../../src/grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { type Digits, digitSet, digitsOf } from '../../src/grid/digits.ts';
import type { House, Layout } from '../../src/grid/layout.ts';
import type { Part } from '../../src/step/picture.ts';
import { houseTruth, type Truth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Technique } from '../../src/step/technique.ts';
import { seeingAll } from '../../src/step/victims.ts';
import { sayCells, sayDigits, sayHouses } from '../../src/step/wording.ts';
import { stateExocet } from './search/exocet-wording.ts';
import { coverBeside, crossLinesOf, digitsAt, type Exocet, exocetsIn, targetCells } from './search/exocets.ts';

/** What is drawn from the base and the targets holding the same two digits. */
type Use =
  | { readonly kind: 'targets' }
  /** These digits are not in the base: they fit neither target, or would need both. */
  | { readonly kind: 'unmatched' | 'needs-both'; readonly digits: Digits }
  /** The base has only two digits, so both are in the targets. */
  | { readonly kind: 'pair' }
  /** A base digit's covers are the cross-line of a target and `cover`, so it is not in that target. */
  | { readonly kind: 'cross-line'; readonly crossLine: House; readonly cover: House }
  /** The digit of `target` is also in one of `mirror`, beside the other target. */
  | { readonly kind: 'mirror'; readonly target: number; readonly mirror: readonly number[]; readonly digits: Digits };

interface Pattern {
  readonly exocet: Exocet;
  readonly use: Use;
}

function possibleIn(board: Board, cells: readonly number[]): Digits {
  return cells.reduce((all, cell) => all | digitsAt(board, cell), 0);
}

/** The cells of the other target's box that are left for a target's digit. */
function mirrorOf(layout: Layout, { base, targets }: Exocet, at: number): number[] {
  const { cell, crossLine } = targets[1 - at];
  const free = (layout.boxOf[cell] as House).set.minus(base.line.set).minus(crossLine.set);
  return free.minus(layout.peerSetOf[targets[at].cell]).cells();
}

function* usesOf(board: Board, exocet: Exocet): Generator<[Use, Candidate[]]> {
  const { base, digits, covers } = exocet;
  const targets = targetCells(exocet);
  const others = board.layout.allDigits & ~digits;
  yield [{ kind: 'targets' }, board.candidatesIn(targets, others)];
  const unmatched = digits & ~possibleIn(board, targets);
  yield [{ kind: 'unmatched', digits: unmatched }, board.candidatesIn(base.cells, unmatched)];
  const narrow = digitSet(digitsOf(digits).filter((_, at) => covers[at].length < 2));
  yield [{ kind: 'needs-both', digits: narrow }, board.candidatesIn([...base.cells, ...targets], narrow)];
  if (covers.length === 2)
    yield [{ kind: 'pair' }, digitsOf(digits).flatMap((digit) => seeingAll(board, digit, targets))];
  for (const [at, target] of targets.entries()) {
    const mirror = mirrorOf(board.layout, exocet, at);
    const shared = board.candidates(target) & digits;
    const missing = shared & ~possibleIn(board, mirror);
    yield [{ kind: 'mirror', target, mirror, digits: missing }, board.candidatesIn([target], missing)];
    const able = mirror.filter((cell) => digitsAt(board, cell) & shared);
    if (able.length !== 1) continue;
    yield [
      { kind: 'mirror', target, mirror, digits: shared },
      board.candidatesIn(able, board.layout.allDigits & ~shared),
    ];
  }
}

/** In that target the digit would leave the other two cross-lines to share one cover. */
function* coveredTargets(board: Board, found: Exocet): Generator<Finding<Pattern>> {
  for (const [at, digit] of digitsOf(found.digits).entries()) {
    for (const { cell, crossLine } of found.covers[at].length === 2 ? found.targets : []) {
      const cover = board.has(cell, digit) && coverBeside(board, found, digit, crossLine);
      if (!cover) continue;
      const both = [cover, crossLine].sort((a, b) => a.index - b.index);
      const exocet = { ...found, covers: found.covers.with(at, both) };
      const pattern: Pattern = { exocet, use: { kind: 'cross-line', crossLine, cover } };
      yield { placements: NONE, eliminations: [candidate(cell, digit)], pattern, isUnrated: true };
    }
  }
}

function* findExocets(board: Board): Generator<Finding<Pattern>> {
  const exocets = exocetsIn(board);
  for (const exocet of exocets) {
    for (const [use, eliminations] of usesOf(board, exocet)) {
      if (eliminations.length > 0) yield { placements: NONE, eliminations, pattern: { exocet, use } };
    }
  }
  for (const exocet of exocets) yield* coveredTargets(board, exocet);
}

function proveExocet({ pattern: { exocet, use } }: Finding<Pattern>, board: Board): Truth[] {
  const { truths } = stateExocet(board, exocet);
  if (use.kind !== 'mirror') return [...truths];
  const box = board.layout.boxOf[use.mirror[0]] as House;
  return [...truths, ...digitsOf(use.digits).map((digit) => houseTruth(box, digit))];
}

function sayUse(layout: Layout, { pattern: { exocet, use }, eliminations }: Finding<Pattern>): string {
  switch (use.kind) {
    case 'targets':
      return 'That leaves the targets no room for any other digit.';
    case 'unmatched':
      return `Neither target can be ${sayDigits(use.digits, 'or')}, so neither can the base.`;
    case 'needs-both':
      return `But ${sayDigits(use.digits, 'or')} fits at most once outside those boxes. In the base it would need both targets, and leave none for the other base digit. So it is in neither the base nor a target.`;
    case 'pair':
      return `Those can only be ${sayDigits(exocet.digits)}, so a cell that sees both targets has neither.`;
    case 'cross-line': {
      const [target, digit] = [layout.nameOf[cellOf(eliminations[0])], digitOf(eliminations[0])];
      const others = sayHouses(crossLinesOf(exocet).filter((line) => line !== use.crossLine));
      return (
        `If ${target} were ${digit}, the base would have ${digit} too, and the other target would have the other base digit. ` +
        `Then ${others} would both need their ${digit} outside those boxes. There they have it only in ${use.cover.name}, which cannot hold two.`
      );
    }
    case 'mirror': {
      const target = layout.nameOf[use.target];
      const cell = cellOf(eliminations[0]);
      const upshot =
        cell === use.target
          ? `It has no place for ${sayDigits(use.digits, 'or')}, so neither has ${target}`
          : `Only ${layout.nameOf[cell]} can match ${target}, so it is ${sayDigits(use.digits, 'or')}`;
      return (
        `The digit in ${target} is also needed in ${layout.boxOf[use.mirror[0]]?.name}. The base keeps it out of ${exocet.base.line.name}, ` +
        `${target} keeps it out of the cells that it sees, and the other target has the other digit. ` +
        `That leaves the mirror, ${sayCells(layout, use.mirror, 'or')}. ${upshot}.`
      );
    }
  }
}

function describeExocet(finding: Finding<Pattern>, board: Board): Description {
  const { exocet, use } = finding.pattern;
  const { statement, notation, parts } = stateExocet(board, exocet);
  const mirrors = use.kind === 'mirror' ? [use.mirror] : [];
  const drawn = mirrors.map(
    (cells): Part => ({
      role: 'set-c',
      label: 'mirror',
      sentence: `The mirror, ${sayCells(board.layout, cells, 'or')}, must repeat the digit of a target.`,
      cells,
      candidates: board.candidatesIn(cells, exocet.digits),
    }),
  );
  return {
    title: `Junior Exocet on ${sayDigits(exocet.digits)}`,
    notation,
    reasoning: [...statement, sayUse(board.layout, finding)],
    picture: { parts: [...parts, ...drawn] },
  };
}

export const juniorExocet: Technique<Pattern> = {
  id: 'junior-exocet',
  name: 'Junior Exocet',
  family: 'exotic',
  level: 'extreme',
  score: 650,
  needs: ['bands'],
  lesson: {
    buildsOn: ['finned-swordfish', 'als-xz'],
    otherNames: ['Exocet', 'JExocet'],
    gist: 'Whichever two digits a pair of cells in one box takes, two cells in the boxes beside it must take the same two, and so can be nothing else.',
    idea: 'A band is three boxes in a line. Two base cells share a box and a line of the band, and have three or four digits between them. In each of the other two boxes lies a target, off that line. Three cross-lines run across the band: two through the targets, and one through the cell beside the base. Next to each target in its cross-line, off the line of the base, is its companion. Two things must hold for each base digit: no companion has it, and outside the band two houses cover all its places in the cross-lines. Then the targets hold the same two digits as the base.',
    why: 'Take a digit that is true in the base. The three cross-lines need it three times, and two houses can give it only twice, so once it is inside the band. The base rules out its own box and line, which leaves a target. The same goes for the second base digit, and it needs the other target. So the targets lose all other digits, and the base loses any digit that fits neither target. The digit of one target must also go in the box of the other, where just two cells are left for it: its mirror.',
    spot: 'Look for two neighbouring cells with the same three or four candidates, digits that are given mostly outside the band. The companions are usually givens.',
    mistake:
      'Forgetting that a base digit already placed in a cross-line counts as one of its two houses, or that the companion must be free of every base digit.',
    forms: [
      {
        name: 'Cross-line cover',
        text: 'One of the two houses that cover a base digit may be the cross-line of a target. The digit then leaves that target: from there it would leave the other two cross-lines just one house to share.',
      },
    ],
  },
  find: findExocets,
  prove: proveExocet,
  describe: describeExocet,
};
