// Chains, Krakens, nets and their kin each have their own search. Asked for words or a proof, they all turn their
// pattern into an Argument, so that they are told, drawn, written and proved alike.
import { type Candidate, digitOf } from '../../grid/candidate.ts';
import type { Digits } from '../../grid/digits.ts';
import type { House } from '../../grid/layout.ts';
import type { Prose } from '../explanation.ts';
import type { Part } from '../picture.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth, type Truth } from '../proof/truth.ts';

/** What a pattern proves, for an argument to use. However often it is used, it is stated and drawn once, ahead. */
export interface Fact {
  readonly kind: 'fact';
  /** As a sentence calls it: "set A", "the Tridagon". In one argument, facts of one name are one fact. */
  readonly name: string;
  readonly statement: Prose;
  /** What holds for all facts of its kind. It is said once, after them. */
  readonly remark?: string;
  /** Written ahead of the argument's notation, where the nodes do not show it. */
  readonly notation?: string;
  /** For a fact that is a dead end, what follows "That leaves": "the Tridagon with no guardian". */
  readonly emptied?: string;
  /** It allows only some fillings of its cells, and so is no list of options that a Kraken could start from. */
  readonly narrows?: true;
  readonly truths: readonly Truth[];
  readonly parts: readonly Part[];
}

/** Some options, of which one is true. */
export type Options = CellTruth | HouseTruth | Fact;

/** A reason of any other kind: an almost locked set, a pair, a cage, a pattern's guardians. */
export interface RuleReason {
  readonly kind: 'rule';
  /** A clause that can follow a colon. */
  readonly text: string;
  /** A shorter clause, for when an earlier line has used the same fact. */
  readonly again?: string;
  /** Besides those of the fact. */
  readonly truths?: readonly Truth[];
  readonly fact?: Fact;
}

export type Reason =
  | { readonly kind: 'assumed' }
  /** False because the one premise is true: a weak link. */
  | { readonly kind: 'excluded' }
  /** True because the premises remove the rest of its cell. */
  | { readonly kind: 'cell'; readonly cell: number }
  /** True because the premises remove the rest of its digit from the house. */
  | { readonly kind: 'house'; readonly house: House }
  | RuleReason
  /** Shown by an argument inside this one. The premises must hold every outer inference that it rests on. */
  | { readonly kind: 'inner'; readonly argument: Argument };

export interface Claim {
  /** True: one of the candidates is true. False: none is. */
  readonly on: boolean;
  readonly candidates: readonly Candidate[];
}

export interface Inference extends Claim {
  readonly reason: Reason;
  readonly premises: readonly Inference[];
  /** The claim in better words than its cells give: "set B has no 3". */
  readonly said?: string;
  /** For a node of a set: all the set's cells, and the other digits that are locked in them along with this one. */
  readonly set?: { readonly cells: readonly number[]; readonly locked: Digits };
}

/** One supposition followed to its ends. */
export interface Branch {
  readonly start: Inference;
  readonly ends: readonly Inference[];
}

/** Two candidates that exclude each other by a rule, though they do not see each other. */
export interface Clash {
  readonly a: Candidate;
  readonly b: Candidate;
  readonly reason: RuleReason;
}

/** Candidates of which one is true whichever way a loop runs, and why. */
export interface Locked {
  readonly candidates: readonly Candidate[];
  readonly because: string;
}

export type Argument =
  /** If the start is false, the end is true. `clashes` are the weak links from the ends to their victims. */
  | { readonly kind: 'chain'; readonly branch: Branch; readonly clashes?: readonly Clash[] }
  /** The end repeats the start, so every node is as told or every node is the opposite. */
  | {
      readonly kind: 'loop';
      readonly branch: Branch;
      readonly clashes?: readonly Clash[];
      readonly locked?: readonly Locked[];
    }
  /** The ends remove all of `emptied`. Without that, two ends deny each other, or a lone end denies the start. */
  | { readonly kind: 'contradiction'; readonly branch: Branch; readonly emptied?: Options }
  /** A branch from each option of `split`. Without that, from one candidate as true and as false. */
  | { readonly kind: 'cases'; readonly branches: readonly Branch[]; readonly split?: Options };

export function assumed(on: boolean, candidates: readonly Candidate[]): Inference {
  return { on, candidates, reason: { kind: 'assumed' }, premises: [] };
}

export function excluded(candidates: readonly Candidate[], by: Inference): Inference {
  return { on: false, candidates, reason: { kind: 'excluded' }, premises: [by] };
}

export function forced(candidates: readonly Candidate[], reason: Reason, premises: readonly Inference[]): Inference {
  return { on: true, candidates, reason, premises };
}

/** The branch of some ends that rest on one supposition. */
export function branchTo(ends: readonly Inference[]): Branch {
  const all = inOrder({ start: ends[0], ends });
  return { start: all.find(({ reason }) => reason.kind === 'assumed') ?? all[0], ends };
}

export function branchesOf(argument: Argument): readonly Branch[] {
  return argument.kind === 'cases' ? argument.branches : [argument.branch];
}

/** The inferences of a branch, each after its premises, without those of inner arguments. */
export function inOrder({ start, ends }: Branch): Inference[] {
  const ordered = new Set<Inference>();
  const visit = (inference: Inference): void => {
    if (ordered.has(inference)) return;
    inference.premises.forEach(visit);
    ordered.add(inference);
  };
  [start, ...ends].forEach(visit);
  return [...ordered];
}

/** The nodes from the supposition to this end, if each follows from the one before by one weak or strong link. */
export function chainTo(start: Inference, end: Inference): Inference[] | undefined {
  if (end === start) return [start];
  const [premise, another] = end.premises;
  if (!premise || another || premise.on === end.on || end.reason.kind === 'inner') return undefined;
  return chainTo(start, premise)?.concat(end);
}

/** The branches as chains, if every one is a single chain. */
export function chainsOf(argument: Argument): Inference[][] | undefined {
  if (argument.kind === 'contradiction' && argument.emptied) return undefined;
  const chains = branchesOf(argument).map(({ start, ends }) =>
    ends.length === 1 ? chainTo(start, ends[0]) : undefined,
  );
  return chains.every((chain) => chain !== undefined) ? chains : undefined;
}

/** The truths and facts that an argument rests on, inner arguments included, in the order that it uses them. */
function groundsOf(argument: Argument, seen: Set<Argument | Inference>): (Truth | Fact)[] {
  const ofRule = ({ fact, truths = [] }: RuleReason): (Truth | Fact)[] => [...(fact ? [fact] : []), ...truths];
  const isNew = (item: Argument | Inference): boolean => !seen.has(item) && Boolean(seen.add(item));
  const inferences = branchesOf(argument).flatMap(inOrder).filter(isNew);
  const grounds = inferences.flatMap(({ reason, candidates }): (Truth | Fact)[] => {
    if (reason.kind === 'cell') return [cellTruth(reason.cell)];
    if (reason.kind === 'house') return [houseTruth(reason.house, digitOf(candidates[0]))];
    if (reason.kind === 'inner') return isNew(reason.argument) ? groundsOf(reason.argument, seen) : [];
    return reason.kind === 'rule' ? ofRule(reason) : [];
  });
  if (argument.kind === 'cases') return argument.split ? [argument.split, ...grounds] : grounds;
  if (argument.kind !== 'contradiction')
    return [...grounds, ...(argument.clashes ?? []).flatMap(({ reason }) => ofRule(reason))];
  const { emptied } = argument;
  return emptied?.kind === 'fact' ? [emptied, ...grounds] : [...grounds, ...(emptied ? [emptied] : [])];
}

/** By name, so that numbered facts are stated in their order. */
export function factsOf(argument: Argument): Fact[] {
  const facts = groundsOf(argument, new Set()).filter((ground) => ground.kind === 'fact');
  const distinct = [...new Map(facts.map((fact) => [fact.name, fact])).values()];
  return distinct.sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
}

export function proveArgument(argument: Argument): Truth[] {
  return groundsOf(argument, new Set()).flatMap((ground) => (ground.kind === 'fact' ? ground.truths : [ground]));
}
