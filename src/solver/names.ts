import type { Technique } from '../step/technique.ts';

/** Below this share of pairs of letters in common, a name is no misspelling of another. */
const LEAST_LIKENESS = 0.4;

/** A name without what people write in different ways: case, spaces, hyphens, a plural, and the u of colour. */
export function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .replace('colour', 'color')
    .replace(/s$/, '');
}

/** What a technique and its forms are called elsewhere. */
export function otherNamesOf({ lesson: { otherNames = [], forms = [] } }: Technique): string[] {
  return [...otherNames, ...forms.map(({ name }) => name)];
}

/** The techniques that a name stands for, however it is written: ours comes before a family's, and that before others. */
export function techniquesCalled(catalogue: readonly Technique[], name: string): Technique[] {
  const wanted = plainName(name);
  const matches = [
    ({ id, name }: Technique): string[] => [id, name],
    ({ family }: Technique): string[] => [family],
    otherNamesOf,
  ].map((namesOf) => catalogue.filter((technique) => namesOf(technique).some((each) => plainName(each) === wanted)));
  return matches.find((found) => found.length > 0) ?? [];
}

function letterPairs(name: string): Set<string> {
  const padded = ` ${plainName(name)} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}

/** The name that was most likely meant by one that is not known, if any is close. */
export function nearestName(names: readonly string[], name: string): string | undefined {
  const typed = letterPairs(name);
  const likeness = names.map((other) => {
    const pairs = letterPairs(other);
    return (2 * [...pairs].filter((pair) => typed.has(pair)).length) / (pairs.size + typed.size);
  });
  const best = Math.max(...likeness);
  return best > LEAST_LIKENESS ? names[likeness.indexOf(best)] : undefined;
}
