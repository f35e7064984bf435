// What a deduction costs. The scale counts the nodes behind each of its ends, and adds each distinct inner chain once.
import { CANDIDATE_COUNT } from '../../../src/grid/candidate.ts';
import { firstMember, type Node } from './links.ts';
import { ASSUMED, FIRST_USE, type Removal, type SeTrail } from './trail.ts';

/** A node of a trail that a deduction rests on: what the cases agree on, or one half of a contradiction. */
export interface End {
  readonly trail: SeTrail;
  readonly node: Node;
}

/** An inner chain adds at least four nodes and its victim, and a deduction has another end. */
export const LEAST_ADDED = 6;

const listed = new Int16Array(2 * CANDIDATE_COUNT);
const isListed = new Uint8Array(2 * CANDIDATE_COUNT);

function push(node: Node, length: number): number {
  if (isListed[node]) return length;
  isListed[node] = 1;
  listed[length] = node;
  return length + 1;
}

function pushPremises(trail: SeTrail, node: Node, length: number): number {
  const cause = trail.cause[node];
  if (cause === ASSUMED) return length;
  let next = length;
  if (cause < 0) {
    const { premises } = trail.uses[FIRST_USE - cause];
    for (let at = 0; at < premises.length; at++) next = push(premises[at], next);
  } else if (node & 1) {
    const { links, options } = trail.base;
    next = push(trail.trigger[node], next);
    for (let rest = options[cause]; rest; rest &= rest - 1) {
      const off = 2 * firstMember(links, cause, rest);
      if (off !== node - 1) next = push(off, next);
    }
  } else next = push(cause, next);
  return next;
}

/** Adds the justifications of the nodes listed so far, breadth first. Returns the length of the list. */
function complete(trail: SeTrail, start: number): number {
  let length = start;
  for (let at = 0; at < length; at++) length = pushPremises(trail, listed[at], length);
  for (let at = 0; at < length; at++) isListed[listed[at]] = 0;
  return length;
}

export function premisesOf(trail: SeTrail, node: Node): Node[] {
  const premises = [...listed.subarray(0, pushPremises(trail, node, 0))];
  for (const premise of premises) isListed[premise] = 0;
  return premises;
}

/** The number of distinct nodes in a node's justification, itself included. */
export function sizeOf(trail: SeTrail, node: Node): number {
  trail.sizes[node] ||= complete(trail, push(node, 0));
  return trail.sizes[node];
}

/** Adds an end's justification to a listing, itself first. */
export function addListing(listing: Node[], { trail, node }: End): void {
  const length = complete(trail, push(node, 0));
  for (let at = 0; at < length; at++) listing.push(listed[at]);
}

function isSame(a: Removal, b: Removal): boolean {
  if (a === b) return true;
  if (a.listing.length !== b.listing.length) return false;
  for (let at = 0; at < a.listing.length; at++) if (a.listing[at] !== b.listing[at]) return false;
  return true;
}

/** The nodes of the inner chains behind the list, but for those that are `paid` already, to which they are added. */
function unpaidNodes(trail: SeTrail, length: number, paid: Removal[]): number {
  let nodes = 0;
  for (let at = 0; at < length; at++) {
    const cause = trail.cause[listed[at]];
    if (cause > FIRST_USE) continue;
    const { removal } = trail.uses[FIRST_USE - cause];
    if (removal.nodes === 0) continue;
    let other = 0;
    while (other < paid.length && !isSame(paid[other], removal)) other++;
    if (other < paid.length) continue;
    paid.push(removal);
    nodes += removal.nodes;
  }
  return nodes;
}

/** The nodes of the distinct inner chains behind these ends. */
export function innerNodes(ends: readonly End[]): number {
  const paid: Removal[] = [];
  let nodes = 0;
  for (const { trail, node } of ends) {
    if (trail.uses.length > 0) nodes += unpaidNodes(trail, complete(trail, push(node, 0)), paid);
  }
  return nodes;
}

/** What resting on all these nodes of one trail costs, inner chains included. */
export function costOf(trail: SeTrail, nodes: readonly Node[]): number {
  let length = 0;
  for (let at = 0; at < nodes.length; at++) length = push(nodes[at], length);
  length = complete(trail, length);
  return length + unpaidNodes(trail, length, []);
}
