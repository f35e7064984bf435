// Chains that pass through a held set. No technique finds them in this form, so they are told and written as they came.
import { ahsAic } from '../../techniques/chains/ahs-aic.ts';
import { alsAic } from '../../techniques/chains/als-aic.ts';
import { type Chain, follow, ruledOut, type StrongLink } from '../../techniques/shared/links/chain.ts';
import type { Board } from '../grid/board.ts';
import { ascending, type Candidate } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import {
  type Argument,
  assumed,
  branchTo,
  factsOf,
  forced,
  type Inference,
  proveArgument,
} from '../step/argument/argument.ts';
import { sayCandidates } from '../step/argument/claims.ts';
import { tellArgument } from '../step/argument/tell.ts';
import { cellTruth } from '../step/proof/truth.ts';
import { type Description, NONE, type Step } from '../step/technique.ts';
import { patternTechnique } from './chain-step.ts';
import type { SoundBranch, SoundLink } from './check-links.ts';
import { type Packed, ruledOutByAll, type Side, sayPacked, saySide } from './held-sets.ts';
import { noteWritten } from './written.ts';

function plainLink({ from, to, source }: SoundLink): StrongLink[] {
  return from.said || to.said || source.kind === 'packed' ? [] : [{ from: from.candidates, to: to.candidates, source }];
}

export function hasHeldSet({ links }: SoundBranch): boolean {
  return links.some((link) => plainLink(link).length === 0);
}

/** The links of some branches that have no held set, as one chain. */
export function plainChain(branches: readonly SoundBranch[]): Chain {
  const links = branches.flatMap((branch) => branch.links.flatMap(plainLink));
  return { links, clashes: branches.flatMap(({ clashes }) => clashes), loop: branches[0].loop };
}

/** As `follow`, through held sets too. */
export function followSides(board: Board, all: Chain, links: readonly SoundLink[], first?: Inference): Inference {
  return links.reduce((last, link) => {
    const { from, to, source } = link;
    if (plainLink(link).length > 0) return follow(board, all, last, plainLink(link));
    const packed = source.kind === 'set' ? { truths: source.segment.cells.map(cellTruth) } : (source as Packed);
    const off = last ? ruledOut(board, all, from.candidates, last) : assumed(false, from.candidates);
    const reason = { kind: 'rule', text: sayPacked(board, packed), truths: packed.truths } as const;
    return { ...forced(to.candidates, reason, [{ ...off, said: from.said?.[0] }]), said: to.said?.[1] };
  }, first) as Inference;
}

export function sayEither(layout: Layout, sides: readonly Side[]): string {
  return [...new Set(sides.map((side) => saySide(layout, side, true)))].join(', or ');
}

export function sayNoRoom(layout: Layout, victims: readonly Candidate[]): string {
  return `Whichever it is, there is no room for ${sayCandidates(layout, victims, 'or')}.`;
}

/** The author's own nodes, since the teller has no notation for a held set. */
export function noteAsWritten(
  layout: Layout,
  argument: Argument,
  branches: readonly SoundBranch[],
): Pick<Description, 'notation' | 'posted'> {
  const facts = factsOf(argument).flatMap(({ notation }) => notation ?? []);
  const lines = branches.map(({ written }) => noteWritten(layout, written));
  const heading = facts.length > 0 ? [`${facts.join('; ')}:`] : [];
  const notation = [...heading, lines.join(' || ')].join(' ');
  return { notation, posted: lines.length > 1 ? [...heading, ...lines.join('\n||\n').split('\n')] : [notation] };
}

/** `stated` are the removals that the author drew, for which a part of the chain will do. */
export function heldStep(board: Board, branch: SoundBranch, stated: readonly Candidate[]): Step {
  const { layout } = board;
  const { links, loop } = branch;
  const all = plainChain([branch]);
  const argument: Argument = { kind: 'chain', branch: branchTo([followSides(board, all, links)]) };
  const ends = [links[0].from, links[links.length - 1].to];
  const weak = loop ? links.slice(1).map(({ from }, at) => [links[at].to, from]) : [];
  const parts = links.flatMap(({ from }, at) => links.slice(loop ? 0 : at).map(({ to }) => [from, to]));
  const eliminations: Candidate[] = [];
  const closing = [
    `So ${sayEither(layout, ends)}.`,
    ...(loop ? ['Those two rule each other out, so the links close into a loop.'] : []),
  ];
  for (const pair of [ends, ...weak, ...parts]) {
    const isPart = parts.includes(pair);
    if (isPart && stated.every((item) => eliminations.includes(item))) break;
    const victims = ruledOutByAll(board, pair).filter((item) => !eliminations.includes(item));
    if (!victims.some((item) => !isPart || stated.includes(item))) continue;
    eliminations.push(...victims);
    if (pair !== ends) closing.push(`The same links show that ${sayEither(layout, pair)}.`);
    closing.push(sayNoRoom(layout, victims));
  }
  const isHidden = ({ source }: SoundLink): boolean =>
    source.kind === 'hidden-set' || (source.kind === 'packed' && source.truths.every(({ kind }) => kind === 'house'));
  const base = patternTechnique(all.links.map(({ source }) => source)) ?? (links.some(isHidden) ? ahsAic : alsAic);
  const wording = {
    title: base.name,
    plan: `This chain shows that ${sayEither(layout, ends)}.`,
    closing: closing.join(' '),
  };
  const finding = {
    placements: NONE,
    eliminations: ascending(eliminations),
    pattern: argument,
    inferences: 2 * links.length,
  };
  const describe = (): Description => ({
    ...tellArgument(layout, argument, finding, wording),
    ...noteAsWritten(layout, argument, [branch]),
  });
  return { technique: { ...base, prove: () => proveArgument(argument), describe }, board, finding };
}
