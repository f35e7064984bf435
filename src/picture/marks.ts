import { type Digits, digitSet, digitsOf, hasDigit } from '../grid/digits.ts';
import { layoutOf } from '../grid/layout.ts';
import { sayCells } from '../step/wording.ts';
import { type Cell, hasInk } from './cells.ts';
import type { Settled } from './settle.ts';

export interface Marks {
  /** A cell without marks, or with doubtful ones, has every digit. */
  readonly candidates?: readonly Digits[];
  readonly warning?: string;
}

const [ABSENT, PRESENT, EVIDENT] = [0.13, 0.6, 0.9];
/** Any trace of the solution's digit is reason enough not to call its removal a slip. */
const TRACE = 0.02;
const MOST_NAMED = 6;

export function readMarks(cells: readonly Cell[], { rules, digits, solutions, verdict }: Settled): Marks {
  const layout = layoutOf(rules);
  const solution = verdict === 'unique' || verdict === 'slip' ? solutions[0] : undefined;
  const heads = new Set(rules.cages?.flatMap(({ cells, sum }) => (sum ? [cells[0]] : [])));
  const marked = cells.flatMap((cell, at) => {
    if (digits[at] || !hasInk(cell.tile)) return [];
    const print = cell.smallPrint();
    const odds = heads.has(at) ? print.besideSum : print.digits;
    const written = print.handwritten > 0.5;
    if (!written && Math.max(...odds) < ABSENT) return [];
    const evident = Math.max(print.handwritten, ...odds) > EVIDENT;
    const open = digitsOf(layout.allDigits).filter((digit) =>
      layout.peersOf[at].every((peer) => digits[peer] !== digit),
    );
    const marks = digitSet(open.filter((digit) => odds[digit] > PRESENT));
    const lacking = solution !== undefined && open.includes(solution[at]) && !hasDigit(marks, solution[at]);
    const blurred = open.some((digit) => odds[digit] > ABSENT && odds[digit] <= PRESENT);
    const doubtful = written || blurred || !marks || (lacking && odds[solution[at]] > TRACE);
    return [{ at, marks, evident, written, lacking, doubtful }];
  });
  // A diagonal or a smudge can look a little like a mark.
  if (!marked.some(({ evident }) => evident)) return {};
  const many = (some: readonly unknown[], share: number): boolean => some.length > share * marked.length;
  const written = marked.filter((cell) => cell.written);
  const doubtful = marked.filter((cell) => cell.doubtful).map(({ at }) => at);
  const lacking = marked.filter((cell) => cell.lacking && !cell.doubtful);
  const leftOut = (marks: string): Marks => ({ warning: `${marks} were left out.` });
  if (many(written, 0.3)) return leftOut('The handwritten pencil marks');
  if (many(doubtful, 0.25)) return leftOut('The pencil marks could not be read with confidence, and');
  if (lacking.length > 2 && many(lacking, 0.1)) return leftOut('The pencil marks note only some candidates, and');

  const candidates = digits.map(() => layout.allDigits);
  for (const { at, marks, doubtful } of marked) if (!doubtful) candidates[at] = marks;
  if (doubtful.length === 0) return { candidates };
  const where = doubtful.length > MOST_NAMED ? `${doubtful.length} cells` : sayCells(layout, doubtful);
  return { candidates, ...leftOut(`The pencil marks of ${where} could not be read with confidence, and`) };
}
