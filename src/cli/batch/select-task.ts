import { createHash } from 'node:crypto';
import { canonicalForm } from '../../generator/canonical.ts';
import { type Grid, restarted } from '../../grid/grid.ts';
import { type Criteria, sieveOf } from '../../rating/sieve.ts';
import { loadPipeline, type PipelineSpec } from '../../system/pipeline-spec.ts';
import { failure, type Outcome, puzzleLine, puzzleRecord } from '../outcome.ts';
import type { Task } from './task.ts';
import { onPuzzles, type SentReading } from './task.ts';

interface SelectSettings {
  readonly pipeline: PipelineSpec;
  readonly criteria: Criteria;
  readonly unique: boolean;
  readonly json: boolean;
  readonly file: string | undefined;
}

/** It has no text if the puzzle did not pass. */
export interface Selected extends Outcome {
  /** What the puzzles are sorted by. */
  readonly figure?: number;
  /** Stands for the canonical form, in a tenth of the memory. */
  readonly digest?: string;
}

export const task: Task<SelectSettings, SentReading, Selected> = async ({ pipeline, criteria, unique, json, file }) => {
  const { techniques, catalogue, limits } = await loadPipeline(pipeline);
  const sieve = sieveOf(criteria, techniques, catalogue, limits);
  const select = (puzzle: Grid, label: string | undefined): Selected => {
    const passed = sieve(puzzle);
    if (!passed) return {};
    return {
      text: json ? puzzleRecord(puzzle, passed.solution, label, passed.rating) : puzzleLine(puzzle, label),
      figure: passed.figure,
      digest: unique ? createHash('sha256').update(canonicalForm(puzzle)).digest('base64') : undefined,
    };
  };
  return onPuzzles<Selected>(
    (reading, error) => failure(reading, error, json, file),
    (grid, { label }) => select(restarted(grid), label),
  );
};
