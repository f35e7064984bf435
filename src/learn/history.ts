import * as v from 'valibot';
import { LEVELS } from '../step/technique.ts';

const at = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => Number.isFinite(Date.parse(text))),
);
const [id, puzzle] = [v.string(), v.string()];
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/**
 * The fields of a progress file: what happened in one run. Ids that this release does not know are kept, and ignored.
 * Files of earlier releases have no `games` or `times`, and those releases pass over them.
 */
const HISTORY = v.object({
  lessons: v.array(v.object({ id, at })),
  drills: v.array(v.object({ id, at, outcome: v.picklist(['unaided', 'hinted', 'missed', 'shown']) })),
  games: v.optional(v.array(v.object({ id, at, puzzle, outcome: v.picklist(['unaided', 'hinted']) })), () => []),
  times: v.optional(
    v.array(
      v.object({ at, puzzle, kind: v.string(), level: v.picklist(LEVELS), seconds: count, isAided: v.boolean() }),
    ),
    () => [],
  ),
});

/** Lessons read and chapters' puzzles solved; each drill's first try; the techniques met in games; and their times. */
export type History = v.InferOutput<typeof HISTORY>;
export type DrillOutcome = History['drills'][number]['outcome'];

/** Throws if the fields are damaged. */
export function readHistory(fields: unknown): History {
  return v.parse(HISTORY, fields);
}

/** The histories of several runs as one, in order of time. A puzzle counts once, however often it is played or reviewed. */
export function merged(histories: readonly History[]): History {
  const inOrder = <Entry extends { at: string }>(of: (history: History) => Entry[]): Entry[] =>
    histories.flatMap(of).sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const firsts = <Entry>(entries: Entry[], keyOf: (entry: Entry) => string): Entry[] => {
    const seen = new Set<string>();
    return entries.filter((entry) => !seen.has(keyOf(entry)) && seen.add(keyOf(entry)));
  };
  const [games, times] = [inOrder(({ games }) => games), inOrder(({ times }) => times)];
  return {
    lessons: inOrder(({ lessons }) => lessons),
    drills: inOrder(({ drills }) => drills),
    games: firsts(games, ({ puzzle, id, outcome }) => `${puzzle} ${id} ${outcome}`),
    times: firsts(times, ({ puzzle }) => puzzle),
  };
}
