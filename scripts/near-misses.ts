import { Board } from '../src/grid/board.ts';
import { cellOf, digitOf } from '../src/grid/candidate.ts';
import { digitBit } from '../src/grid/digits.ts';
import { createGrid, type Grid } from '../src/grid/grid.ts';
import { sees } from '../src/grid/sight.ts';
import { stepsOf } from '../src/solver/pipeline.ts';
import { Budget } from '../src/step/budget.ts';
import { proofOf } from '../src/step/explained.ts';
import { noteEffects } from '../src/step/notation.ts';
import { proofFault } from '../src/step/proof/checker.ts';
import { scopeOf } from '../src/step/proof/truth.ts';
import type { Step, Technique } from '../src/step/technique.ts';
import { noteAll, storePosition, type TechniqueCases } from './technique-cases.ts';

const MOST_TRIED = 12;

function* loosenings(step: Step): Generator<{ grid: Grid; after: string; note: string }> {
  const { board } = step;
  const { layout } = board;
  const grid = board.toGrid();
  const scope = proofOf(step).flatMap((truth) => scopeOf(layout, truth));
  for (const [cell, digit] of scope.map((item) => [cellOf(item), digitOf(item)])) {
    const looser = createGrid({
      ...grid,
      candidates: grid.candidates.with(cell, grid.candidates[cell] | digitBit(digit)),
    });
    if (looser.candidates[cell] !== grid.candidates[cell])
      yield {
        grid: looser,
        after: `${layout.nameOf[cell]}<>${digit}`,
        note: `${layout.nameOf[cell]} can also be ${digit}`,
      };
  }
  for (const cell of new Set(scope.map(cellOf).filter((cell) => grid.entries[cell]))) {
    const regained = (other: number): number => (sees(layout, cell, other) ? digitBit(grid.entries[cell]) : 0);
    const candidates = grid.candidates.map((own, other) => (other === cell ? layout.allDigits : own | regained(other)));
    const looser = createGrid({ ...grid, entries: grid.entries.with(cell, 0), candidates });
    yield {
      grid: looser,
      after: `${layout.nameOf[cell]}=${grid.entries[cell]}`,
      note: `${layout.nameOf[cell]} is still open`,
    };
  }
}

export function allOf(board: Board, technique: Technique): string | undefined {
  return noteAll(
    board.layout,
    [...stepsOf(board, technique, new Budget())].map(({ finding }) => finding),
  );
}

/** The checker chooses the positions in which the proof fails. Of those, one with no other step is the clearest. */
export function nearMiss(step: Step, effects: string): TechniqueCases['misses'][number] | undefined {
  const { technique, finding } = step;
  const broken = [...loosenings(step)].filter(({ grid }) => proofFault(Board.of(grid), finding, proofOf(step), true));
  const misses = broken.slice(0, MOST_TRIED).flatMap(({ grid, after, note }) => {
    const board = Board.of(grid);
    // Another instance of the pattern may have the same effects.
    if (hasStep(board, technique, effects)) return [];
    return [{ position: storePosition(grid), after, effects, all: allOf(board, technique), note }];
  });
  return misses.sort((a, b) => (a.all?.length ?? 0) - (b.all?.length ?? 0))[0];
}

function hasStep(board: Board, technique: Technique, effects: string): boolean {
  for (const { finding } of stepsOf(board, technique, new Budget())) {
    if (noteEffects(board.layout, finding) === effects) return true;
  }
  return false;
}
