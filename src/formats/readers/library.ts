import type { Passage } from '../detect.ts';
import { fromLibraryLine } from '../library-line.ts';
import { type Reading, type ReadOptions, readingOf } from '../reading.ts';
import { assumedRules, rulesOf } from '../rule-parts.ts';

export function readLibrary(passage: Passage, options: ReadOptions): Reading[] {
  return [readingOf(passage, fromLibraryLine(passage.text, rulesOf(assumedRules(9, options))))];
}
