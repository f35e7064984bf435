import type { Path } from '../../../types/step.d.ts';

export type { Path };

/** A path says which of the open steps is taken. */
export const PATHS: readonly Path[] = ['standard', 'easiest', 'shortest'];
/** What each takes, in a few words. */
export const PATH_SUMMARIES: Readonly<Record<Path, string>> = {
  standard: 'a step of the first technique that has one, as ratings do',
  easiest: 'the step of least effort, and only removals that a digit needs',
  shortest: 'the fewest steps beyond basics',
};

/** The path to take when none is named. Whoever has put the techniques in an order wants that order followed. */
export function pathFor(choice: { path?: Path; techniques?: unknown; preset?: unknown }, usual: Path): Path {
  return choice.path ?? (choice.techniques || choice.preset ? 'standard' : usual);
}
