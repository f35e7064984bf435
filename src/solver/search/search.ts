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

/** What one guess costs a budget. */
const GUESS_WORK = 50;
const KILLER_GUESS_WORK = 600;

/** Finds the ways to give each cell a digit from its domain, by the fastest search that fits the layout. */
export function search(layout: Layout, domains: readonly Digits[], options: SearchOptions = {}): SearchResult {
  const hasSums = layout.cages.length > 0;
  const { solutions: wanted = 2, maxGuesses = hasSums ? MAX_KILLER_GUESSES : MAX_GUESSES, random, budget } = options;
  const work = hasSums ? KILLER_GUESS_WORK : GUESS_WORK;
  const thorough = (most: number): SearchResult =>
    generalSearch(layout, domains, wanted, (guesses) => guesses < most && (budget?.spend(work) ?? true), random);
  if (!layout.isClassic || random) return thorough(maxGuesses);
  // This one ends within milliseconds, so it is charged afterwards.
  const quick = bandSearch(domains, wanted, Math.min(maxGuesses, BAND_GUESSES));
  budget?.spend(quick.guesses * work);
  if (quick.complete || quick.guesses === maxGuesses) return quick;
  const rest = thorough(maxGuesses - quick.guesses);
  return { ...rest, guesses: quick.guesses + rest.guesses };
}
