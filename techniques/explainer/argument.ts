// Chains and nets as plain data, and their proofs, words and pictures.
import type { Board } from '../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf, type Effects } from '../../src/grid/candidate.ts';
import type { Layout } from '../../src/grid/layout.ts';
import { excludes } from '../../src/grid/sight.ts';
import { type Branch, type Inference, inOrder, type Reason, truthsOf } from '../../src/step/inference.ts';
import { noteDigits, noteNode } from '../../src/step/notation.ts';
import type { CellTruth, HouseTruth, Truth } from '../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE } from '../../src/step/technique.ts';
import { sayClaim, tell } from '../../src/step/telling.ts';
import { capitalised, sayCells, sayDigits } from '../../src/step/wording.ts';
import { type Rule, reasonOf } from './rules.ts';

/** A candidate found true or false, and why. */
export interface Move {
  readonly on: boolean;
  readonly candidate: Candidate;
  readonly cause: 'assumed' | 'excluded' | CellTruth | HouseTruth | Rule;
  readonly premises: readonly Move[];
}

/** One path from an assumption back to itself, in a cycle, or else to its opposite. */
export interface Chain {
  readonly isCycle: boolean;
  /** Its strong links lie in houses (x), in cells (y), or in both. */
  readonly links: 'x' | 'y' | 'mixed';
  readonly end: Move;
}

export interface Net {
  readonly kind: 'double' | 'cell' | 'region' | 'contradiction';
  /** The ends of each branch: the node that all agree on, or the two that clash. */
  readonly branches: readonly (readonly Move[])[];
  /** The cell or house whose candidates start the branches. */
  readonly cases: CellTruth | HouseTruth | undefined;
}

export function concluding({ on, candidate }: Pick<Move, 'on' | 'candidate'>): Effects {
  return on ? { placements: [candidate], eliminations: NONE } : { placements: NONE, eliminations: [candidate] };
}

function reasonFor(layout: Layout, cause: Move['cause']): Reason {
  if (typeof cause === 'string') return { kind: cause };
  return 'pattern' in cause ? reasonOf(layout, cause) : cause;
}

function branchOf(layout: Layout, ends: readonly Move[]): Branch {
  const made = new Map<Move, Inference>();
  const infer = (move: Move): Inference => {
    const { on, candidate, cause, premises } = move;
    const inference = made.get(move) ?? {
      on,
      candidates: [candidate],
      reason: reasonFor(layout, cause),
      premises: premises.map(infer),
    };
    made.set(move, inference);
    return inference;
  };
  return { ends: ends.map(infer) };
}

function sayConclusion(layout: Layout, { placements, eliminations }: Effects): string {
  return sayClaim(layout, { on: placements.length > 0, candidates: [...placements, ...eliminations] });
}

export function proveChain({ pattern }: Finding<Chain>, { layout }: Board): Truth[] {
  return truthsOf([branchOf(layout, [pattern.end])]);
}

/** Eureka notation, from the first strong link to the last. */
function noteChain(layout: Layout, nodes: readonly Inference[]): string {
  const linked = nodes.slice(nodes[0].on ? 1 : 0, nodes[nodes.length - 1].on ? undefined : -1);
  return linked
    .map(({ on, candidates }, at) => `${at === 0 ? '' : on ? '=' : '-'}${noteNode(layout, candidates)}`)
    .join('');
}

function sayCycle(layout: Layout, nodes: readonly Inference[], victims: readonly Candidate[]): string[] {
  const sights = victims.map((victim) => {
    const seen = [true, false].flatMap(
      (on) => nodes.find((node) => node.on === on && excludes(layout, node.candidates[0], victim))?.candidates ?? [],
    );
    return `${layout.nameOf[cellOf(victim)]} sees ${digitOf(victim) === 8 ? 'an' : 'a'} ${digitOf(victim)} either way, in ${sayCells(layout, seen.map(cellOf), 'or')}.`;
  });
  const opposite = sayClaim(layout, { on: false, candidates: nodes[0].candidates });
  return [
    `The cycle is closed, so it also runs backwards: if ${opposite}, every line above is the other way round.`,
    sights.join(' '),
  ];
}

export function describeChain(title: string, finding: Finding<Chain>, { layout }: Board): Description {
  const { isCycle, end } = finding.pattern;
  const branch = branchOf(layout, [end]);
  const nodes = inOrder(branch);
  const { lines, picture } = tell(layout, [branch], 'chain');
  const closing = isCycle
    ? sayCycle(layout, nodes, finding.eliminations)
    : [`The last line contradicts the first, so ${sayConclusion(layout, finding)}.`];
  const notation = `${noteChain(layout, nodes)}${isCycle ? '-loop' : ''}`;
  return { title, notation, reasoning: [...lines, ...closing].join('\n'), picture };
}

export function proveNet({ pattern: { branches, cases } }: Finding<Net>, { layout }: Board): Truth[] {
  return [...(cases ? [cases] : []), ...truthsOf(branches.map((ends) => branchOf(layout, ends)))];
}

/** The sentence that opens a net, and its notation. */
function framing(
  board: Board,
  { kind, cases }: Net,
  [first]: readonly Branch[],
): { opening: string; notation: string } {
  const { layout } = board;
  if (cases?.kind === 'cell') {
    const [name, digits] = [layout.nameOf[cases.cell], board.candidates(cases.cell)];
    return {
      opening: `${name} is ${sayDigits(digits, 'or')}. Follow each in turn.`,
      notation: `each of (${noteDigits(digits)})${name}`,
    };
  }
  if (cases) {
    const { house, digit } = cases;
    const places = sayCells(layout, board.cellsIn(house, digit), 'or');
    return {
      opening: `${capitalised(house.name)} has its ${digit} in ${places}. Follow each in turn.`,
      notation: `each of (${digit})${house.id}`,
    };
  }
  const [start] = inOrder(first);
  const node = noteNode(layout, start.candidates);
  if (kind === 'double')
    return {
      opening: `Either ${sayClaim(layout, start)} or it is not. Follow both.`,
      notation: `${node} true or false`,
    };
  const clash = noteNode(layout, first.ends[0].candidates);
  return {
    opening: `See what happens if ${sayClaim(layout, start)}.`,
    notation: `${node} ${start.on} makes ${clash} true and false`,
  };
}

export function describeNet(title: string, style: 'chain' | 'net', finding: Finding<Net>, board: Board): Description {
  const { layout } = board;
  const { pattern } = finding;
  const branches = pattern.branches.map((ends) => branchOf(layout, ends));
  const { opening, notation } = framing(board, pattern, branches);
  const { lines, picture } = tell(layout, branches, style);
  const [[{ candidate }]] = pattern.branches;
  const closing =
    pattern.kind === 'contradiction'
      ? `But ${layout.nameOf[cellOf(candidate)]} cannot both be ${digitOf(candidate)} and not be, so line 1 is false: ${sayConclusion(layout, finding)}.`
      : `${branches.length === 2 ? 'Either way' : 'In every case'}, ${sayConclusion(layout, finding)}.`;
  return { title, notation, reasoning: [opening, ...lines, closing].join('\n'), picture };
}
