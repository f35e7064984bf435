// The ways in which a block can be more of the puzzle before it. Each goes by structure or by a heading of ours.
import { MAX_SIZE } from '../../grid/digits.ts';
import { orFault } from '../../grid/puzzle-error.ts';
import { firstOf } from '../cells.ts';
import type { Block } from './blocks.ts';
import { type Draft, keeps, puzzleOf, solves } from './draft.ts';
import { has, isHeaded } from './lead.ts';
import type { Square } from './square.ts';

const FEWEST_CLASSIC_GIVENS = 17;

/** Each gives what the block changes in the puzzle. */
const JOINS: readonly ((puzzle: Draft, block: Block) => Draft | undefined)[] = [
  (_, { form, lead, cells, fault }) => (form && has(lead, 'state') ? { values: cells, fault } : undefined),
  asSolution,
  (puzzle, { cells }) => (cells?.marks && !cells.isSukaku && leadsTo(puzzle, cells) ? { marks: cells } : undefined),
  asSameAgain,
  asGridUnderMaps,
  asSection,
];

export function joinOf(puzzle: Draft, block: Block): Draft | undefined {
  const isApart = has(block.lead, 'rules') && (puzzle.rules !== undefined || (puzzle.form && block.form));
  if (isApart || /row|passage|end/.test(block.form ?? '')) return undefined;
  return firstOf(JOINS, puzzle, block);
}

/** Whether these cells can be a later state of a puzzle that has no pencil marks yet. */
export function leadsTo({ cells, marks, cages, regions }: Draft, later: Square): boolean {
  if (!cells || cells.marks || marks || !keeps(cells.digits, later.digits)) return false;
  return !!(cages ?? regions) || cells.digits.some(Boolean);
}

function asSolution(puzzle: Draft, { cells }: Block): Draft | undefined {
  if (!cells || puzzle.isSolved || cells.digits.includes(0)) return undefined;
  const isSolved = orFault(() => solves(cells.digits, puzzleOf(puzzle, { variant: 'latin' }).grid)) === true;
  return isSolved ? { isSolved } : undefined;
}

/** A grid and its line. The grid may show more than the line: borders, or pencil marks. */
function asSameAgain(puzzle: Draft, { cells, form, label }: Block): Draft | undefined {
  if (!cells || cells.marks || form === puzzle.form || puzzle.cells?.isSukaku) return undefined;
  const shows = (shown?: Square): boolean =>
    !!shown && keeps(cells.digits, shown.digits) && (!!shown.marks || keeps(shown.digits, cells.digits));
  if (!cells.digits.some(Boolean) || ![puzzle.cells, puzzle.values, puzzle.marks].some(shows)) return undefined;
  const same: Draft = { form: 'grid', label: puzzle.label || label };
  if (puzzle.cells?.marks) return { ...same, cells, marks: puzzle.cells };
  return form === 'grid' && !puzzle.values && !puzzle.marks ? { ...same, cells } : same;
}

/** A killer needs no grid, so one that has a heading of its own and can stand alone is the next puzzle. */
function asGridUnderMaps(puzzle: Draft, block: Block): Draft | undefined {
  const { form, cells, values, fault, label } = block;
  const isNext = puzzle.cages && isHeaded(block.lead) && standsAlone(block);
  return form && !puzzle.form && !isNext ? { form, cells, values, fault, label } : undefined;
}

/** A section that the puzzle has had already starts the next puzzle. Listed cages have no heading, and so go on. */
function asSection(puzzle: Draft, block: Block): Draft | undefined {
  const { form, lead, regions, cages, sums, moves, skipped, fault } = block;
  const goesOn = /r\d+c\d/i.test(cages?.[0] ?? '');
  const isRepeat = (regions && puzzle.regions) || (sums && puzzle.sums) || (cages && puzzle.cages && !goesOn);
  const isNext = (regions ?? cages) && isHeaded(lead) && (puzzle.cages || standsAlone(puzzle));
  if (form || isRepeat || isNext) return undefined;
  if (cages) return { cages: [...(puzzle.cages ?? []), ...cages] };
  if (moves) return { moves: [...(puzzle.moves ?? []), ...moves] };
  if (skipped) return { warning: 'Its [PencilMarks] and [Colours] were left out, since their layout is not known.' };
  return { regions: regions ?? puzzle.regions, sums: sums ?? puzzle.sums, fault };
}

function standsAlone({ cells, fault, grid }: Draft): boolean {
  if (!cells) return !!(fault ?? grid);
  const fewest = cells.size === MAX_SIZE ? FEWEST_CLASSIC_GIVENS : cells.size;
  return cells.isSukaku || cells.digits.filter(Boolean).length >= fewest;
}
