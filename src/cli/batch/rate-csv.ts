import { stringify } from 'csv-stringify/sync';
import type { Place } from '../../formats/reading.ts';
import { digitLine, type Grid } from '../../grid/grid.ts';
import type { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Rating, Scale } from '../../rating/rate.ts';
import type { Outcome } from '../outcome.ts';

/** One way to list ratings, a line a puzzle. */
export interface Listing {
  rated(grid: Grid, place: Place, rating: Rating): string;
  failed(reading: Place & { grid?: Grid }, error: PuzzleError): Outcome;
}

const SCALE_COLUMNS = {
  hodoku: ['level', 'score'],
  se: ['er', 'ep', 'ed'],
  time: ['seconds', 'seconds_low', 'seconds_high'],
};

function columnsFor(scales: readonly Scale[]): string[] {
  return [
    'puzzle',
    'label',
    'line',
    ...scales.flatMap((scale) => SCALE_COLUMNS[scale]),
    'hardest',
    'guesses',
    'note',
    'error',
  ];
}

export function csvHeader(scales: readonly Scale[]): string {
  return columnsFor(scales).join(',');
}

export function csvListing(scales: readonly Scale[]): Listing {
  const columns = columnsFor(scales);
  // A spreadsheet would run a label that starts with = + - or @; the library puts an apostrophe in front.
  const row = (record: object): string => stringify([record], { columns, eof: false, escape_formulas: true });
  return {
    rated(grid, { line, label }, { hodoku, se, time, hardest, guesses, position }) {
      const notes = [
        position && 'rates what is left',
        hodoku?.lowerBound && 'score is a lower bound',
        se?.lowerBound && 'SE is a lower bound',
        time?.extrapolated && 'time is extrapolated',
      ];
      return row({
        ...{ puzzle: digitLine(grid.givens), label, line, hardest, guesses },
        ...hodoku,
        ...{ er: se?.er.toFixed(1), ep: se?.ep.toFixed(1), ed: se?.ed.toFixed(1) },
        ...{ seconds: time?.seconds, seconds_low: time?.low, seconds_high: time?.high },
        note: notes.filter(Boolean).join('; '),
      });
    },
    failed: ({ grid, line, label }, { code, message }) => ({
      text: row({ puzzle: grid && digitLine(grid.givens), label, line, error: `${code}: ${message}` }),
      failed: true,
    }),
  };
}
