// A chain in words: what is to be shown, the links one by one, and why the victims go.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitBit, digitsOf } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { excludes } from '../../../src/grid/sight.ts';
import type { Inference } from '../../../src/step/inference.ts';
import type { Description, Finding } from '../../../src/step/technique.ts';
import { sayClaim, tell } from '../../../src/step/telling.ts';
import { capitalised, gathered, sayCells, sayDigits, sayList } from '../../../src/step/wording.ts';
import { drawSets, introduceSets } from '../sets/set-wording.ts';
import { candidatesFor, setName } from '../sets/sets.ts';
import { sumReason } from '../sums/cage-links.ts';
import { type Chain, clashBetween, endsOf, follow, ruledOut, setsOf } from './chain.ts';
import { noteChain } from './eureka.ts';

type Node = readonly Candidate[];

interface ChainWording {
  readonly title: string;
  readonly opening: string;
  /** Why the victims go, where the usual reasons do not do. */
  readonly closing?: string;
}

export function describeChain(finding: Finding<Chain>, board: Board, wording: ChainWording): Description {
  const { layout } = board;
  const chain = finding.pattern;
  const sets = setsOf(chain);
  const { lines, picture } = tell(layout, [{ ends: [lastInference(board, chain)] }], 'chain');
  const { title, opening, closing = sayClosing(finding, board) } = wording;
  return {
    title,
    notation: noteChain(layout, chain),
    reasoning: [...introduceSets(layout, sets), opening, ...lines, closing].join('\n'),
    picture: { ...picture, parts: [...drawSets(sets), ...picture.parts] },
  };
}

function lastInference(board: Board, chain: Chain): Inference {
  const end = follow(board, chain);
  return chain.loop ? ruledOut(board, chain, chain.links[0].from, end) : end;
}

/** For the techniques whose chains may be open or closed: the title and opening that suit this one's shape. */
export function describeAnyChain(name: string, finding: Finding<Chain>, board: Board): Description {
  const { layout } = board;
  const [start, end] = endsOf(finding.pattern);
  if (finding.pattern.loop) {
    const opening = 'These links close into a loop, which can be filled in only two ways.';
    return describeChain(finding, board, { title: `${name} (continuous loop)`, opening });
  }
  if (`${start}` === `${end}`) {
    const opening = `This chain shows that ${sayTrue(layout, start)}, by supposing the opposite.`;
    return describeChain(finding, board, { title: `${name} (discontinuous loop)`, opening });
  }
  return describeChain(finding, board, {
    title: name,
    opening: `This chain shows that ${sayEither(layout, start, end)}.`,
  });
}

function sayTrue(layout: Layout, candidates: Node): string {
  return sayClaim(layout, { on: true, candidates });
}

/** "r1c2 or r4c5 is 7", "r1c2 is 7 or r4c5 is 3". */
export function sayEither(layout: Layout, one: Node, other: Node): string {
  if (digitOf(one[0]) === digitOf(other[0])) return sayTrue(layout, [...one, ...other]);
  if (new Set([...one, ...other].map(cellOf)).size === 1) return sayTrue(layout, [...one, ...other]);
  return `${sayTrue(layout, one)}${one.length + other.length > 2 ? ',' : ''} or ${sayTrue(layout, other)}`;
}

function sayClosing({ pattern: chain, eliminations }: Finding<Chain>, board: Board): string {
  const { layout } = board;
  const [start, end] = endsOf(chain);
  if (chain.loop) return sayLoop(board, chain, eliminations);
  const victims = sayVictims(board, chain, start, end, eliminations);
  if (`${start}` === `${end}`) {
    return [`That contradicts line 1, so ${sayTrue(layout, start)} after all.`, ...victims].join(' ');
  }
  return [
    `So if ${sayClaim(layout, { on: false, candidates: start })}, then ${sayTrue(layout, end)}: one end or the other is true.`,
    ...victims,
  ].join(' ');
}

/** Sentences on why these candidates are false, given that one of the two nodes is true. */
function sayVictims(board: Board, chain: Chain, one: Node, other: Node, victims: readonly Candidate[]): string[] {
  const { layout } = board;
  const all = [...one, ...other];
  const seeing = victims.filter((victim) =>
    all.every((item) => digitOf(item) === digitOf(victim) && excludes(layout, item, victim)),
  );
  const inCell = victims.filter((victim) => all.every((item) => cellOf(item) === cellOf(victim)));
  const sentences = gathered(seeing).map(({ cells }) => {
    const count = new Set(all).size;
    const sight = `${cells.length > 1 ? 'see' : 'sees'} ${['that cell', 'both cells'][count - 1] ?? 'all these cells'}`;
    return `${sayCells(layout, cells)} ${sight}, and so cannot be ${digitOf(one[0])}.`;
  });
  if (inCell.length > 0) sentences.push('That leaves no room for its other candidates.');
  const rest = victims.filter((item) => !seeing.includes(item) && !inCell.includes(item));
  const sums = new Set(
    rest.flatMap((victim) => [one, other].flatMap(([end]) => clashBetween(chain.clashes, end, victim)?.sum ?? [])),
  );
  if (sums.size > 0) {
    const lost = gathered(rest).map(
      ({ digits, cells }) => `${sayDigits(digits, 'or')} in ${sayCells(layout, cells, 'or')}`,
    );
    const reasons = [...sums].map((sum) => sumReason(board, sum).text);
    return [...sentences, `Neither case leaves room for ${lost.join(', or for ')}, since ${reasons.join(', and ')}.`];
  }
  for (const victim of rest) {
    const reasons = [one, other].map((node) => `if ${sayTrue(layout, node)}, ${sayExclusion(layout, node, victim)}`);
    sentences.push(`Either way ${sayClaim(layout, { on: false, candidates: [victim] })}: ${reasons.join('; ')}.`);
  }
  return sentences;
}

function sayExclusion(layout: Layout, node: Node, victim: Candidate): string {
  if (cellOf(node[0]) === cellOf(victim)) return 'that cell is taken';
  return `${layout.nameOf[cellOf(victim)]} sees that ${digitOf(victim)}`;
}

function sayLoop(board: Board, chain: Chain, eliminations: readonly Candidate[]): string {
  const { layout } = board;
  const { links } = chain;
  const left = new Set(eliminations);
  const rulesOut = (node: Node, victim: Candidate): boolean =>
    node.every((item) => excludes(layout, item, victim) || clashBetween(chain.clashes, item, victim));
  const explain = (claim: string, one: Node, other: Node): string[] => {
    const victims = [...left].filter((victim) => rulesOut(one, victim) && rulesOut(other, victim));
    for (const victim of victims) left.delete(victim);
    return victims.length > 0 ? [[`- ${claim}.`, ...sayVictims(board, chain, one, other, victims)].join(' ')] : [];
  };
  const byWeakLinks = links.flatMap(({ to }, at) => {
    const { from } = links[(at + 1) % links.length];
    return explain(sayEither(layout, to, from), to, from);
  });
  const bySets = links.flatMap(({ source, from, to }) => {
    if (source.kind !== 'set') return [];
    const name = capitalised(setName(setsOf(chain).indexOf(source)));
    const linked = [digitOf(from[0]), digitOf(to[0])];
    return digitsOf(source.digits & ~digitBit(linked[0]) & ~digitBit(linked[1])).flatMap((digit) => {
      const node = candidatesFor(source, digit);
      return explain(
        `${name} lacks either ${sayList(linked, 'or')} and uses its other digits, so ${sayTrue(layout, node)}`,
        node,
        node,
      );
    });
  });
  const reversed = `If instead ${sayTrue(layout, links[0].from)}, the same links run backwards and reverse every line.`;
  return [`That is where we began. ${reversed} Both ways:`, ...byWeakLinks, ...bySets].join('\n');
}
