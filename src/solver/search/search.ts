import type { Digits } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import { bandSearch } from './bands.ts';
import { generalSearch } from './general.ts';
import type { SearchOptions, SearchResult } from './result.ts';

export type { SearchOptions, SearchResult };

/** Where `search` gives up unless told otherwise, after some seconds. Sums make each guess far dearer. */
const MAX_GUESSES = 2_000_000;
const MAX_KILLER_GUESSES = 150_000;

/** The hardest classic puzzles take a few hundred. A search that gets this far is lost in a sparse grid. */
const BAND_GUESSES = 3000;

/** Finds the ways to give each cell a digit from its domain, by the fastest search that fits the layout. */
export function search(layout: Layout, domains: readonly Digits[], options: SearchOptions = {}): SearchResult {
  const limit = layout.cages.length > 0 ? MAX_KILLER_GUESSES : MAX_GUESSES;
  const { solutions: wanted = 2, maxGuesses = limit, random } = options;
  if (!layout.isClassic || random) return generalSearch(layout, domains, wanted, maxGuesses, random);
  const quick = bandSearch(domains, wanted, Math.min(maxGuesses, BAND_GUESSES));
  if (quick.complete || quick.guesses === maxGuesses) return quick;
  const thorough = generalSearch(layout, domains, wanted, maxGuesses - quick.guesses);
  return { ...thorough, guesses: quick.guesses + thorough.guesses };
}
