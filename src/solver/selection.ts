import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Technique } from '../step/technique.ts';
import { nearestName, otherNamesOf, techniquesCalled } from './names.ts';

/** Which techniques to use. Each name is an id, a family, `all`, or another name of a technique. */
export interface Selection {
  /** Exactly these, in this order, in place of the defaults. */
  readonly techniques?: readonly string[];
  readonly with?: readonly string[];
  /** Taken out. With `all` here, only what `with` names is left. */
  readonly without?: readonly string[];
}

/** Builds a pipeline from a catalogue. Where `with` and `without` disagree, the narrower name wins. */
export function select(catalogue: readonly Technique[], selection: Selection = {}): Technique[] {
  const { techniques } = selection;
  const [added, dropped] = [selection.with, selection.without].map((names = []) =>
    names.flatMap((name) => named(catalogue, name).map((t) => (closeness([name], t) > 0 ? name : t.id))),
  );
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

/** The techniques that a name stands for: an id, a family, `all`, or what another site calls them. */
export function named(catalogue: readonly Technique[], name: string): Technique[] {
  const exact = catalogue.filter((technique) => closeness([name], technique) > 0);
  const found = exact.length > 0 ? exact : techniquesCalled(catalogue, name);
  if (found.length > 0) return found;
  const near = nearestName(
    catalogue.flatMap((each) => [each.id, each.family, ...otherNamesOf(each)]),
    name,
  );
  const advice = near ? `Did you mean ${near}?` : '`stepdoku techniques` lists them.';
  throw new PuzzleError('unknown-technique', `There is no technique or family "${name}". ${advice}`, { name });
}
