import type { Board } from '../../grid/board.ts';
import type { Candidate } from '../../grid/candidate.ts';
import { digitsOf } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Cage } from '../../grid/layout.ts';
import { nextStep } from '../../solver/pipeline.ts';
import { Position, UNCOUNTED } from '../../solver/position.ts';
import { openSingles } from '../../solver/repertoire.ts';
import { explain } from '../../step/explained.ts';
import { capitalised } from '../../step/wording.ts';
import type { JobContext } from './jobs.ts';

export interface Supposition {
  readonly grid: Grid;
  readonly supposed: Candidate;
}

/** A rule that can no longer be kept, and the cells where that shows. */
export interface Contradiction {
  readonly text: string;
  readonly cells: readonly number[];
}

export type Consequence =
  { readonly kind: 'solved' | 'stalled' } | ({ readonly kind: 'contradiction' } & Contradiction);

/** Whether a cage with at most one open cell can still make its sum. */
function mayAddUp(board: Board, { cells, sum }: Cage): boolean {
  const open = cells.filter((cell) => !board.value(cell));
  if (sum === undefined || open.length > 1) return true;
  const rest = cells.reduce((left, cell) => left - board.value(cell), sum);
  return open.length === 0 ? rest === 0 : digitsOf(board.candidates(open[0])).includes(rest);
}

function contradictionIn(board: Board): Contradiction | undefined {
  const { houses, cages, nameOf, allDigits } = board.layout;
  const domains = board.domains();
  const empty = domains.indexOf(0);
  if (empty >= 0) return { text: `No digit is left for ${nameOf[empty]}.`, cells: [empty] };
  for (const { name, cells } of houses) {
    const [lost] = digitsOf(cells.reduce((left, cell) => left & ~domains[cell], allDigits));
    if (lost) return { text: `${capitalised(name)} has no place left for ${lost}.`, cells };
  }
  const cage = cages.find((each) => !mayAddUp(board, each));
  return cage && { text: `${capitalised(cage.name)} can no longer make its sum.`, cells: cage.cells };
}

/** Places a candidate, and sends the basic steps that follow until they break a rule, fill the grid or run out. */
export function whatIf({ grid, supposed }: Supposition, { techniques, limits, emit }: JobContext): Consequence {
  const { board: start, repertoire } = Position.open(grid, techniques, { ...UNCOUNTED, limits });
  let board = start.after({ placements: [supposed], eliminations: [] });
  for (;;) {
    const contradiction = contradictionIn(board);
    if (contradiction) return { kind: 'contradiction', ...contradiction };
    if (board.openCount === 0) return { kind: 'solved' };
    const step = openSingles(board, repertoire)[0] ?? nextStep(board, repertoire.basics, repertoire.budget);
    if (!step) return { kind: 'stalled' };
    emit(explain(step));
    board = board.after(step.finding);
  }
}
