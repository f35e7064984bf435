import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Technique } from '../step/technique.ts';

/** Which techniques to use. Each name is an id, a family, or `all`. */
export interface Selection {
  /** Exactly these, in this order, in place of the defaults. */
  readonly techniques?: readonly string[];
  readonly with?: readonly string[];
  /** Taken out. With `all` here, only what `with` names is left. */
  readonly without?: readonly string[];
}

/** Builds a pipeline from a catalogue. Where `with` and `without` disagree, the narrower name wins. */
export function select(catalogue: readonly Technique[], selection: Selection = {}): Technique[] {
  const { techniques, with: added = [], without: dropped = [] } = selection;
  for (const name of [...added, ...dropped]) named(catalogue, name);
  const chosen = new Set(techniques?.flatMap((name) => named(catalogue, name)) ?? catalogue.filter((t) => !t.optional));
  const pipeline = [...chosen];
  for (const [at, technique] of catalogue.entries()) {
    if (chosen.has(technique) || closeness(added, technique) === 0) continue;
    const next = pipeline.findIndex((other) => catalogue.indexOf(other) > at);
    pipeline.splice(next < 0 ? pipeline.length : next, 0, technique);
  }
  return pipeline.filter((t) => closeness(dropped, t) === 0 || closeness(added, t) > closeness(dropped, t));
}

function closeness(names: readonly string[], { id, family }: Technique): number {
  return ['all', family, id].findLastIndex((name) => names.includes(name)) + 1;
}

/** The techniques that an id, a family or `all` stands for. */
export function named(catalogue: readonly Technique[], name: string): Technique[] {
  const found = catalogue.filter((technique) => closeness([name], technique) > 0);
  if (found.length > 0) return found;
  const bare = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');
  const names = [...new Set(catalogue.flatMap(({ id, family }) => [id, family]))];
  const near =
    names.find((other) => bare(other) === bare(name)) ??
    names.find((other) => bare(name).length > 3 && bare(other).startsWith(bare(name).slice(0, -1)));
  const advice = near ? `Did you mean ${near}?` : '`stepdoku techniques` lists them.';
  throw new PuzzleError('unknown-technique', `There is no technique or family "${name}". ${advice}`, { name });
}
