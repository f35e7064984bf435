import * as v from 'valibot';

const MOMENT = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => Number.isFinite(Date.parse(text))),
);

/** The fields of a progress file: what happened in one run. Ids that this release does not know are kept, and ignored. */
const HISTORY = v.object({
  lessons: v.array(v.object({ id: v.string(), at: MOMENT })),
  drills: v.array(
    v.object({ id: v.string(), at: MOMENT, outcome: v.picklist(['unaided', 'hinted', 'missed', 'shown']) }),
  ),
});

/** The lessons that were read to the end, with the chapters' puzzles that were solved, and how each drill went at the first try. */
export type History = v.InferOutput<typeof HISTORY>;
export type DrillOutcome = History['drills'][number]['outcome'];

/** Throws if the fields are damaged. */
export function readHistory(fields: unknown): History {
  return v.parse(HISTORY, fields);
}

/** The histories of several runs as one, in order of time. */
export function merged(histories: readonly History[]): History {
  const byTime = (a: { at: string }, b: { at: string }): number => Date.parse(a.at) - Date.parse(b.at);
  return {
    lessons: histories.flatMap(({ lessons }) => lessons).sort(byTime),
    drills: histories.flatMap(({ drills }) => drills).sort(byTime),
  };
}
