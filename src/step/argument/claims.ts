// Claims about candidates, in words.
import { type Candidate, cellsOf, digitOf } from '../../grid/candidate.ts';
import { hasDigit } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import { capitalised, type DigitsInCells, gathered, sayCells, sayDigits, sayList } from '../wording.ts';
import type { Claim, Options } from './argument.ts';

/** "r1c2 is 5", "r1c2 or r1c3 is 5", "neither r1c2 nor r1c3 is 5", "r1c2 is 5 or r4c4 is 7". */
export function sayClaim(layout: Layout, { on, candidates, said }: Claim & { readonly said?: string }): string {
  const firstOf = ({ digits }: DigitsInCells): number =>
    candidates.findIndex((item) => hasDigit(digits, digitOf(item)));
  const groups = gathered(candidates).sort((a, b) => firstOf(a) - firstOf(b));
  const clauses = groups.map((group) => {
    const cells = cellsOf(candidates).filter((cell) => group.cells.includes(cell));
    const digits = sayDigits(group.digits, 'or');
    if (on) return `${sayCells(layout, cells, 'or')} is ${digits}`;
    if (cells.length === 1) return `${layout.nameOf[cells[0]]} is not ${digits}`;
    if (cells.length === 2) return `neither ${layout.nameOf[cells[0]]} nor ${layout.nameOf[cells[1]]} is ${digits}`;
    return `none of ${sayCells(layout, cells)} is ${digits}`;
  });
  return said ?? clauses.join(`${candidates.length > 2 ? ',' : ''} ${on ? 'or' : 'and'} `);
}

export function sayTrue(layout: Layout, candidates: readonly Candidate[]): string {
  return sayClaim(layout, { on: true, candidates });
}

export function sayOpposite(layout: Layout, { on, candidates }: Claim): string {
  return sayClaim(layout, { on: !on, candidates });
}

/** "5 in r1c2 and r1c3, and 7 in r4c4". */
export function sayCandidates(layout: Layout, candidates: readonly Candidate[], conjunction: 'and' | 'or'): string {
  const groups = gathered(candidates).map(
    ({ digits, cells }) => `${sayDigits(digits, conjunction)} in ${sayCells(layout, cells, conjunction)}`,
  );
  return groups.join(`, ${conjunction} `);
}

/** "r1c2 with no candidate", "row 3 with no place for 7". */
export function sayEmptied(layout: Layout, options: Options): string {
  if (options.kind === 'fact') return options.emptied ?? `${options.name} with no way out`;
  if (options.kind === 'cell') return `${layout.nameOf[options.cell]} with no candidate`;
  return `${options.house.name} with no place for ${options.digit}`;
}

/** Why these suppositions cover every case. */
export function saySplit(layout: Layout, split: Options | undefined, starts: readonly Claim[]): string {
  const options = starts.flatMap(({ candidates }) => candidates);
  if (!split) return `Either ${sayTrue(layout, starts[0].candidates)} or it is not.`;
  if (split.kind === 'fact') return `${capitalised(split.name)} needs ${sayCandidates(layout, options, 'or')}.`;
  if (split.kind === 'cell') return `${layout.nameOf[split.cell]} must be ${sayList(options.map(digitOf), 'or')}.`;
  return `In ${split.house.name} the ${split.digit} must go in ${sayCells(layout, cellsOf(options), 'or')}.`;
}
