import { type Candidate, cellOf, digitOf } from '../grid/candidate.ts';
import { digitSet } from '../grid/digits.ts';
import type { Layout } from '../grid/layout.ts';
import { sharedGroup } from '../grid/sight.ts';
import { type Branch, type Inference, inOrder } from './inference.ts';
import { noteNode } from './notation.ts';
import type { Link, Picture, Stage } from './picture.ts';
import { sayCells, sayDigits, sayList } from './wording.ts';

/** How a numbered line of an explanation starts. The lines of a supposition inside another have a `>` in front. */
export const NUMBERED: RegExp = /^(?:> )*\d+\. /;

export interface Telling {
  /** The branches as lines of text. The caller puts its own opening and closing sentences around them. */
  readonly lines: string[];
  readonly picture: Required<Omit<Picture, 'hatching'>>;
}

/**
 * Tells an argument move by move. A chain gives every link its own line. A net names a removal only in the line
 * that uses it, and cites the numbered line that caused it.
 */
export function tell(layout: Layout, branches: readonly Branch[], style: 'chain' | 'net'): Telling {
  const lines: string[] = [];
  const walk: Stage[] = [];
  let count = 0;
  for (const [index, branch] of branches.entries()) {
    const numbers = new Map<Inference, number>();
    const isFolded = (item: Inference): boolean =>
      style === 'net' && item.reason.kind === 'excluded' && !branch.ends.includes(item);
    for (const inference of inOrder(branch).filter((item) => !isFolded(item))) {
      const shown = [...inference.premises.filter(isFolded), inference];
      const sources = inference.premises.map((premise) => (isFolded(premise) ? premise.premises[0] : premise));
      const cite = (source: Inference): number => numbers.get(source) ?? 0;
      const text =
        inference.reason.kind === 'assumed' && index > 0
          ? `Suppose instead that ${sayClaim(layout, inference)}.`
          : sentence(layout, inference, style === 'net' ? sources.map(cite) : undefined);
      numbers.set(inference, ++count);
      lines.push(`${count}. ${text}`);
      walk.push({
        branch: index,
        text: `${count}. ${text}`,
        on: shown.flatMap((item) => (item.on ? item.candidates : [])),
        off: shown.flatMap((item) => (item.on ? [] : item.candidates)),
        links: shown.flatMap(linksInto),
      });
    }
    if (branch.outcome) {
      lines.push(branch.outcome);
      walk.push({ branch: index, text: branch.outcome, on: [], off: [], links: [] });
    }
  }
  const parts = [
    { role: 'off', label: 'false', candidates: walk.flatMap((stage) => stage.off) },
    { role: 'on', label: 'true', candidates: walk.flatMap((stage) => stage.on) },
  ] as const;
  return { lines, picture: { parts, links: walk.flatMap((stage) => stage.links), walk } };
}

/** "r1c2 is 5", "r1c2 is not 5", "r1c2 or r1c3 is 5", "neither r1c2 nor r1c3 is 5". */
export function sayClaim(layout: Layout, { on, candidates }: Pick<Inference, 'on' | 'candidates'>): string {
  const cells = [...new Set(candidates.map(cellOf))];
  const digits = sayDigits(digitSet(candidates.map(digitOf)), 'or');
  if (on) return `${sayCells(layout, cells, 'or')} is ${digits}`;
  if (cells.length === 1) return `${layout.nameOf[cells[0]]} is not ${digits}`;
  if (cells.length === 2) return `neither ${layout.nameOf[cells[0]]} nor ${layout.nameOf[cells[1]]} is ${digits}`;
  return `none of ${sayCells(layout, cells)} is ${digits}`;
}

/** `r1c2=5`, `r1c2<>5` */
export function noteClaim(layout: Layout, { on, candidates: [item] }: Inference): string {
  return `${layout.nameOf[cellOf(item)]}${on ? '=' : '<>'}${digitOf(item)}`;
}

/** A chain in Eureka notation, from its first node on. */
export function noteChain(layout: Layout, nodes: readonly Inference[]): string {
  const joint = (on: boolean): string => (on ? ' = ' : ' - ');
  return nodes.map(({ on, candidates }, at) => `${at === 0 ? '' : joint(on)}${noteNode(layout, candidates)}`).join('');
}

function linksInto({ on, candidates, premises }: Inference): Link[] {
  return premises.map((premise) => ({ from: premise.candidates, to: candidates, strong: on }));
}

/** `citations` has one item a premise, or is absent in a chain, where the premise is always the line before. */
function sentence(layout: Layout, inference: Inference, citations: readonly number[] | undefined): string {
  const { reason, candidates, premises } = inference;
  const claim = sayClaim(layout, inference);
  const lines = [...new Set(citations)].sort((a, b) => a - b);
  const cited = lines.length > 0 ? ` (${lines.length > 1 ? 'lines' : 'line'} ${sayList(lines)})` : '';
  const losses = (say: (lost: readonly Candidate[]) => string): string => {
    const lostBy = (line: number): Candidate[] =>
      premises.flatMap((premise, at) => (citations?.[at] === line ? premise.candidates : []));
    return lines.length > 0
      ? ` (${lines.map((line) => `line ${line} rules out ${say(lostBy(line))}`).join('; ')})`
      : '';
  };
  switch (reason.kind) {
    case 'assumed':
      return `Suppose ${claim}.`;
    case 'excluded':
      return `So ${claim}: ${exclusion(layout, inference)}${cited}.`;
    case 'cell': {
      const lost = losses((items) => `the ${sayDigits(digitSet(items.map(digitOf)))}`);
      return `Then ${claim}: it has no other candidate left${lost}.`;
    }
    case 'house': {
      const lost = losses((items) => sayCells(layout, [...new Set(items.map(cellOf))]));
      return `Then ${claim}: ${reason.house.name} has no other place left for ${digitOf(candidates[0])}${lost}.`;
    }
    case 'rule':
      return `Then ${claim}: ${reason.text}${cited}.`;
  }
}

function exclusion(layout: Layout, { candidates, premises: [premise] }: Inference): string {
  const cells = candidates.map(cellOf);
  const causes = premise.candidates.map(cellOf);
  if (new Set([...cells, ...causes]).size === 1) return `it is already ${digitOf(premise.candidates[0])}`;
  const digit = digitOf(candidates[0]);
  const group = sharedGroup(layout, [...cells, ...causes]);
  if (group) return `${group.name} already has its ${digit}`;
  return `${cells.length > 1 ? 'they see' : 'it sees'} the ${digit} in ${sayCells(layout, causes, 'or')}`;
}
