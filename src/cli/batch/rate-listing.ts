import type { Place } from '../../formats/reading.ts';
import type { Grid } from '../../grid/grid.ts';
import type { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Rating } from '../../rating/rate.ts';
import type { Outcome } from '../outcome.ts';

/** One way to list ratings, a line a puzzle. */
export interface Listing {
  rated(grid: Grid, place: Place, rating: Rating): string;
  failed(reading: Place & { grid?: Grid }, error: PuzzleError): Outcome;
}
