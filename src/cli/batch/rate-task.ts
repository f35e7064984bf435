import { digitLine } from '../../grid/grid.ts';
import { rate, type Scale } from '../../rating/rate.ts';
import { sayProgress, saySe, sayTime } from '../../rating/report.ts';
import type { SeProgress } from '../../rating/se.ts';
import type { TimeEstimate } from '../../rating/time.ts';
import type { Level } from '../../step/technique.ts';
import { loadPipeline, type PipelineSpec } from '../../system/pipeline-spec.ts';
import { failure, failureLine, jsonLine, type Outcome } from '../outcome.ts';
import type { Listing } from './rate-csv.ts';
import type { Task } from './task.ts';
import { onPuzzles, type SentReading } from './task.ts';

interface RateSettings {
  readonly pipeline: PipelineSpec;
  readonly scales: readonly Scale[];
  readonly position?: boolean;
  readonly form: 'json' | 'csv' | 'line';
}

const JSON_LISTING: Listing = { rated: jsonLine, failed: (reading, error) => failure(reading, error, true) };

function timeField(time: TimeEstimate): string {
  return time.over ? `>${sayTime(time.over)}` : `${time.extrapolated ? '~' : ''}${sayTime(time.seconds)}`;
}

const TEXT_LISTING: Listing = {
  rated(grid, { label }, { hodoku, se, time, hardest, position }) {
    const fields = [
      digitLine(grid.givens),
      hodoku && `${hodoku.level.padEnd(7)} ${`${hodoku.score}${hodoku.lowerBound ? '+' : ''}`.padStart(5)}`,
      se && `SE ${saySe(se)}`,
      time && timeField(time).padStart(8),
      hardest ?? 'none',
      position && '(what is left)',
      label,
    ];
    return fields.filter(Boolean).join('  ');
  },
  failed: failureLine,
};

type Rated = Outcome & { readonly level?: Level };

export const task: Task<RateSettings, SentReading, Rated> = async ({ pipeline, scales, position, form }) => {
  const { techniques, limits } = await loadPipeline(pipeline);
  const listing =
    form === 'csv' ? (await import('./rate-csv.ts')).csvListing(scales) : form === 'json' ? JSON_LISTING : TEXT_LISTING;
  return onPuzzles<Rated>(listing.failed, (grid, reading, tell) => {
    const onProgress = tell && ((at: SeProgress): void => tell(sayProgress(at)));
    const rating = rate(grid, techniques, { scales, limits, position, onProgress });
    return { text: listing.rated(grid, reading, rating), level: rating.hodoku?.level };
  });
};
