// Weighs the likeliest readings against the rules. One that makes a puzzle outweighs one that does not, but only so
// far: a wrong digit that is clearly written still wins, and is left for the commands to find.
import { digitBit } from '../grid/digits.ts';
import { layoutOf } from '../grid/layout.ts';
import type { Rules } from '../grid/rules.ts';
import { search } from '../solver/search/search.ts';
import type { ReadCage } from './cages.ts';
import { best, range, total } from './numbers.ts';

/** `slip`: the givens make a puzzle, and an entry is wrong. `unknown`: the search gave up. */
export type Verdict = 'unique' | 'slip' | 'unknown' | 'several' | 'none';

export interface Settled {
  readonly rules: Rules;
  readonly digits: readonly number[];
  readonly entries: ReadonlySet<number>;
  readonly verdict: Verdict;
  /** Up to two. After a slip, that of the givens. */
  readonly solutions: readonly (readonly number[])[];
  readonly unsure: readonly number[];
}

/** A value for every cell and then for every cage, and how likely they are together. */
interface Draft {
  readonly values: readonly number[];
  readonly odds: number;
}

const WEIGHT: Record<Verdict, number> = { unique: 1, unknown: 0.3, slip: 0.03, several: 0.01, none: 0.02 };
const LEAST_ODDS = 0.003;
const SURE = 0.85;
const MOST_DRAFTS = 200;
const MOST_KILLER_DRAFTS = 6;
const MOST_GUESSES = 8000;

function drafts(choices: readonly (readonly number[])[]): Draft[] {
  let found: Draft[] = [{ values: [], odds: 1 }];
  for (const odds of choices) {
    const top = odds.indexOf(Math.max(...odds));
    const options = range(odds.length).filter((value) => value === top || odds[value] > LEAST_ODDS);
    found = found
      .flatMap((draft) =>
        options.map((value) => ({
          values: [...draft.values, value],
          odds: draft.odds * (value === top ? 1 : odds[value] / odds[top]),
        })),
      )
      .sort((one, other) => other.odds - one.odds)
      .slice(0, MOST_DRAFTS);
  }
  return found;
}

function judge(rules: Rules, digits: readonly number[]): Pick<Settled, 'verdict' | 'solutions'> {
  const layout = layoutOf(rules);
  const domains = digits.map((digit) => (digit ? digitBit(digit) : layout.allDigits));
  const { solutions, complete } = search(layout, domains, { maxGuesses: MOST_GUESSES });
  return {
    solutions,
    verdict: solutions.length > 1 ? 'several' : !complete ? 'unknown' : solutions.length ? 'unique' : 'none',
  };
}

/** `cells` has each cell's odds by digit, and `entryGuesses` the ways to tell entries from givens. */
export function settle(
  houses: Rules,
  cells: readonly (readonly number[])[],
  cages: readonly ReadCage[],
  entryGuesses: readonly ReadonlySet<number>[],
): Settled {
  const { size } = houses;
  const summed = cages.filter(({ odds }) => odds.length > 0);
  const covering = total(summed.map((cage) => cage.cells.length)) === cells.length;
  const addsUp = ({ values }: Draft): boolean =>
    !covering || total(values.slice(cells.length)) === (size * size * (size + 1)) / 2;
  const all = drafts([...cells.map((odds) => odds.slice(0, size + 1)), ...summed.map(({ odds }) => odds)]);
  const tried = all.filter(addsUp).slice(0, cages.length ? MOST_KILLER_DRAFTS : MOST_DRAFTS);

  let highest = 0;
  const weighed = [...new Set([all[0], ...tried])].flatMap((draft) => {
    if (draft.odds < highest / 100) return [];
    const digits = draft.values.slice(0, cells.length);
    const drawn = cages.map((cage) => ({
      cells: cage.cells,
      ...(cage.odds.length > 0 && { sum: draft.values[cells.length + summed.indexOf(cage)] }),
    }));
    const rules = cages.length ? { ...houses, cages: drawn } : houses;
    const whole = addsUp(draft) ? judge(rules, digits) : { verdict: 'none' as const, solutions: [] };
    let reading = { ...whole, entries: new Set<number>() as ReadonlySet<number> };
    for (const entries of whole.verdict === 'several' || !addsUp(draft) ? [] : entryGuesses) {
      const givens = judge(
        rules,
        digits.map((digit, cell) => (entries.has(cell) ? 0 : digit)),
      );
      if (givens.verdict !== 'unique') continue;
      reading = { entries, solutions: givens.solutions, verdict: whole.verdict === 'none' ? 'slip' : 'unique' };
      break;
    }
    // Nobody slips in a cage's sum.
    const weight = draft.odds * WEIGHT[reading.verdict] * (cages.length && reading.verdict === 'none' ? 0.01 : 1);
    highest = Math.max(highest, weight);
    return [{ ...reading, rules, digits, values: draft.values, weight }];
  });

  const chosen = best(weighed, ({ weight }) => weight);
  const weightOf = (some: typeof weighed): number => total(some.map(({ weight }) => weight));
  const places = [...range(cells.length), ...summed.map(({ head }) => head)];
  const unsure = places.filter((_, at) => {
    const agreeing = weighed.filter(({ values }) => values[at] === chosen.values[at]);
    const tooLarge = total(cells[at]?.slice(size + 1) ?? []) > 0.5;
    return tooLarge || weightOf(agreeing) < SURE * weightOf(weighed);
  });
  return { ...chosen, unsure };
}
