// Cycles and forcing chains in their two uses: the best one as a step, and all of them inside a trail.
import { countOf } from '../../../src/grid/digits.ts';
import type { Argument } from '../../../src/step/argument/argument.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { type Finding, NO_FINDINGS, NONE } from '../../../src/step/technique.ts';
import { type Argued, chainBranch, concluding } from './argument.ts';
import type { Closure } from './closure.ts';
import { type Chain, type ChainLinks, ChainSearch, CYCLE, ratingOf } from './cycles.ts';
import { type Choice, type Links, linksOf, type Node, type Options } from './links.ts';
import { costOf, LEAST_ADDED } from './listing.ts';
import { contest } from './rated.ts';
import type { Removal, Scan, SeTrail } from './trail.ts';

let search: ChainSearch | undefined;

function searchOf(links: Links, options: Options): ChainSearch {
  search ??= new ChainSearch();
  search.closure.load(links, options);
  return search;
}

export function closureOf({ base, options }: SeTrail): Closure {
  return searchOf(base.links, options).closure;
}

function argumentOf(links: Links, { sought, nodes, choices }: Chain): Argument {
  return { kind: sought === CYCLE ? 'loop' : 'contradiction', branch: chainBranch(links, nodes, choices) };
}

function bestChain(links: Links, budget: Budget): Finding<Argued<ChainLinks>> | undefined {
  const chains = searchOf(links, links.options);
  const { closure } = chains;
  const { options } = links;
  for (let choice = 0; choice < options.length; choice++) if (countOf(options[choice]) === 2) closure.tryCases(choice);
  const [chain] = chains.run(closure.doomed(), false);
  if (!budget.spend(closure.hopCount + chains.work) || !chain) return undefined;
  const { pass, sought, count, nodes, victims } = chain;
  const effects =
    sought === CYCLE
      ? { placements: NONE, eliminations: victims.map((number) => links.candidates[number]) }
      : concluding(links, nodes[0] ^ 1);
  const pattern = { kind: pass.links, argument: argumentOf(links, chain), nodes: count };
  return { ...effects, pattern, rating: ratingOf(pass, sought, count) };
}

/** Cycles and forcing chains compete, so each of the two techniques asks whether the winner is its own. */
export const chainIf = contest((board, budget) => bestChain(linksOf(board), budget));

/** Adds the first choice that holds two candidates: their cell, or else their box, or else their line. */
function addSharedChoice({ choices, choicesFrom }: Links, a: number, b: number, found: Choice[]): void {
  for (let at = choicesFrom[a]; at < choicesFrom[a + 1]; at++) {
    for (let other = choicesFrom[b]; other < choicesFrom[b + 1]; other++) {
      if (choices[at] !== choices[other]) continue;
      found.push(choices[at]);
      return;
    }
  }
}

function removalOf(links: Links, chain: Chain): Removal {
  const { sought, count, nodes, victims } = chain;
  let { choices } = chain;
  if (sought === CYCLE) {
    // The scale charges a cycle for its weak links too.
    const all = [...choices];
    for (let at = 1; at < nodes.length; at += 2) addSharedChoice(links, nodes[at - 1] >> 1, nodes[at] >> 1, all);
    choices = all;
  }
  const reason: Removal['reason'] = () => ({ kind: 'inner', argument: argumentOf(links, chain) });
  return { victims, choices, spared: 0, nodes: count, listing: nodes, reason };
}

/** The choices that have come down to two members since the trail had this many nodes. */
function newStrongLinks({ order, length, options, base }: SeTrail, since: number): Choice[] {
  const { choices, choicesFrom } = base.links;
  const links: Choice[] = [];
  for (let index = since; index < length; index++) {
    if (order[index] & 1) continue;
    for (let at = choicesFrom[order[index] >> 1], end = choicesFrom[(order[index] >> 1) + 1]; at < end; at++) {
      if (countOf(options[choices[at]]) === 2 && !links.includes(choices[at])) links.push(choices[at]);
    }
  }
  return links;
}

/**
 * The grid had no chain left at the last look, so any that it has now passes through a new strong link, and rests on
 * what made that link. If this `isLast` of the rules, so does every later node, and the trail can pause at that cost.
 */
export function innerChains(isLast: boolean): Scan {
  return (trail, since) => {
    const fresh = newStrongLinks(trail, since);
    if (fresh.length === 0) return NO_FINDINGS;
    const { links } = trail.base;
    const chains = searchOf(links, trail.options);
    const fruitful = fresh.filter((choice) => chains.closure.tryCases(choice));
    if (!trail.budget.spend(chains.closure.hopCount) || fruitful.length === 0) return NO_FINDINGS;
    if (isLast && trail.pausesAt(cheapest(trail, fruitful) + LEAST_ADDED)) return undefined;
    const found = chains.run(chains.closure.doomed(), true);
    trail.budget.spend(chains.work);
    return found.map((chain) => removalOf(links, chain));
  };
}

function cheapest(trail: SeTrail, choices: readonly Choice[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (let at = 0; at < choices.length && least + LEAST_ADDED > trail.limit; at++) {
    const erased: Node[] = [];
    trail.addErased(erased, choices[at], 0);
    least = Math.min(least, costOf(trail, erased));
  }
  return least;
}
