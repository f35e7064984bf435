import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export { gridOf } from '../support/puzzles.ts';

/** One line of the table. */
export interface Row {
  name: string;
  measured: string;
  target: string;
  met: boolean;
  /** Misses and other detail, printed under the table. */
  notes?: string[];
}

/** Each file of checks/ default-exports one of these. */
export type Check = (reference: Reference) => Iterable<Row> | AsyncIterable<Row>;

/** The reference folder, and how much of it this run uses. */
export class Reference {
  readonly folder: string;
  readonly full: boolean;

  constructor(folder: string, full: boolean) {
    this.folder = folder;
    this.full = full;
  }

  path(file: string): string {
    return join(this.folder, file);
  }

  text(file: string): string {
    return readFileSync(this.path(file), 'utf8');
  }

  lines(file: string): string[] {
    return this.text(file).split(/\r?\n/).filter(Boolean);
  }

  /** The rows of a tab-separated file, keyed by its header. */
  table(file: string): Record<string, string>[] {
    const [header, ...rows] = this.lines(file).map((line) => line.split('\t'));
    return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
  }

  /** All the items in the full run; in the quick one, about `quick` of them, evenly spread. */
  sample<T>(items: T[], quick: number): T[] {
    const stride = this.full ? 1 : Math.ceil(items.length / quick);
    return items.filter((_, at) => at % stride === 0);
  }
}

/** A row that is met when at most the allowed share of the cases fail. Running no case at all is a failure. */
export function tally(name: string, total: number, failures: string[], atLeast = 1): Row {
  const good = total - failures.length;
  const share = failures.length > 0 ? ` (${((100 * good) / total).toFixed(2)}%)` : '';
  const target = atLeast === 1 ? 'all' : `at least ${Number((100 * atLeast).toFixed(1))}%`;
  return {
    name,
    measured: `${good} of ${total}${share}`,
    target,
    met: total > 0 && good >= atLeast * total,
    notes: failures,
  };
}
