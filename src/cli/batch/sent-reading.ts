import type { Reading } from '../../formats/read.ts';
import type { Grid } from '../../grid/grid.ts';
import { type ErrorDetails, PuzzleError } from '../../grid/puzzle-error.ts';
import type { Place } from '../outcome.ts';

/** A reading that survives the way to another thread, where an Error would lose its fields. */
export type SentReading = Place & { grid?: Grid; fault?: { code: string; message: string; details: ErrorDetails } };

export function received({ line, label, grid, fault }: SentReading): Reading {
  return grid
    ? { line, label, grid }
    : { line, label, error: new PuzzleError(fault?.code ?? '', fault?.message ?? '', fault?.details) };
}

export function sent(reading: Reading): SentReading {
  if (!reading.error) return reading;
  const { code, message, details } = reading.error;
  return { line: reading.line, label: reading.label, fault: { code, message, details } };
}
