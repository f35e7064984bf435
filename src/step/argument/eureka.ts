// An argument as forums write it: chains in Eureka notation, and a net as the list of what follows.
import { digitsOf } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import { noteDigits, noteHouses, notePacked } from '../notation.ts';
import type { Truth } from '../proof/truth.ts';
import { gathered } from '../wording.ts';
import { type Argument, branchesOf, chainsOf, chainTo, type Inference, inOrder, type Options } from './argument.ts';
import { withLines } from './lines.ts';

/** In full, a set lists its locked digits and an inner argument is written out, as a post needs. */
export type Detail = 'brief' | 'full';

/** A line for each branch. */
export function noteBranches(layout: Layout, argument: Argument, detail: Detail): string[] {
  const asNets = (): string[] => branchesOf(argument).map((_, at) => noteNet(layout, argument, at, detail));
  if (needsReasons(argument)) return asNets();
  const chains = chainsOf(argument);
  if (chains && argument.kind !== 'cases') {
    // A chain is written from strong link to strong link.
    const [nodes] = chains;
    const strong = nodes.slice(nodes[0].on ? 1 : 0, nodes[nodes.length - 1].on ? undefined : -1);
    if (strong.length > 0) return [`${noteChain(layout, strong, detail)}${argument.kind === 'loop' ? ' - loop' : ''}`];
  }
  if (chains?.every(([start]) => start.on)) return chains.map((nodes) => noteChain(layout, nodes, detail));
  if (argument.kind === 'contradiction' && argument.emptied && argument.branch.ends.length > 1) {
    // Chains that empty a cell or house are, read backwards, a Kraken from its options.
    const { start, ends } = argument.branch;
    const toEnds = ends.map((end) => chainTo(start, end));
    if (toEnds.every((nodes) => nodes !== undefined))
      return toEnds.map((nodes) => noteChain(layout, reversed(nodes), 'brief'));
  }
  return asNets();
}

/** Eureka notation cannot say that a pair or a sum removed something, and a net's can. */
function needsReasons(argument: Argument): boolean {
  if (argument.kind === 'chain' || argument.kind === 'loop') return false;
  if (argument.kind === 'contradiction' && argument.emptied?.kind === 'fact' && argument.emptied.narrows) return true;
  return branchesOf(argument).some((branch) => inOrder(branch).some(({ on, reason }) => !on && reason.kind === 'rule'));
}

/** `Kraken cell r2c7`, `Kraken box (6)b6`: where the branches start. A fact has a notation of its own. */
export function noteSplit(layout: Layout, argument: Argument): string[] {
  const options = argument.kind === 'cases' ? argument.split : argument.kind === 'contradiction' && argument.emptied;
  if (!options || options.kind === 'fact') return [];
  if (options.kind === 'cell') return [`Kraken cell ${layout.nameOf[options.cell]}`];
  return [`Kraken ${options.house.noun} (${options.digit})${options.house.id}`];
}

function reversed(nodes: readonly Inference[]): Inference[] {
  return nodes.map((node) => ({ ...node, on: !node.on })).reverse();
}

/** `(5)r1c2 = (5-3)r1c7 = (3)r4c7 - (3=5)r4c23`. Nodes in one place share a bracket. */
function noteChain(layout: Layout, nodes: readonly Inference[], detail: Detail): string {
  let text = '';
  let place: string | undefined;
  for (const { on, candidates, set } of nodes) {
    const sign = on ? '=' : '-';
    const groups = gathered(candidates).map(({ digits, cells }) => [
      digitsOf(digits).join('|'),
      notePacked(layout, set?.cells ?? cells),
    ]);
    const locked = set && detail === 'full' ? noteDigits(set.locked) : '';
    if (groups.length === 1 && groups[0][1] === place)
      text = `${text.slice(0, text.lastIndexOf(')'))}${sign}${locked}${groups[0][0]})${place}`;
    else text += `${text && ` ${sign} `}${groups.map(([digits, cells]) => `(${digits})${cells}`).join('|')}`;
    place = groups.length === 1 ? groups[0][1] : undefined;
  }
  return text;
}

/** `r8c1=4 -> r5c1=6, r9c4=6 [r9] -> no 4 in r2`. Each item follows from those before it, by what is in its brackets. */
function noteNet(layout: Layout, argument: Argument, at: number, detail: Detail): string {
  const { start } = branchesOf(argument)[at];
  const isOwn = ownTest(start);
  const firstUse = new Map<Argument, string>();
  const items = withLines(argument, at)
    .filter((inference) => inference !== start && (argument.kind !== 'contradiction' || isOwn(inference)))
    .map((inference) => {
      const { reason } = inference;
      const claim = noteClaim(layout, inference);
      if (reason.kind !== 'inner' || detail === 'brief') {
        const why = noteReason(layout, inference);
        return why ? `${claim} [${why}]` : claim;
      }
      if (firstUse.has(reason.argument)) return `${claim} [as for ${firstUse.get(reason.argument)}]`;
      firstUse.set(reason.argument, claim);
      return `${claim} [${noteBranches(layout, reason.argument, detail).join(' || ')}]`;
    });
  const deadEnd = argument.kind === 'contradiction' ? noteDeadEnd(layout, argument.emptied) : '';
  return [noteClaim(layout, start), items.join(', '), deadEnd].filter(Boolean).join(' -> ');
}

/** What an inner net borrows from the outer one rests on another supposition alone, and is written there. */
function ownTest(start: Inference): (inference: Inference) => boolean {
  const known = new Map([[start, true]]);
  const isOwn = (inference: Inference): boolean => {
    const own =
      known.get(inference) ??
      (inference.premises.length === 0 ? inference.reason.kind !== 'assumed' : inference.premises.some(isOwn));
    known.set(inference, own);
    return own;
  };
  return isOwn;
}

/** `r1c2=5`, `r1c23<>5`, `r1c2=5|7` */
function noteClaim(layout: Layout, { on, candidates }: Inference): string {
  const groups = gathered(candidates).map(
    ({ digits, cells }) => `${notePacked(layout, cells)}${on ? '=' : '<>'}${digitsOf(digits).join(on ? '|' : '')}`,
  );
  return groups.join(on ? '|' : ' & ');
}

/** A naked single and a weak link need none. */
function noteReason(layout: Layout, { reason }: Inference): string {
  if (reason.kind === 'house') return reason.house.id;
  if (reason.kind === 'inner') return 'nested';
  if (reason.kind !== 'rule') return '';
  const { fact, truths = fact?.truths ?? [] } = reason;
  return fact?.notation ? fact.name : noteTruths(layout, truths);
}

/** `r1c23` for a naked pair, `35 c5` for a hidden one, `cage r1c1`. */
function noteTruths(layout: Layout, truths: readonly Truth[]): string {
  const cells = truths.flatMap((truth) => (truth.kind === 'cell' ? [truth.cell] : []));
  const places = truths.filter((truth) => truth.kind === 'house');
  const sums = truths.flatMap((truth) => (truth.kind === 'sum' ? [...truth.add, ...truth.subtract] : []));
  const houses = sums.filter(({ kind }) => kind !== 'cage');
  return [
    notePacked(layout, cells),
    [...new Set(places.map(({ digit }) => digit))].sort().join(''),
    noteHouses([...new Set(places.map(({ house }) => house))]),
    houses.length > 0
      ? `${layout.houseSum} ${noteHouses(houses)}`
      : sums.map(({ cells }) => `cage ${layout.nameOf[cells[0]]}`).join(' '),
  ]
    .filter(Boolean)
    .join(' ');
}

function noteDeadEnd(layout: Layout, options: Options | undefined): string {
  if (!options) return 'contradiction';
  if (options.kind === 'fact') return `${options.notation ? options.name : noteTruths(layout, options.truths)} fails`;
  return options.kind === 'cell'
    ? `${layout.nameOf[options.cell]} empty`
    : `no ${options.digit} in ${options.house.id}`;
}
