// What the lines of an argument come to, and why its victims go.
import { type Candidate, cellOf, cellsOf, digitOf } from '../../grid/candidate.ts';
import type { Layout } from '../../grid/layout.ts';
import { excludes } from '../../grid/sight.ts';
import { type Line, listItem } from '../explanation.ts';
import { capitalised, gathered, sayCount, sayList, saySeeing } from '../wording.ts';
import { type Argument, type Claim, type Clash, inOrder } from './argument.ts';
import { sayCandidates, sayClaim, sayOpposite, sayTrue } from './claims.ts';

type Node = readonly Candidate[];
type Loop = Extract<Argument, { kind: 'loop' }>;

export function clashBetween<Pair extends Pick<Clash, 'a' | 'b'>>(
  clashes: readonly Pair[],
  one: Candidate,
  other: Candidate,
): Pair | undefined {
  return clashes.find(({ a, b }) => (a === one && b === other) || (a === other && b === one));
}

/** The one thing that the argument shows. Nothing for a loop, or for ends that differ. */
export function shownBy(argument: Argument): Claim | undefined {
  if (argument.kind === 'loop') return undefined;
  if (argument.kind === 'contradiction')
    return { on: !argument.branch.start.on, candidates: argument.branch.start.candidates };
  const ends =
    argument.kind === 'cases'
      ? argument.branches.map(({ ends }) => ends[0])
      : [argument.branch.ends[0], argument.branch.start];
  const [{ on, candidates }] = ends;
  if (on) return ends.every((end) => `${end.candidates}` === `${candidates}`) ? { on, candidates } : undefined;
  return { on, candidates: candidates.filter((item) => ends.every((end) => end.candidates.includes(item))) };
}

/** The nodes of which a chain, or cases with different ends, show one to be true. */
function endsOf(argument: Argument): Node[] {
  if (argument.kind === 'cases')
    return [...new Map(argument.branches.map(({ ends: [{ candidates }] }) => [`${candidates}`, candidates])).values()];
  return [argument.branch.start.candidates, argument.branch.ends[0].candidates];
}

/** The numbers of an argument's first line, and of the lines that state the ends of its last branch. */
export interface Landmarks {
  readonly first: number;
  readonly last: readonly number[];
}

/** The sentence that follows the last line. */
export function sayOutcome(layout: Layout, argument: Argument, { first, last }: Landmarks): string {
  const shown = shownBy(argument);
  const claim = shown ? sayClaim(layout, shown) : sayTrue(layout, endsOf(argument).flat());
  if (argument.kind === 'cases') {
    return shown
      ? `In every case ${claim}.`
      : `One of the ${sayCount(argument.branches.length)} cases is true, so ${claim}.`;
  }
  const { start, ends } = argument.branch;
  if (argument.kind === 'loop') {
    return `That is where we began. If instead ${sayOpposite(layout, start)}, the same links, followed backwards, make every line false.`;
  }
  if (!shown && start.candidates.every((item) => ends[0].candidates.includes(item)))
    return `So whether or not line ${first} is true, ${claim}.`;
  if (!shown)
    return `So if ${sayClaim(layout, start)}, then ${sayClaim(layout, ends[0])}: one end or the other is true.`;
  if (argument.kind === 'contradiction' && argument.emptied) return `That is impossible, so ${claim}.`;
  if (ends.length === 1) return `That contradicts line ${first}, so ${claim}.`;
  return `Lines ${sayList(last)} say both that ${sayTrue(layout, ends[0].candidates)} and that it is not. That is impossible, so ${claim}.`;
}

/** Why these candidates go, where the outcome has not said so already. For a loop, a list. */
export function sayVictims(layout: Layout, argument: Argument, victims: readonly Candidate[]): Line[] {
  if (argument.kind === 'loop') return sayLoopVictims(layout, argument, victims).map(listItem);
  const shown = shownBy(argument);
  if (shown && !shown.on) return [];
  const nodes = shown ? [shown.candidates] : endsOf(argument);
  const clashes = argument.kind === 'chain' ? argument.clashes : [];
  return sayRuledOut(layout, nodes, victims, clashes ?? []).map((text) => ({ text }));
}

/** Sentences on why these candidates are false, given that one of the nodes is true. */
export function sayRuledOut(
  layout: Layout,
  nodes: readonly Node[],
  victims: readonly Candidate[],
  clashes: readonly Clash[],
): string[] {
  const all = nodes.flat();
  const seeing = victims.filter((victim) =>
    all.every((item) => digitOf(item) === digitOf(victim) && excludes(layout, item, victim)),
  );
  const inCell = victims.filter((victim) => all.every((item) => cellOf(item) === cellOf(victim)));
  const sentences = gathered(seeing).map(({ cells }) => {
    const seen = ['that cell', 'both cells'][cellsOf(all).length - 1] ?? 'all these cells';
    return `${saySeeing(layout, cells)} ${seen}, and so cannot be ${digitOf(all[0])}.`;
  });
  if (inCell.length > 0) sentences.push('That leaves no room for its other candidates.');
  const rest = victims.filter((item) => !seeing.includes(item) && !inCell.includes(item));
  const rules = new Set(
    rest.flatMap((victim) => all.flatMap((item) => clashBetween(clashes, item, victim)?.reason.text ?? [])),
  );
  if (rules.size > 0) {
    return [
      ...sentences,
      `Neither case leaves room for ${sayCandidates(layout, rest, 'or')}, since ${[...rules].join(', and ')}.`,
    ];
  }
  for (const victim of rest) {
    const reasons = nodes.map((node) => `if ${sayTrue(layout, node)}, ${sayWhyFalse(layout, node, victim)}`);
    sentences.push(
      `${nodes.length > 2 ? 'In each case' : 'Either way'} ${sayClaim(layout, { on: false, candidates: [victim] })}: ${reasons.join('; ')}.`,
    );
  }
  return sentences;
}

function sayWhyFalse(layout: Layout, node: Node, victim: Candidate): string {
  const own = node.filter((item) => cellOf(item) === cellOf(victim));
  const sees = `${layout.nameOf[cellOf(victim)]} sees that ${digitOf(victim)}`;
  if (own.length === 0) return sees;
  return own.length === node.length ? 'that cell is taken' : `that cell is taken or ${sees}`;
}

/** Of any true node and false node of a loop, one is true. Those joined by a weak link come first, as the plainest. */
function sayLoopVictims(
  layout: Layout,
  { branch, clashes = [], locked = [] }: Loop,
  victims: readonly Candidate[],
): string[] {
  const nodes = inOrder(branch);
  const left = new Set(victims);
  const rulesOut = (victim: Candidate, item: Candidate): boolean =>
    excludes(layout, item, victim) || clashBetween(clashes, item, victim) !== undefined;
  const explain = (own: readonly Node[], because = ''): string[] => {
    const lost = [...left].filter((victim) => own.flat().every((item) => rulesOut(victim, item)));
    for (const victim of lost) left.delete(victim);
    if (lost.length === 0) return [];
    const claim = `${because && `${capitalised(because)}, so `}${sayTrue(layout, own.flat())}.`;
    return [[claim, ...sayRuledOut(layout, own, lost, clashes)].join(' ')];
  };
  const offs = nodes.filter(({ on }) => !on);
  return [
    ...offs.flatMap(({ premises: [by], candidates }) => (by ? explain([by.candidates, candidates]) : [])),
    ...locked.flatMap(({ candidates, because }) => explain([candidates], because)),
    ...nodes
      .filter(({ on }) => on)
      .flatMap((node) => offs.flatMap((off) => explain([node.candidates, off.candidates]))),
  ];
}
