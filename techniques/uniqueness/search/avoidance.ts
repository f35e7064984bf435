// The proof, words and picture of a uniqueness step: first what makes the pattern deadly, then how it is escaped.
import type { Board } from '../../../src/grid/board.ts';
import { ascending, cellOf } from '../../../src/grid/candidate.ts';
import { digitBit, digitsOf, isSingle } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { sayCandidates } from '../../../src/step/argument/claims.ts';
import { noteDigits, noteHouses, notePacked } from '../../../src/step/notation.ts';
import { indexes, type Part } from '../../../src/step/picture.ts';
import { cellTruth, houseTruth, type Truth } from '../../../src/step/proof/truth.ts';
import type { Description, Finding, Technique } from '../../../src/step/technique.ts';
import { sayCells, sayCount, sayDigits, sayHouses, sayList } from '../../../src/step/wording.ts';
import { type Avoidance, type Deadly, digitsAt, type Escape, extrasIn, extrasOf, truthOf } from './deadly.ts';

function prove({ pattern: { deadly, escape: way } }: Finding<Avoidance>): Truth[] {
  const pattern = truthOf(deadly);
  if (way.kind === 'naked') return [pattern, ...way.cells.map(cellTruth)];
  if (way.kind === 'hidden') return [pattern, ...digitsOf(way.digits).map((digit) => houseTruth(way.house, digit))];
  return 'houses' in way ? [pattern, ...way.houses.map((house) => houseTruth(house, way.digit))] : [pattern];
}

/** "house", or in a killer "house and cage". */
function sayGroups(layout: Layout): string {
  return layout.cages.length > 0 ? 'house and cage' : 'house';
}

/** That the corners lie in just two boxes is what makes a rectangle deadly, where there are boxes. */
function sayCorners(layout: Layout, cells: readonly number[]): string {
  const boxes = [...new Set(cells.flatMap((cell) => layout.boxOf[cell] ?? []))];
  return `are the corners of a rectangle${boxes.length > 0 ? ` within ${sayHouses(boxes)}` : ''}`;
}

export function sayThreat(board: Board, deadly: Deadly): string {
  const { layout } = board;
  const { shape, cells, roofs } = deadly;
  const digits = digitsAt(deadly, cells[0]);
  const names = sayCells(layout, shape === 'loop' ? cells : ascending(cells));
  const twin = `would leave every ${sayGroups(layout)} with the same digits and give a second solution`;
  const lacking = cells.some((cell) => digits & ~board.candidates(cell));
  switch (shape) {
    case 'rectangle':
    case 'loop': {
      const form =
        shape === 'loop'
          ? `form a loop with two cells in each ${sayGroups(layout)} it enters`
          : sayCorners(layout, cells);
      const aside = lacking
        ? ' (It does not matter that a cell has already lost one of the two: no given forbids the swap.)'
        : '';
      return `${names} ${form}. If they held only ${sayDigits(digits)}, swapping the two ${twin}.${aside}`;
    }
    case 'avoidable': {
      const solved = sayCells(layout, ascending(cells.filter((cell) => !roofs.includes(cell))));
      return `${names} ${sayCorners(layout, cells)}. Of these, ${solved} were solved, not given. If all four held ${sayDigits(digits, 'or')}, swapping the two ${twin}.`;
    }
    case 'extended': {
      const half = cells.length / 2;
      const pairs = cells
        .slice(0, half)
        .map((cell, at) => `${layout.nameOf[cell]} with ${layout.nameOf[cells[at + half]]}`);
      return `Pair ${sayList(pairs)}. If these cells held only ${sayDigits(digits)}, swapping the digits within each pair ${twin}.`;
    }
    case 'grave': {
      const extras = sayCandidates(layout, extrasIn(board, deadly), 'and');
      return (
        `Without the ${extras}, every open cell would have two candidates, and each candidate would appear twice in every ${sayGroups(layout)} that has it. ` +
        'That is a BUG: any solution would have a twin, with the other candidate in every cell, but the puzzle has only one.'
      );
    }
  }
}

function sayEscape(board: Board, { pattern: { deadly, escape: way }, eliminations }: Finding<Avoidance>): string {
  const { layout } = board;
  const { roofs, extras } = deadly;
  const either = sayCells(layout, roofs, 'or');
  const someExtra =
    deadly.shape === 'grave'
      ? `So ${either} must be ${sayDigits(extras, 'or')}`
      : `To avoid that, ${either} must take an extra candidate: ${sayDigits(extras, 'or')}`;
  const onlyThose = `The corners would then hold only ${sayDigits(digitsAt(deadly, roofs[0]))}.`;
  switch (way.kind) {
    case 'lone':
      if (deadly.shape === 'grave') return `${someExtra}.`;
      return `Only ${either} has ${isSingle(extras) ? 'another candidate' : 'other candidates'}, so it must be ${sayDigits(extras, 'or')}.`;
    case 'shared':
      return `${someExtra}. A cell that sees ${roofs.length === 2 ? 'both' : 'them all'} cannot be ${sayDigits(extras)}.`;
    case 'naked': {
      const limit =
        way.cells.length > 1
          ? `have only ${sayDigits(way.digits)} between them`
          : `can only be ${sayDigits(way.digits, 'or')}`;
      const count = way.cells.length > 1 ? `all ${sayCount(way.cells.length + 1)}` : 'both';
      return `${someExtra}. Whichever cell that is, it shares ${sayHouses(way.groups)} with ${sayCells(layout, way.cells)}, which ${limit}. Together they use up ${count} digits there.`;
    }
    case 'hidden':
      return (
        `${someExtra}. In ${way.house.name} the digits ${sayDigits(way.digits)} can only go in those two cells and in ${sayCells(layout, way.cells)}. ` +
        `With an extra in one of those two cells, only one of these digits fits there, so ${sayCells(layout, way.cells)} must take the ${way.cells.length > 1 ? 'rest' : 'other'}.`
      );
    case 'locked':
      return `${someExtra}. In ${way.houses[0].name} the ${way.digit} can only go in these two cells, so one of them is ${way.digit} and the other is ${sayDigits(extras, 'or')}.`;
    case 'crossed': {
      const floors = deadly.cells.filter((cell) => !roofs.includes(cell));
      const other = sayDigits(digitsAt(deadly, roofs[0]) & ~digitBit(way.digit));
      return (
        `In ${sayHouses(way.houses)} the ${way.digit} can only go in the corners, so it takes one diagonal of the rectangle. ` +
        `If it took ${sayCells(layout, roofs)}, then ${sayCells(layout, floors)} would both be ${other}. ${onlyThose}`
      );
    }
    case 'cornered': {
      const at = deadly.cells.indexOf(cellOf(eliminations[0]));
      const [corner, next, opposite, last] = [0, 1, 2, 3].map((turn) => layout.nameOf[deadly.cells[(at + turn) % 4]]);
      const other = sayDigits(digitsAt(deadly, roofs[0]) & ~digitBit(way.digit));
      return (
        `In ${sayHouses(way.houses)} the ${way.digit} can only go in the corners. If ${corner} were ${other}, the ${way.houses.map((house) => house.noun).join(' and the ')} ` +
        `would put ${way.digit} in ${sayList([next, last].sort())}, and ${opposite} would be ${other}. ${onlyThose}`
      );
    }
  }
}

export function noteDeadly(board: Board, deadly: Deadly): string {
  const { layout } = board;
  const { digits, cells, roofs } = deadly;
  return typeof digits === 'number'
    ? `${noteDigits(digits)} ${notePacked(layout, cells)}`
    : `BUG ${roofs.map((roof) => `+(${noteDigits(extrasOf(board, deadly, roof))})${layout.nameOf[roof]}`).join(' ')}`;
}

function noteEscape(board: Board, deadly: Deadly, way: Escape): string {
  const { layout } = board;
  if ('houses' in way) return `, ${way.digit} locked in ${noteHouses(way.houses)}`;
  if ('cells' in way) return `, ${way.kind} ${noteDigits(way.digits)} with ${notePacked(layout, way.cells)}`;
  return way.kind === 'shared' && deadly.shape !== 'grave' ? ` +${noteDigits(deadly.extras)}` : '';
}

export function drawDeadly(board: Board, deadly: Deadly): Part[] {
  const { layout } = board;
  const { shape, cells, roofs } = deadly;
  const shown = shape === 'grave' ? roofs : cells;
  const own = shown.flatMap((cell) => board.candidatesIn([cell], digitsAt(deadly, cell)));
  const extras = extrasIn(board, deadly);
  const held = sayList(
    roofs.map((roof) => `the ${sayDigits(extrasOf(board, deadly, roof))} in ${layout.nameOf[roof]}`),
  );
  const pattern =
    shape === 'grave'
      ? `Every open cell but ${sayCells(layout, roofs)} has just two candidates.`
      : `If ${sayCells(layout, ascending(cells))} held only ${sayDigits(digitsAt(deadly, cells[0]))}, their digits could be swapped for a second solution.`;
  const extra =
    extras.length > 1
      ? `Only the extras prevent a deadly pattern: ${held}. At least one of them is true.`
      : `Only one extra prevents a deadly pattern: ${held}.`;
  return [
    { role: 'pattern', label: 'deadly pattern', sentence: pattern, cells: shown, candidates: own },
    { role: 'fin', label: 'extra', sentence: extra, candidates: extras },
  ];
}

function partsOf(board: Board, { deadly, escape: way }: Avoidance): Part[] {
  const parts = drawDeadly(board, deadly);
  if ('houses' in way) {
    const sentence = `In ${sayHouses(way.houses)} the ${way.digit} can only go in the corners.`;
    parts.unshift({ role: 'cover', label: `${way.digit} locked`, sentence, houses: indexes(way.houses) });
  }
  if ('cells' in way) {
    parts.push({
      role: 'set-a',
      label: 'subset',
      sentence: `The corners with extras make a ${way.kind} subset on ${sayDigits(way.digits)} together with ${sayCells(board.layout, way.cells)}.`,
      cells: way.cells,
      candidates: board.candidatesIn(way.cells, way.digits),
    });
  }
  return parts;
}

function describe(name: string, finding: Finding<Avoidance>, board: Board): Description {
  const { deadly, escape: way } = finding.pattern;
  const { digits } = deadly;
  return {
    title: typeof digits === 'number' ? `${name} on ${sayDigits(digits)}` : name,
    notation: `${noteDeadly(board, deadly)}${noteEscape(board, deadly, way)}`,
    reasoning: `${sayThreat(board, deadly)} ${sayEscape(board, finding)}`,
    picture: { parts: partsOf(board, finding.pattern) },
  };
}

/** What every uniqueness technique has in common. */
export function avoidance(
  name: string,
): Pick<Technique<Avoidance>, 'name' | 'family' | 'needs' | 'prove' | 'describe'> {
  return {
    name,
    family: 'uniqueness',
    needs: ['unique'],
    prove,
    describe: (finding, board) => describe(name, finding, board),
  };
}
