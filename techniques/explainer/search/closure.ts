// What each true candidate of a grid makes false along its links, as bit sets. That tells cheaply whether a grid has a
// chain at all, and which candidates the searches for the shortest ones need start from.
import { CANDIDATE_COUNT } from '../../../src/grid/candidate.ts';
import { countOf, lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { perLayout } from '../../../src/grid/layout.ts';
import { CELLS, type Choice, choiceIn, firstMember, type Links, MOST_CHOICES, type Options } from './links.ts';
import { boxFirst } from './order.ts';

const MOST_PARTNERS = MOST_CHOICES;
const MOST_WORDS = Math.ceil(CANDIDATE_COUNT / 32);
const UNSEEN = 0;
const OPEN = -1;

/** Which searches may take a hop, as bits: all of them, the one within a digit, and the one through two-candidate cells. */
export const ANY_HOP = 1;
export const X_HOP = 2;
export const Y_HOP = 4;

/** In this order each candidate meets its cell, box, row and column. */
const choicesInOrder = perLayout(({ cellCount, houses, size }) => {
  const choices: Choice[] = Array.from({ length: cellCount }, (_, cell) => cell);
  for (const house of boxFirst(houses))
    for (let digit = 1; digit <= size; digit++) choices.push(choiceIn(house, digit));
  return Int16Array.from(choices);
});

/**
 * A hop is a weak link to a false candidate and then a strong link to a true one, so only true nodes need be visited.
 * They are visited on demand, and gathered into components whose members all imply each other (Tarjan's method).
 */
export class Closure {
  links!: Links;
  options!: Options;
  /** The length of one bit set. */
  words = 0;
  /** The candidates that have a strong link with candidate n, from `n * MOST_PARTNERS`, and the choices that link them. */
  private readonly partnerCount = new Uint8Array(CANDIDATE_COUNT);
  private readonly partners = new Int16Array(CANDIDATE_COUNT * MOST_PARTNERS);
  private readonly partnerChoices = new Int16Array(CANDIDATE_COUNT * MOST_PARTNERS);
  /** The hops out of a visited candidate, in the order they are drawn, are those from `hopsFrom[n]` to `hopsTo[n]`. */
  readonly hopsFrom = new Int32Array(CANDIDATE_COUNT + 1);
  readonly hopsTo = new Int32Array(CANDIDATE_COUNT + 1);
  hopOff = new Int16Array(0);
  hopOn = new Int16Array(0);
  hopChoice = new Int16Array(0);
  hopKinds = new Uint8Array(0);
  hopCount = 0;
  /** The candidate that stands for a visited candidate's component. */
  readonly component = new Int16Array(CANDIDATE_COUNT);
  /** The visited candidates, with the members of each component together. */
  readonly visited = new Int16Array(CANDIDATE_COUNT);
  visitedCount = 0;
  private readonly turn = new Int16Array(CANDIDATE_COUNT);
  private turns = 0;
  private readonly stack = new Int16Array(CANDIDATE_COUNT);
  private top = 0;
  private readonly excluded = new Int32Array(CANDIDATE_COUNT * MOST_WORDS);
  private readonly falsified = new Int32Array(CANDIDATE_COUNT * MOST_WORDS);
  private readonly live = new Int32Array(MOST_WORDS);
  private readonly common = new Int32Array(MOST_WORDS);
  private readonly ruledOut = new Int32Array(MOST_WORDS);

  load(links: Links, options: Options): void {
    if (links !== this.links) this.loadLinks(links);
    const count = links.candidates.length;
    this.options = options;
    this.hopCount = this.visitedCount = this.turns = 0;
    this.turn.fill(UNSEEN, 0, count);
    this.partnerCount.fill(0, 0, count);
    for (let word = 0; word < this.words; word++) this.live[word] = this.ruledOut[word] = 0;
    for (let number = 0; number < count; number++) {
      const at = links.choicesFrom[number];
      if (options[links.choices[at]] & links.bits[at]) this.live[number >> 5] |= 1 << (number & 31);
    }
    const choices = choicesInOrder(links.board.layout);
    for (let at = 0; at < choices.length; at++) {
      const choice = choices[at];
      const mask = options[choice];
      if (countOf(mask) !== 2) continue;
      const first = firstMember(links, choice, mask);
      const second = firstMember(links, choice, mask & (mask - 1));
      if (this.arePartners(first, second)) continue;
      this.addPartner(first, second, choice);
      this.addPartner(second, first, choice);
    }
  }

  private loadLinks(links: Links): void {
    const { candidates, weak, weakFrom } = links;
    const words = Math.ceil(candidates.length / 32);
    this.links = links;
    this.words = words;
    this.excluded.fill(0, 0, words * candidates.length);
    for (let number = 0; number < candidates.length; number++) {
      for (let at = weakFrom[2 * number]; at < weakFrom[2 * number + 2]; at++) {
        this.excluded[number * words + (weak[at] >> 5)] |= 1 << (weak[at] & 31);
      }
    }
    const most = (weak.length + MAX_SIZE * candidates.length) * MOST_PARTNERS;
    if (this.hopOn.length >= most) return;
    this.hopOff = new Int16Array(2 * most);
    this.hopOn = new Int16Array(2 * most);
    this.hopChoice = new Int16Array(2 * most);
    this.hopKinds = new Uint8Array(2 * most);
  }

  private arePartners(a: number, b: number): boolean {
    for (let at = 0; at < this.partnerCount[a]; at++) if (this.partners[a * MOST_PARTNERS + at] === b) return true;
    return false;
  }

  private addPartner(number: number, partner: number, choice: Choice): void {
    const at = number * MOST_PARTNERS + this.partnerCount[number]++;
    this.partners[at] = partner;
    this.partnerChoices[at] = choice;
  }

  /** Where the bit set of what a true candidate makes false begins. It may hold candidates that the grid has lost. */
  private setOf(number: number): number {
    if (this.turn[number] === UNSEEN) this.visit(number);
    return this.component[number] * this.words;
  }

  /** Whether some candidate is false whichever member of a choice is true. If so, it is `doomed` from now on. */
  tryCases(choice: Choice): boolean {
    const { falsified, words, links, common } = this;
    let from = this.live;
    for (let rest = this.options[choice]; rest; rest &= rest - 1) {
      const set = this.setOf(firstMember(links, choice, rest));
      let any = 0;
      for (let word = 0; word < words; word++) {
        common[word] = from[word] & falsified[set + word];
        any |= common[word];
      }
      if (!any) return false;
      from = common;
    }
    for (let word = 0; word < words; word++) this.ruledOut[word] |= common[word];
    return true;
  }

  doomed(): number[] {
    const numbers: number[] = [];
    for (let word = 0; word < this.words; word++) {
      for (let rest = this.ruledOut[word]; rest; rest &= rest - 1) numbers.push(32 * word + lowestBit(rest));
    }
    return numbers;
  }

  /** The candidates whose being false leads to their being true. All the partners of such a one are doomed. */
  forcedBy(doomed: readonly number[]): number[] {
    const { partners, partnerCount } = this;
    const forced: number[] = [];
    for (const number of doomed) {
      for (let at = 0; at < partnerCount[number]; at++) {
        const partner = partners[number * MOST_PARTNERS + at];
        if (partners[partner * MOST_PARTNERS] === number && this.isForced(partner)) forced.push(partner);
      }
    }
    return forced;
  }

  private isForced(number: number): boolean {
    const { partners, falsified } = this;
    const first = number * MOST_PARTNERS;
    const end = first + this.partnerCount[number];
    for (let from = first; from < end; from++) this.reach(partners[from]);
    for (let from = first; from < end; from++) {
      const set = this.setOf(partners[from]);
      for (let to = first; to < end; to++)
        if (falsified[set + (partners[to] >> 5)] & (1 << (partners[to] & 31))) return true;
    }
    return false;
  }

  /** Lists the hops out of a true candidate, and out of all that it leads to. */
  reach(number: number): void {
    this.setOf(number);
  }

  /** Lists the strong links out of a false candidate as the hops of one more true node, and returns that node. */
  supposeFalse(number: number): number {
    const node = this.links.candidates.length;
    this.hopsFrom[node] = this.hopCount;
    this.addHops(-1, number, true);
    this.hopsTo[node] = this.hopCount;
    return node;
  }

  private addHops(from: number, off: number, keepsDigit: boolean): void {
    const end = off * MOST_PARTNERS + this.partnerCount[off];
    for (let at = off * MOST_PARTNERS; at < end; at++) {
      if (this.partners[at] === from) continue;
      const hop = this.hopCount++;
      const choice = this.partnerChoices[at];
      this.hopOff[hop] = off;
      this.hopOn[hop] = this.partners[at];
      this.hopChoice[hop] = choice;
      this.hopKinds[hop] = ANY_HOP | (choice < CELLS ? Y_HOP : keepsDigit ? X_HOP : 0);
    }
  }

  /** Returns the earliest turn of a candidate on the stack that this one leads to. */
  private visit(number: number): number {
    const { words, falsified, excluded, component, turn, partnerCount, hopOn } = this;
    const { weak, weakFrom } = this.links;
    const own = ++this.turns;
    const first = this.hopCount;
    turn[number] = own;
    component[number] = OPEN;
    this.stack[this.top++] = number;
    const peersFrom = weakFrom[2 * number + 1];
    for (let at = weakFrom[2 * number], end = weakFrom[2 * number + 2]; at < end; at++) {
      if (partnerCount[weak[at]]) this.addHops(number, weak[at], at >= peersFrom);
    }
    const last = this.hopCount;
    this.hopsFrom[number] = first;
    this.hopsTo[number] = last;
    const set = number * words;
    for (let word = 0; word < words; word++) falsified[set + word] = excluded[set + word];
    let earliest = own;
    for (let hop = first; hop < last; hop++) {
      const next = hopOn[hop];
      if (turn[next] === UNSEEN) earliest = Math.min(earliest, this.visit(next));
      else if (component[next] === OPEN) {
        earliest = Math.min(earliest, turn[next]);
        continue;
      }
      const from = (component[next] === OPEN ? next : component[next]) * words;
      for (let word = 0; word < words; word++) falsified[set + word] |= falsified[from + word];
    }
    while (earliest === own && component[number] === OPEN) {
      const member = this.stack[--this.top];
      component[member] = number;
      this.visited[this.visitedCount++] = member;
    }
    return earliest;
  }
}
