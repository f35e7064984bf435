import type { Board } from '../../grid/board.ts';
import { type Candidate, cellOf, digitOf, type Effects } from '../../grid/candidate.ts';
import { countOf, type Digits, digitBit, digitsOf } from '../../grid/digits.ts';
import { sayCandidate } from '../wording.ts';
import { type Clauses, copyOf, drop, isPossible, refute, type Trial, take, trialOn } from './refute.ts';
import { cellTruth, type DeadlyCell, type Equation, equationOf, scopeOf, type Truth } from './truth.ts';

/**
 * Why a proof fails, or nothing if it holds. The checker knows no technique and never sees the solution: it assumes
 * the opposite of each conclusion, and shows that the listed truths cannot then all hold.
 * `unique` says that the puzzle has been shown to have one solution, without which no pattern is deadly.
 */
export function proofFault(
  board: Board,
  effects: Effects,
  proof: readonly Truth[],
  unique: boolean,
): string | undefined {
  const fault = effectsFault(board, effects) ?? proof.map((truth) => truthFault(board, truth, unique)).find(Boolean);
  if (fault) return fault;

  const { layout } = board;
  const start = trialOn(board);
  const clauses = clausesOf(board, proof, start);
  for (const item of [...effects.placements, ...effects.eliminations]) {
    const placed = effects.placements.includes(item);
    const opposite = copyOf(start);
    if (placed) drop(opposite, item);
    else take(layout, opposite, item);
    const verdict = refute(layout, clauses, opposite);
    if (verdict === 'refuted') continue;
    const conclusion = `${layout.nameOf[cellOf(item)]} is ${placed ? '' : 'not '}${digitOf(item)}`;
    return verdict === 'holds'
      ? `its proof does not show that ${conclusion}`
      : `its proof that ${conclusion} is too large to check`;
  }
  return undefined;
}

/** Why these effects cannot be applied to this position, or nothing if they can. */
export function effectsFault(board: Board, { placements, eliminations }: Effects): string | undefined {
  const conclusions = [...placements, ...eliminations];
  if (conclusions.length === 0) return 'it changes nothing';
  const absent = conclusions.find((item) => !board.hasCandidate(item));
  if (absent !== undefined) return `${sayCandidate(board.layout, absent)} is not a candidate at that point`;
  const repeated = conclusions.find((item, at) => conclusions.indexOf(item) !== at);
  return repeated === undefined ? undefined : `it names ${sayCandidate(board.layout, repeated)} twice`;
}

function truthFault(board: Board, truth: Truth, unique: boolean): string | undefined {
  if (truth.kind === 'deadly') {
    return unique ? deadlyFault(board, truth.cells) : 'it assumes one solution, which the puzzle is not known to have';
  }
  if (truth.kind === 'sum' && Number.isNaN(equationOf(board.layout, truth).total)) return 'it adds a cage with no sum';
  return undefined;
}

/** The truths of a proof in the form that the search takes. */
export function clausesOf(board: Board, proof: readonly Truth[], start: Trial): Clauses {
  const { layout } = board;
  const live = (truth: Truth): Candidate[] => scopeOf(layout, truth).filter((item) => isPossible(start, item));
  const choices: Candidate[][] = [];
  const equations: Equation[] = [];
  for (const truth of proof) {
    if (truth.kind === 'sum') equations.push(equationOf(layout, truth));
    else choices.push(live(truth));
  }
  for (const cell of new Set(equations.flatMap(({ cells }) => cells))) choices.push(live(cellTruth(cell)));
  return { choices, equations };
}

const MAX_NODES = 200_000;

/**
 * Why these cells are no deadly pattern, or nothing if they are one: no clue pins them, and every legal filling has
 * a twin with the same digits in each house and cage, so that swapping the two would give a second solution.
 */
function deadlyFault(board: Board, pattern: readonly DeadlyCell[]): string | undefined {
  const { layout } = board;
  const cells = pattern.map(({ cell }) => cell);
  if (cells.length === 0 || new Set(cells).size < cells.length) return 'its deadly pattern must list each cell once';
  const pinned = pattern.find(({ cell, digits }) => digits & ~board.freeDigits(cell));
  if (pinned) return `its deadly pattern is held in place by the clue in ${layout.nameOf[pinned.cell]}`;

  const held: Digits[] = layout.groups.map(() => 0);
  const slots = cells.map((cell) =>
    layout.groupsOf[cell].map((group) => group.index + (group.kind === 'cage' ? layout.houses.length : 0)),
  );
  const fillings = new Map<string, number>();
  let nodes = 0;
  const fill = (open: readonly number[]): void => {
    if (++nodes > MAX_NODES) return;
    if (open.length === 0) {
      fillings.set(held.join(), (fillings.get(held.join()) ?? 0) + 1);
      return;
    }
    const free = (at: number): Digits => slots[at].reduce((left, slot) => left & ~held[slot], pattern[at].digits);
    const next = open.reduce((best, at) => (countOf(free(at)) < countOf(free(best)) ? at : best));
    for (const digit of digitsOf(free(next))) {
      for (const slot of slots[next]) held[slot] ^= digitBit(digit);
      fill(open.filter((at) => at !== next));
      for (const slot of slots[next]) held[slot] ^= digitBit(digit);
    }
  };
  fill([...cells.keys()]);
  if (nodes > MAX_NODES) return 'its deadly pattern has too many fillings to check';
  return [...fillings.values()].includes(1) ? 'its deadly pattern has a filling that cannot be swapped' : undefined;
}
