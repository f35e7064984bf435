// Chains and nets as plain data, and their proofs, words and pictures.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf, type Effects } from '../../../src/grid/candidate.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { excludes } from '../../../src/grid/sight.ts';
import { type Branch, type Inference, inOrder, type Reason, truthsOf } from '../../../src/step/inference.ts';
import type { CellTruth, HouseTruth, Truth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE } from '../../../src/step/technique.ts';
import { noteChain, noteClaim, sayClaim, type Telling, tell } from '../../../src/step/telling.ts';
import { sayCells, sayCount, sayDigits } from '../../../src/step/wording.ts';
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

/** Tells the branches, and closes with what they come to. */
function told(layout: Layout, branches: readonly Branch[], style: 'chain' | 'net', outcome: string): Telling {
  const { lines, picture } = tell(layout, branches.with(-1, { ...branches[branches.length - 1], outcome }), style);
  const supposed = branches.flatMap((branch) => inOrder(branch)[0].candidates.map(cellOf));
  return {
    lines,
    picture: { ...picture, parts: [{ role: 'pivot', label: 'supposed', cells: supposed }, ...picture.parts] },
  };
}

/** A line for each two nodes of a cycle, one true and one false, that remove something. */
function saySightings(layout: Layout, nodes: readonly Inference[], victims: readonly Candidate[]): string[] {
  const watchers = new Map<string, number[]>();
  for (const victim of victims.toSorted((a, b) => a - b)) {
    const seen = [true, false].flatMap(
      (on) => nodes.find((node) => node.on === on && excludes(layout, node.candidates[0], victim))?.candidates ?? [],
    );
    const claim = sayClaim(layout, { on: true, candidates: seen });
    watchers.set(claim, [...(watchers.get(claim) ?? []), cellOf(victim)]);
  }
  return [...watchers].map(
    ([claim, cells]) => `- ${claim}, and ${sayCells(layout, cells)} ${cells.length > 1 ? 'see' : 'sees'} both cells.`,
  );
}

export function describeChain(title: string, finding: Finding<Chain>, { layout }: Board): Description {
  const { isCycle, end } = finding.pattern;
  const branch = branchOf(layout, [end]);
  const nodes = inOrder(branch);
  const opposite = sayClaim(layout, { on: false, candidates: nodes[0].candidates });
  const outcome = isCycle
    ? `That is where we began. If instead ${opposite}, the same links run backwards and reverse every line.`
    : `The last line contradicts the first, so ${sayConclusion(layout, finding)}.`;
  const { lines, picture } = told(layout, [branch], 'chain', outcome);
  const strongToStrong = nodes.slice(nodes[0].on ? 1 : 0, end.on ? undefined : -1);
  const notation = `${noteChain(layout, strongToStrong)}${isCycle ? ' - loop' : ''}`;
  const sightings = isCycle ? ['Both ways:', ...saySightings(layout, nodes, finding.eliminations)] : [];
  return { title, notation, reasoning: [...lines, ...sightings].join('\n'), picture };
}

export function proveNet({ pattern: { branches, cases } }: Finding<Net>, { layout }: Board): Truth[] {
  return [...(cases ? [cases] : []), ...truthsOf(branches.map((ends) => branchOf(layout, ends)))];
}

function sayCases(board: Board, { cases }: Net, start: Inference): string {
  const { layout } = board;
  if (!cases) return `Either ${sayClaim(layout, start)} or it is not.`;
  if (cases.kind === 'cell')
    return `${layout.nameOf[cases.cell]} must be ${sayDigits(board.candidates(cases.cell), 'or')}.`;
  return `In ${cases.house.name} the ${cases.digit} must go in ${sayCells(layout, board.cellsIn(cases.house, cases.digit), 'or')}.`;
}

export function describeNet(title: string, style: 'chain' | 'net', finding: Finding<Net>, board: Board): Description {
  const { layout } = board;
  const branches = finding.pattern.branches.map((ends) => branchOf(layout, ends));
  const [start] = inOrder(branches[0]);
  const { ends } = branches[0];
  const conclusion = sayConclusion(layout, finding);
  const fails = finding.pattern.kind === 'contradiction';
  const clash = sayClaim(layout, { ...ends[0], on: true });
  const opening = fails
    ? `This shows that ${conclusion}, because the opposite leads to a contradiction.`
    : `${sayCases(board, finding.pattern, start)} Take each case in turn.`;
  const outcome = fails
    ? `These lines say both that ${clash} and that it is not, which is impossible. So ${conclusion}.`
    : `One of the ${sayCount(branches.length)} cases is true, and in each of them ${conclusion}.`;
  const { lines, picture } = told(layout, branches, style, outcome);
  const notes = branches.map((branch) => {
    const nodes = inOrder(branch);
    if (style === 'chain') return noteChain(layout, nodes);
    return `${noteClaim(layout, nodes[0])} -> ${branch.ends.map((end) => noteClaim(layout, end)).join(' and ')}`;
  });
  return { title, notation: notes.join(' || '), reasoning: [opening, ...lines].join('\n'), picture };
}
